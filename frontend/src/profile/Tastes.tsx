import { type ReactNode, useId } from "react";
import { useWords } from "../i18n/language";
import { type Choice, type Person, toggled } from "./useProfile";
import { useProfileWords } from "./words";

export const MAX_TASTES = 12;
const DIETS = ["vegetarian", "vegan", "halal", "kosher", "mild"] as const;

interface Props {
  person: Person;
  choices: readonly Choice[];
  /** Show the common likes, whether chosen or not. */
  offer?: boolean;
  onChange: (change: Partial<Person>) => void;
}

/** Liking a thing takes it off the dislikes, and the other way round. */
export function withTaste(person: Person, side: "likes" | "dislikes", category: string): Partial<Person> {
  const other = side === "likes" ? "dislikes" : "likes";
  return { [side]: toggled(person[side], category), [other]: person[other].filter((each) => each !== category) };
}

export function Tastes({ person, choices, offer, onChange }: Props) {
  const { locale } = useWords();
  const w = useProfileWords();
  const sorted = choices.toSorted((a, b) => a.label.localeCompare(b.label, locale));
  const side = (side: "likes" | "dislikes") => {
    const chosen = person[side];
    const full = chosen.length >= MAX_TASTES;
    const shown = choices.filter(
      (each) => chosen.includes(each.category) || (offer && side === "likes" && each.common),
    );
    return (
      <Pills label={w[side]}>
        {shown.map(({ category, label }) => (
          <button
            key={category}
            className="pill"
            aria-pressed={chosen.includes(category)}
            disabled={full && !chosen.includes(category)}
            onClick={() => onChange(withTaste(person, side, category))}
          >
            {label}
          </button>
        ))}
        <select
          className="pill"
          aria-label={w.addTo[side]}
          value=""
          disabled={full}
          onChange={(event) => onChange(withTaste(person, side, event.target.value))}
        >
          <option value="">{w.more}</option>
          {[false, true].map((food) => (
            <optgroup key={String(food)} label={food ? w.food : w.sights}>
              {sorted
                .filter((each) => each.food === food && !shown.includes(each))
                .map(({ category, label }) => (
                  <option key={category} value={category}>
                    {label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </Pills>
    );
  };
  return (
    <>
      {side("likes")}
      {side("dislikes")}
      <Pills label={w.diet}>
        {DIETS.map((diet) => (
          <button
            key={diet}
            className="pill"
            aria-pressed={person.diets.includes(diet)}
            onClick={() => onChange({ diets: toggled(person.diets, diet) })}
          >
            {w.diets[diet]}
          </button>
        ))}
      </Pills>
    </>
  );
}

export function Pills({ label, children }: { label: string; children: ReactNode }) {
  const id = useId();
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="row wrap">{children}</div>
    </div>
  );
}

export function Tick({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label className="profile-tick">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.target.checked)} /> {label}
    </label>
  );
}
