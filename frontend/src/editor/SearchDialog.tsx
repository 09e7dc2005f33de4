import type { Place } from "../api/types";
import { useWords } from "../i18n/language";
import { PlaceSearch } from "../places/PlaceSearch";
import { Dialog } from "../ui/Dialog";
import { kindLike, type Search, useEditor } from "./context";

export function SearchDialog({ search, onClose }: { search: Search; onClose: () => void }) {
  const t = useWords();
  const { trip, plan, edit } = useEditor();

  function pick(place: Place) {
    onClose();
    if (search.for === "add") edit({ op: "add", place: place.id, day: search.day }, place);
    else if (search.for === "swap") edit({ op: "swap", stop: search.visit.id, place: place.id }, place);
    else edit({ op: "set_hotel", place: place.id }, place);
  }

  function note(place: Place) {
    const day = plan.days.findIndex(({ stops }) => stops.some((visit) => visit.source_id === place.id));
    if (day < 0) return undefined;
    return place.kind === "hotel" ? t.search.yourHotel : t.search.inDay(day + 1);
  }

  const eating = search.for === "swap" && kindLike(search.visit) === "food";
  const title =
    search.for === "add"
      ? t.search.addTo(search.day + 1)
      : search.for === "swap"
        ? t.search.replace(search.visit.name)
        : t.anchor.changeHotel;

  return (
    <Dialog title={title} onClose={onClose}>
      <PlaceSearch
        city={trip.city.id}
        kinds={search.for === "hotel" ? ["hotel"] : eating ? ["food", "sight"] : ["sight", "food"]}
        note={note}
        onPick={pick}
      />
    </Dialog>
  );
}
