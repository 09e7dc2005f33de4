import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useDeferredValue, useId, useState } from "react";
import { answer, api } from "../api/client";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import type { TypedWhen } from "./form";
import { useBookingWords } from "./words";

interface Props {
  label: string;
  when: TypedWhen;
  /** Whether it has a zone of its own to choose. */
  zoned: boolean;
  problem?: string;
  onChange: (when: TypedWhen) => void;
}

export function WhenFields({ label, when, zoned, problem, onChange }: Props) {
  const w = useBookingWords();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="when-fields">
        {(["date", "time"] as const).map((part) => (
          <input
            key={part}
            className="input"
            type={part}
            max={part === "date" ? "2199-12-31" : undefined}
            aria-label={w[part]}
            aria-invalid={Boolean(problem) && !when[part]}
            value={when[part]}
            onChange={(event) => onChange({ ...when, [part]: event.target.value })}
          />
        ))}
        {zoned && <ZonePicker zone={when.zone} onPick={(zone) => onChange({ ...when, zone })} />}
      </div>
      {problem && (
        <p className="field-error" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}

function ZonePicker({ zone, onPick }: { zone: string; onPick: (zone: string) => void }) {
  const [{ language }, w, id] = [useWords(), useBookingWords(), useId()];
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const q = useDeferredValue(typed?.trim() ?? "");
  const found = useQuery({
    queryKey: ["zones", q, language],
    queryFn: () => answer(api.GET("/api/v1/zones/", { params: { query: { q } } })),
    enabled: q !== "",
    staleTime: Infinity,
  });
  const zones = typed ? (found.data ?? []).slice(0, 6) : [];

  function pick(chosen: string) {
    onPick(chosen);
    setTyped(null);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || typed === null) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && zones.length > 0) setActive((active + step + zones.length) % zones.length);
    else if (event.key === "Escape") setTyped(null);
    else if (event.key !== "Enter" && event.key !== "Tab") return;
    else if (zones[active]) pick(zones[active].zone);
    if (event.key !== "Tab") event.preventDefault();
  }

  return (
    <div className="zone-picker">
      <input
        className="input"
        role="combobox"
        maxLength={100}
        autoComplete="off"
        spellCheck={false}
        aria-label={w.zone}
        aria-autocomplete="list"
        aria-expanded={zones.length > 0}
        aria-controls={id}
        aria-activedescendant={zones[active] && `${id}-${active}`}
        placeholder={w.zoneHint}
        value={typed ?? zone.replaceAll("_", " ")}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped(null)}
      />
      <div className="zone-list" hidden={!typed || found.isPending} onMouseDown={(event) => event.preventDefault()}>
        {found.error && <Failure error={found.error} />}
        {found.data?.length === 0 && (
          <p className="faint" role="status">
            {w.noZone}
          </p>
        )}
        <ul id={id} role="listbox" aria-label={w.zone}>
          {zones.map((each, index) => (
            <li
              key={each.zone}
              id={`${id}-${index}`}
              className="option"
              role="option"
              aria-selected={index === active}
              onClick={() => pick(each.zone)}
            >
              <span>
                {each.label} <small>{each.zone.replaceAll("_", " ")}</small>
              </span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
