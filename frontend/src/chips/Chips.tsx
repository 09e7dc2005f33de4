import {
  CalendarDays,
  Gauge,
  Heart,
  House,
  ListChecks,
  type LucideIcon,
  MapPin,
  MessageCircleQuestion,
  Sun,
  Users,
  Wallet,
  X,
} from "lucide-react";
import type { BriefChange, Chip, Trip } from "../api/types";
import { useWords } from "../i18n/language";
import { Popover } from "../ui/Popover";
import { AddChip } from "./AddChip";
import { ChipEditor } from "./ChipEditor";

const ICONS: Record<Chip["kind"], LucideIcon> = {
  city: MapPin,
  home: House,
  days: Sun,
  start: CalendarDays,
  party: Users,
  pace: Gauge,
  budget: Wallet,
  interest: Heart,
  wish: ListChecks,
  unread: MessageCircleQuestion,
};

interface Props {
  trip: Trip;
  onChange: (change: BriefChange) => void;
}

/** What was understood of the request, and what was not. */
export function Chips({ trip, onChange }: Props) {
  const t = useWords();
  const unread = trip.chips.filter((chip) => chip.kind === "unread");
  const view = (chip: Chip) => <ChipView key={chip.id} chip={chip} trip={trip} onChange={onChange} />;
  return (
    <section className="brief" aria-label={t.chips.title}>
      {trip.brief.text && (
        <q className="wide-only" title={trip.brief.text}>
          {trip.brief.text}
        </q>
      )}
      <ul className="chips">
        {trip.chips.filter((chip) => chip.kind !== "unread").map(view)}
        <li>
          <AddChip trip={trip} onChange={onChange} />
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

function ChipView({ chip, trip, onChange }: Props & { chip: Chip }) {
  const t = useWords();
  const Icon = ICONS[chip.kind];
  const { value } = chip;
  const origin = chip.kind === "unread" ? t.chips.unreadHint : t.chips.origin[chip.origin.how];
  const face = (
    <>
      <Icon size={13} /> {chip.label}
    </>
  );
  return (
    <li className="chip" data-kind={chip.kind} data-origin={chip.origin.how} title={origin}>
      {value ? (
        <Popover label={t.chips.kind[chip.kind]} trigger={<button>{face}</button>}>
          {(close) => (
            <div className="stack">
              <header>
                <h3>{t.chips.kind[chip.kind]}</h3>
                <p className="faint">{origin}</p>
              </header>
              <ChipEditor
                value={value}
                trip={trip}
                onChange={(change) => {
                  close();
                  onChange(change);
                }}
              />
            </div>
          )}
        </Popover>
      ) : (
        <span>{face}</span>
      )}
      {chip.removable && (
        <button
          className="chip-remove"
          aria-label={t.chips.remove(chip.label)}
          onClick={() => onChange({ field: "remove", chip: chip.id })}
        >
          <X size={13} />
        </button>
      )}
    </li>
  );
}
