import { useMemo } from "react";
import { usePlaces } from "../api/queries";
import type { Place, PlaceKind } from "../api/types";
import { useEditor } from "../editor/context";

const MOST_OF_A_KIND = 120;

/** The best places in view that the trip does not have. Zooming in brings up lesser ones. */
export function useDots(bbox: string, kinds: ReadonlySet<PlaceKind>): Place[] {
  const { trip, plan } = useEditor();
  const sights = useKind(trip.city.id, bbox, "sight", kinds);
  const food = useKind(trip.city.id, bbox, "food", kinds);
  const hotels = useKind(trip.city.id, bbox, "hotel", kinds);

  return useMemo(() => {
    const used = new Set(plan.days.flatMap((day) => day.stops.map((visit) => visit.source_id)));
    return [sights, food, hotels].flatMap((places) => places ?? []).filter((place) => !used.has(place.id));
  }, [plan, sights, food, hotels]);
}

function useKind(city: string, bbox: string, kind: PlaceKind, shown: ReadonlySet<PlaceKind>) {
  const { data } = usePlaces(city, { bbox, kind, limit: MOST_OF_A_KIND }, shown.has(kind));
  return shown.has(kind) ? data : undefined;
}
