import { MapPinPlus, X } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { useEffect, useEffectEvent, useState } from "react";
import type { Edit } from "../api/types";
import { type Marking, useEditor } from "../editor/context";
import { useWords } from "../i18n/language";
import { usePlaceWords } from "../places/words";
import { IconAction } from "../timeline/IconAction";
import { Form } from "../ui/Form";
import { Marker } from "./Marker";

const KINDS = ["sight", "food", "hotel"] as const;
const IDEAS = "ideas";
const EVERY_NIGHT = "every";

/** A point picked on the map, on its way to becoming a place of one's own. */
export function OwnPlacePin({ map, marking }: { map: MapLibre; marking: Marking }) {
  const w = usePlaceWords().own;
  const { select } = useEditor();
  const { point, asking } = marking;
  const moveTo = ({ lat, lng }: { lat: number; lng: number }) => select({ ...marking, point: { lat, lon: lng } });

  // A marking begun away from the map, or by keyboard, starts in the middle.
  const centre = useEffectEvent(() => moveTo(map.getCenter()));
  useEffect(() => {
    if (!point) centre();
  }, [point]);
  if (!point) return null;

  return (
    <>
      <Marker map={map} {...point} className="own-pin" onDrop={({ x, y }) => moveTo(map.unproject([x, y]))}>
        {asking && (
          <button className="button small" onClick={() => select({ point })}>
            <MapPinPlus size={15} /> {w.here}
          </button>
        )}
      </Marker>
      {!asking && <OwnPlaceForm marking={marking} point={point} />}
    </>
  );
}

function OwnPlaceForm({ marking, point }: { marking: Marking; point: NonNullable<Marking["point"]> }) {
  const t = useWords();
  const w = usePlaceWords();
  const { plan, shownDay, edit, select } = useEditor();
  const [name, setName] = useState("");
  const [kind, setKind] = useState<(typeof KINDS)[number]>(marking.kind ?? "sight");
  const [chosen, setChosen] = useState(marking.kind ? EVERY_NIGHT : String(marking.day ?? shownDay ?? IDEAS));
  const days = [...plan.days.keys()].filter((day) => !plan.itinerary.days[day]?.locked);
  const choices = new Map<string, string>(
    kind === "hotel"
      ? [
          [EVERY_NIGHT, w.search.everyNight],
          ...days
            .filter((day) => day < plan.days.length - 1)
            .map((day) => [`${day}`, w.search.night(day + 1)] as const),
        ]
      : days.map((day) => [`${day}`, t.day.name(day + 1)]),
  ).set(IDEAS, w.ideas);
  const where = choices.has(chosen) ? chosen : IDEAS;

  function change(): Edit {
    const place = { name, kind, ...point };
    if (where === IDEAS) return { op: "add_ideas", ideas: [{ place }] };
    if (kind !== "hotel") return { op: "add", place, day: Number(where) };
    return { op: "set_hotel", place, nights: where === EVERY_NIGHT ? null : [Number(where)] };
  }

  return (
    <Form
      className="place-card"
      aria-label={w.own.add}
      onKeyDown={(event) => event.key === "Escape" && !event.nativeEvent.isComposing && select(null)}
      onSend={() => {
        select(null);
        edit(change());
      }}
    >
      <header className="row">
        <div>
          <h3>{w.own.add}</h3>
          <p className="faint">{w.own.moveHint}</p>
        </div>
        <IconAction type="button" icon={X} label={t.close} onClick={() => select(null)} />
      </header>
      <input
        className="input"
        autoFocus
        required
        pattern=".*\S.*"
        maxLength={200}
        aria-label={w.own.name}
        placeholder={w.own.example}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <div className="row wrap" role="group" aria-label={w.own.type}>
        {KINDS.map((each) => (
          <button key={each} type="button" className="pill" aria-pressed={each === kind} onClick={() => setKind(each)}>
            {t.kind[each]}
          </button>
        ))}
      </div>
      <div className="row">
        <select
          className="input"
          aria-label={w.own.where}
          value={where}
          onChange={(event) => setChosen(event.target.value)}
        >
          {[...choices].map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button className="button primary">{w.own.submit}</button>
      </div>
    </Form>
  );
}
