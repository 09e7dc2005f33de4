import { Scan } from "lucide-react";
import type { Map as MapLibre, MapMouseEvent } from "maplibre-gl";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Place, PlaceKind, Visit } from "../api/types";
import { kindLike, selectedVisit, useEditor } from "../editor/context";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { isStop, locate } from "../saving/preview";
import { nearest, type Pin, pins, type Pixel, point, position, routes, spread } from "./geometry";
import { Marker } from "./Marker";
import { PinButton } from "./PinButton";
import { PlaceCard } from "./PlaceCard";
import { DOT_COLOURS } from "./tripStyle";
import { useCamera } from "./useCamera";
import { useDots } from "./useDots";
import { isSmall, useSource, useView } from "./useMap";

const MARKER_GAP = { small: 19, large: 26 };
const CLICK_REACH = 14;
const DROP_REACH = 24;
const KINDS = ["sight", "food", "hotel"] as const;

/** All that the map shows of a plan, and what can be done to it there. */
export function PlanLayers({ map }: { map: MapLibre }) {
  const t = useWords();
  const { plan, stale, shownDay, selection, select, edit } = useEditor();
  const [kinds, setKinds] = useState<readonly PlaceKind[]>(["sight"]);
  const [carried, setCarried] = useState<Visit | null>(null);
  const [hovered, setHovered] = useState<Place>();
  const selected = locate(plan, selectedVisit(selection))?.visit;
  const picked = selection && "place" in selection ? selection.place : undefined;
  const shown = useMemo(() => pins(plan, shownDay), [plan, shownDay]);
  const frame = useCamera(map, shown);
  const view = useView(map);
  const small = isSmall(map);

  // Holding a restaurant brings up the other restaurants, whichever dots are switched on.
  const held = carried ?? selected;
  const dots = useDots(
    view,
    new Set([...(small ? [] : kinds), ...(held ? [kindLike(held)] : []), ...(picked ? [picked.kind] : [])]),
  );
  const pixelOf = (at: Place | Visit) => map.project(position(at));
  const nudges = spread(
    shown.map(({ visit }) => pixelOf(visit)),
    small ? MARKER_GAP.small : MARKER_GAP.large,
  );

  const selectedId = selected?.id;
  const lines = useMemo(
    () => routes(plan, (day) => stale.has(day) || (shownDay ?? day) !== day, selectedId),
    [plan, stale, shownDay, selectedId],
  );
  const stopPoints = useMemo(
    () => shown.map(({ visit }) => point(visit, { name: small && visit.id !== selectedId ? "" : visit.name })),
    [shown, small, selectedId],
  );
  const dotPoints = useMemo(
    () => dots.map((place, rank) => point(place, { name: nameOf(place, t), kind: place.kind, rank })),
    [dots, t],
  );
  useSource(map, "routes", lines);
  useSource(map, "stops", stopPoints);
  useSource(map, "dots", dotPoints);

  const onPointer = useEffectEvent((event: MapMouseEvent) => {
    if (carried) return;
    const onCanvas = event.originalEvent.target === map.getCanvas();
    const place = onCanvas ? nearest(dots, pixelOf, event.point, CLICK_REACH) : undefined;
    map.getCanvas().style.setProperty("cursor", place ? "pointer" : "");
    setHovered(event.type === "mousemove" ? place : undefined);
    if (event.type === "click" && onCanvas) select(place ? { place } : null);
  });
  useEffect(() => {
    const events = ["click", "mousemove", "mouseout"] as const;
    const subscriptions = events.map((type) => map.on(type, (event) => onPointer(event)));
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  }, [map]);

  function standIn(visit: Visit, at: Pixel): Place | undefined {
    // A marker let go where it was is a shaky click, whatever lies next door.
    if (nearest([visit], pixelOf, at, CLICK_REACH)) return undefined;
    const others = shown.filter((pin) => isStop(pin.visit) && pin.visit.source_id !== visit.source_id);
    const places = [...dots, ...others.flatMap((pin) => plan.places[pin.visit.source_id] ?? [])];
    const fitting = places.filter((place) => (place.kind === "hotel") === (visit.kind === "hotel"));
    return nearest(fitting, pixelOf, at, DROP_REACH);
  }

  function dragging({ visit }: Pin) {
    if (visit.number === null && visit.kind !== "hotel") return {};
    return {
      onDrag(at: Pixel) {
        setCarried(visit);
        setHovered(standIn(visit, at));
      },
      onDrop(at: Pixel) {
        const place = standIn(visit, at);
        setCarried(null);
        setHovered(undefined);
        if (place?.kind === "hotel") edit({ op: "set_hotel", place: place.id }, place);
        else if (place) edit({ op: "swap", stop: visit.id, place: place.id }, place);
        select({ visit: visit.id });
      },
    };
  }

  return (
    <>
      {shown.map((pin, index) => (
        <Marker
          key={pin.visit.id}
          map={map}
          lat={pin.visit.lat}
          lon={pin.visit.lon}
          nudge={nudges[index]}
          {...dragging(pin)}
        >
          <PinButton pin={pin} small={small} />
        </Marker>
      ))}
      {[...new Set([hovered, picked])].map(
        (place) =>
          place && (
            <Marker key={place.id} map={map} lat={place.lat} lon={place.lon} className="spot">
              <span>{carried && place === hovered ? t.map.swapFor(nameOf(place, t)) : nameOf(place, t)}</span>
            </Marker>
          ),
      )}
      <div className="dot-switches" hidden={small} role="group" aria-label={t.map.otherPlaces}>
        {KINDS.map((kind) => (
          <button
            key={kind}
            aria-pressed={kinds.includes(kind)}
            onClick={() => setKinds(kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind])}
          >
            <i style={{ color: DOT_COLOURS[kind] }} /> {t.kinds[kind]}
          </button>
        ))}
      </div>
      <div className="map-buttons frame">
        <button aria-label={t.map.frame} title={t.map.frame} onClick={() => frame()}>
          <Scan size={16} />
        </button>
      </div>
      {(carried ?? (selected && selected.number !== null)) && (
        <p className={carried ? "map-hint" : "map-hint wide-only"}>{carried ? t.map.dropHint : t.map.dragHint}</p>
      )}
      {picked && <PlaceCard place={picked} />}
    </>
  );
}
