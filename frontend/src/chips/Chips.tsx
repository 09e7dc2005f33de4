import { ChevronDown, ChevronUp } from "lucide-react";
import { useState } from "react";
import type { BriefChange, Chip, Trip } from "../api/types";
import { useChat } from "../chat/queries";
import { useWords } from "../i18n/language";
import { AddChip } from "./AddChip";
import { ChipView, Excerpt } from "./ChipView";
import { useLinked } from "./linking";
import { MarkedWords } from "./MarkedWords";
import { useChipWords } from "./words";

interface Props {
  trip: Trip;
  /** Left out for someone who may only look. */
  onChange?: (change: BriefChange) => void;
}

/** What was understood of the request and of later messages, from which words, and what was not. */
export function Chips({ trip, onChange: change }: Props) {
  const onChange = trip.role === "viewer" ? undefined : change;
  const t = useWords();
  const w = useChipWords();
  const linked = useLinked();
  const [unfolded, setUnfolded] = useState(false);
  const later = trip.chips.filter((chip) => chip.origin.turn !== null);
  const turns = useChat(trip.id, later.length > 0).data?.turns;
  const sourceOf = ({ origin }: Chip) =>
    origin.turn === null ? trip.brief.text : turns?.find(({ number }) => number === origin.turn)?.text;

  const pointed = later.find(({ id }) => linked.includes(id));
  const message = pointed && sourceOf(pointed);
  const unread = trip.chips.filter((chip) => chip.kind === "unread");
  const understood = trip.chips.filter((chip) => chip.kind !== "unread");
  const inferred = understood.filter((chip) => chip.origin.how === "inferred").length;
  const view = (chip: Chip) => (
    <ChipView key={chip.id} chip={chip} trip={trip} source={sourceOf(chip)} onChange={onChange} />
  );

  return (
    <section className="brief" aria-label={t.chips.title}>
      {trip.brief.text && (
        <div className="brief-words wide-only">
          <q>
            <MarkedWords text={trip.brief.text} chips={trip.chips.filter((chip) => !later.includes(chip))} />
          </q>
          {message && pointed.origin.span && <Excerpt text={message} span={pointed.origin.span} />}
        </div>
      )}
      <ul className="chips" data-folded={!unfolded}>
        {understood.map(view)}
        {onChange && (
          <li>
            <AddChip trip={trip} onChange={onChange} />
          </li>
        )}
        {inferred > 0 && <li className="chips-legend">{w.legend}</li>}
        {understood.some((chip) => chip.origin.how === "profile") && (
          <li className="chips-legend">{w.profileLegend}</li>
        )}
        <li className="chips-fold narrow-only">
          <button className="chip-add" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? w.fold : inferred > 0 ? w.toConfirm(inferred) : w.unfold(understood.length)}
            {unfolded ? <ChevronUp size={14} /> : <ChevronDown size={14} />}
          </button>
        </li>
      </ul>
      {unread.length > 0 && (
        <ul className="chips" aria-label={t.chips.unread}>
          <li className="faint">{t.chips.unread}</li>
          {unread.map(view)}
        </ul>
      )}
    </section>
  );
}
