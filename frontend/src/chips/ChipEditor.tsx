import type { ComponentProps, ReactNode } from "react";
import { useCities } from "../api/queries";
import type { BriefChange, Trip } from "../api/types";
import { nameOf } from "../i18n/format";
import { useWords, wordsIn } from "../i18n/language";

const PACES = ["relaxed", "moderate", "full"] as const;
const useWalkWords = wordsIn({ en: { from: "Set off at", hours: "Hours" }, zh: { from: "出发时间", hours: "小时数" } });

interface Props {
  value: BriefChange;
  trip: Trip;
  onChange: (change: BriefChange) => void;
}

/** The fields that alter one chip. Limits beyond the obvious are the server's to state. */
export function ChipEditor({ value, trip, onChange }: Props) {
  const t = useWords();
  const w = useWalkWords();
  const cities = useCities().data ?? [];

  switch (value.field) {
    case "city":
    case "home": {
      const chosen = value.field === "city" ? value.city : value.home;
      const choices = cities.filter(({ id }) => value.field === "city" || id !== trip.brief.city);
      return (
        <div>
          {choices.map(({ id, ...city }) => (
            <button
              key={id}
              className="option"
              aria-pressed={id === chosen}
              onClick={() =>
                onChange(value.field === "city" ? { field: "city", city: id } : { field: "home", home: id })
              }
            >
              {nameOf(city, t)}
            </button>
          ))}
        </div>
      );
    }
    case "pace":
      return (
        <div>
          {PACES.map((pace) => (
            <button
              key={pace}
              className="option"
              aria-pressed={pace === value.pace}
              onClick={() => onChange({ field: "pace", pace })}
            >
              <span>
                {t.chips.pace[pace][0]}
                <small>{t.chips.pace[pace][1]}</small>
              </span>
            </button>
          ))}
        </div>
      );
    case "days":
      return (
        <Form hint={t.chips.replans} onSubmit={(read) => onChange({ ...value, days: Number(read("days")) })}>
          <Field label={t.chips.days} name="days" min={1} defaultValue={value.days} />
        </Form>
      );
    case "walk":
      return (
        <Form
          hint={t.chips.replans}
          onSubmit={(read) =>
            onChange({ ...value, start: read("from"), minutes: Math.round(Number(read("hours")) * 60) })
          }
        >
          <Field label={w.from} name="from" type="time" defaultValue={value.start} />
          <Field label={w.hours} name="hours" min={0.5} step="any" defaultValue={+(value.minutes / 60).toFixed(2)} />
        </Form>
      );
    case "start":
      return (
        <Form hint={t.chips.rechecks} onSubmit={(read) => onChange({ ...value, start: read("start") })}>
          <Field label={t.chips.start} name="start" type="date" max="9999-12-31" defaultValue={value.start ?? ""} />
        </Form>
      );
    case "party":
      return (
        <Form
          hint={t.chips.replans}
          onSubmit={(read) => onChange({ ...value, adults: Number(read("adults")), children: Number(read("kids")) })}
        >
          <Field label={t.chips.adults} name="adults" min={1} defaultValue={value.adults} />
          <Field label={t.chips.children} name="kids" min={0} defaultValue={value.children ?? 0} />
        </Form>
      );
    case "budget": {
      const spans = [
        "trip",
        "day",
        "person",
        "person_day",
        ...(value.per === "each" ? ["each" as const] : []),
      ] as const;
      return (
        <Form
          hint={t.chips.rechecks}
          onSubmit={(read) =>
            onChange({ ...value, amount: Number(read("amount")), per: spans.find((per) => per === read("per")) })
          }
        >
          <Field
            label={t.chips.amount(value.currency ?? trip.city.currency)}
            name="amount"
            min={0}
            step="any"
            defaultValue={value.amount ?? ""}
          />
          <label className="field">
            <span>{t.chips.covers}</span>
            <select className="input" name="per" defaultValue={value.per}>
              {spans.map((per) => (
                <option key={per} value={per}>
                  {t.chips.per[per]}
                </option>
              ))}
            </select>
          </label>
        </Form>
      );
    }
    default:
      return null;
  }
}

interface FormProps {
  hint: string;
  onSubmit: (read: (name: string) => string) => void;
  children: ReactNode;
}

function Form({ hint, onSubmit, children }: FormProps) {
  const t = useWords();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => data.get(name) as string);
      }}
    >
      <div className="row">{children}</div>
      <div className="row spread">
        <p className="faint">{hint}</p>
        <button className="button primary small">{t.apply}</button>
      </div>
    </form>
  );
}

function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="field">
      <span>{label}</span>
      <input className="input" type="number" required {...input} />
    </label>
  );
}
