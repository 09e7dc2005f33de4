import { BedDouble, Plus, X } from "lucide-react";
import type { Edit, Place } from "../api/types";
import { useEditor } from "../editor/context";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { PlaceIcon, useCategoryName } from "../places/appearance";
import { PlaceFacts } from "../places/PlaceFacts";
import { dayStyle } from "../ui/dayColours";

/** A place picked on the map, and the ways to bring it into the trip. */
export function PlaceCard({ place }: { place: Place }) {
  const t = useWords();
  const { plan, shownDay, edit, select } = useEditor();
  const categoryName = useCategoryName();
  const days = shownDay === null ? [...plan.days.keys()] : [shownDay];

  function take(change: Edit) {
    select(null);
    edit(change, place);
  }

  return (
    <section className="place-card" aria-label={nameOf(place, t)}>
      <header className="row">
        <PlaceIcon place={place} />
        <div>
          <h3>{nameOf(place, t)}</h3>
          <p className="faint">{categoryName(place)}</p>
        </div>
        <button className="button icon small" aria-label={t.close} onClick={() => select(null)}>
          <X size={16} />
        </button>
      </header>
      <PlaceFacts place={place} />
      <div className="row wrap">
        {place.kind === "hotel" ? (
          <button className="button primary small" onClick={() => take({ op: "set_hotel", place: place.id })}>
            <BedDouble size={14} /> {t.map.stayHere}
          </button>
        ) : (
          days.map((day) => (
            <button
              key={day}
              className="button small to-day"
              style={dayStyle(day)}
              aria-label={t.search.addTo(day + 1)}
              onClick={() => take({ op: "add", place: place.id, day })}
            >
              <Plus size={14} /> {days.length > 2 ? t.day.name(day + 1) : t.search.addTo(day + 1)}
            </button>
          ))
        )}
      </div>
    </section>
  );
}
