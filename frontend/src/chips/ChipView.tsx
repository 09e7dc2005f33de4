import {
  CalendarDays,
  Check,
  Gauge,
  Heart,
  House,
  Image,
  ListChecks,
  type LucideIcon,
  MapPin,
  MessageCircleQuestion,
  Sun,
  UserRound,
  Users,
  Wallet,
  X,
} from "lucide-react";
import { Link } from "wouter";
import type { BriefChange, Chip, Trip } from "../api/types";
import { useWords } from "../i18n/language";
import { useProse } from "../preferences/useProse";
import { Popover } from "../ui/Popover";
import { ChipEditor } from "./ChipEditor";
import { linking, useLinked } from "./linking";
import { excerpt } from "./pieces";
import { useChipWords } from "./words";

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
  chip: Chip;
  trip: Trip;
  /** The request or message that the chip's span is in. */
  source: string | undefined;
  onChange: ((change: BriefChange) => void) | undefined;
}

export function ChipView({ chip, trip, source, onChange }: Props) {
  const t = useWords();
  const w = useChipWords();
  const label = useProse()(chip.label);
  const linked = useLinked().includes(chip.id);
  const { how, hint, span } = chip.origin;
  const Icon = hint && how === "inferred" ? Image : how === "profile" ? UserRound : ICONS[chip.kind];

  let origin: string = w.origin[how];
  if (chip.kind === "unread") origin = t.chips.unreadHint;
  else if (hint) origin = w.picture[how === "confirmed" ? how : "inferred"];
  else if (how === "inferred" && !span && chip.kind === "wish") origin = w.suggested;

  const face = (
    <>
      <Icon size={13} /> {label}
      {how === "profile" && <span className="visually-hidden">{origin}</span>}
    </>
  );
  const details = (close: () => void) => (
    <div className="stack">
      <header className="chip-origin">
        <h3>{t.chips.kind[chip.kind]}</h3>
        <p className="faint">{origin}</p>
        {how === "profile" && (
          <Link href="/profile/" className="link">
            {w.toProfile}
          </Link>
        )}
        {hint ? <q>{hint}</q> : source && span && <Excerpt text={source} span={span} />}
      </header>
      {chip.value && (
        <ChipEditor
          value={chip.value}
          trip={trip}
          onChange={(change) => {
            close();
            onChange?.(change);
          }}
        />
      )}
    </div>
  );

  return (
    <li
      className="chip"
      data-kind={chip.kind}
      data-origin={how}
      data-linked={linked || undefined}
      title={origin}
      {...linking([chip.id])}
    >
      {onChange ? (
        <Popover label={t.chips.kind[chip.kind]} trigger={<button>{face}</button>}>
          {details}
        </Popover>
      ) : (
        <span>{face}</span>
      )}
      {onChange && how === "inferred" && (
        <button
          className="chip-action"
          aria-label={w.confirm(label)}
          onClick={() => onChange({ field: "confirm", chip: chip.id })}
        >
          <Check size={13} />
        </button>
      )}
      {onChange && chip.removable && (
        <button
          className="chip-action"
          aria-label={t.chips.remove(label)}
          onClick={() => onChange({ field: "remove", chip: chip.id })}
        >
          <X size={13} />
        </button>
      )}
    </li>
  );
}

export function Excerpt({ text, span }: { text: string; span: readonly number[] }) {
  const [before, words, after] = excerpt(text, span);
  return (
    <q>
      {before.trimStart()}
      <mark data-linked>{words}</mark>
      {after.trimEnd()}
    </q>
  );
}
