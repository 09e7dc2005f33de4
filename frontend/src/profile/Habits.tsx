import { useState } from "react";
import { useCities } from "../api/queries";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Pills } from "./Tastes";
import { type Profile, toggled } from "./useProfile";
import { useProfileWords } from "./words";

interface Props {
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
}

export function Habits({ profile, onChange }: Props) {
  const t = useWords();
  const w = useProfileWords();
  const cities = useCities().data ?? [];
  return (
    <>
      <Pills label={w.pace}>
        {(["relaxed", "moderate", "full"] as const).map((pace) => (
          <button
            key={pace}
            className="pill"
            aria-pressed={profile.pace === pace}
            onClick={() => onChange({ pace: profile.pace === pace ? null : pace })}
          >
            {w.paces[pace]}
          </button>
        ))}
      </Pills>
      <Pills label={w.mobility}>
        {(["step_free", "less_walking"] as const).map((need) => (
          <button
            key={need}
            className="pill"
            aria-pressed={profile.mobility.includes(need)}
            onClick={() => onChange({ mobility: toggled(profile.mobility, need) })}
          >
            {w.needs[need]}
          </button>
        ))}
      </Pills>
      <div className="profile-fields">
        <Budget budget={profile.budget} currencies={cities.map((city) => city.currency)} onChange={onChange} />
        <label className="field">
          <span>{w.home}</span>
          <select
            className="input"
            value={profile.home ?? ""}
            onChange={(event) => onChange({ home: event.target.value || null })}
          >
            <option value="">{w.noHome}</option>
            {cities.map((city) => (
              <option key={city.id} value={city.id}>
                {nameOf(city, t)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </>
  );
}

/** The amount is saved on leaving its field. */
function Budget({
  budget,
  currencies,
  onChange,
}: Pick<Props, "onChange"> & { budget: Profile["budget"]; currencies: string[] }) {
  const w = useProfileWords();
  const usual = useWords().language === "zh" ? "CNY" : "EUR";
  const [picked, pick] = useState<string>();
  const currency = budget?.currency ?? picked ?? usual;
  return (
    <>
      <label className="field">
        <span>{w.budget}</span>
        <input
          key={budget?.amount}
          className="input"
          type="number"
          min={1}
          max={10 ** 8}
          step="any"
          defaultValue={budget?.amount}
          placeholder={w.noBudget}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
          onBlur={({ target }) => {
            const amount = target.value ? target.valueAsNumber : undefined;
            if (target.reportValidity() && amount !== budget?.amount) {
              onChange({ budget: amount ? { amount, currency } : null });
            }
          }}
        />
      </label>
      <label className="field">
        <span>{w.currency}</span>
        <select
          className="input"
          value={currency}
          onChange={({ target }) => {
            pick(target.value);
            if (budget) onChange({ budget: { ...budget, currency: target.value } });
          }}
        >
          {[...new Set([currency, "EUR", "CNY", "USD", "GBP", "JPY", ...currencies])].sort().map((code) => (
            <option key={code}>{code}</option>
          ))}
        </select>
      </label>
    </>
  );
}
