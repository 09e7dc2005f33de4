import { LoaderCircle, Search } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { usePlaces } from "../api/queries";
import type { Place, PlaceKind } from "../api/types";
import { nameOf, price } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { PlaceIcon, useCategoryName } from "./appearance";

const TYPING_PAUSE_MS = 150;

interface Props {
  city: string;
  /** The kinds on offer. The first is suggested until something is typed, which searches them all. */
  kinds: readonly [PlaceKind, ...PlaceKind[]];
  /** A word on a result, such as the day that it is already in. */
  note?: (place: Place) => string | undefined;
  onPick: (place: Place) => void;
}

export function PlaceSearch({ city, kinds, note, onPick }: Props) {
  const t = useWords();
  const listId = useId();
  const categoryName = useCategoryName();
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  const [chosen, setKind] = useState<PlaceKind | null>(null);
  const [active, setActive] = useState(0);
  const kind = chosen ?? (q && kinds.length > 1 ? undefined : kinds[0]);
  const found = usePlaces(city, { q, kind, limit: 50 });
  const places = found.data?.filter((place) => kinds.includes(place.kind)) ?? [];
  // Suggestions start with what the trip does not have yet.
  if (!q && note) places.sort((a, b) => Number(!!note(a)) - Number(!!note(b)));
  const searching = found.isFetching || q !== typed.trim();

  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && places.length > 0) {
      event.preventDefault();
      const next = (active + step + places.length) % places.length;
      setActive(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      event.preventDefault();
      if (!searching && places[active]) onPick(places[active]);
    }
  }

  return (
    <div className="place-search">
      <div className="search-box">
        {searching ? <LoaderCircle size={17} className="spin" /> : <Search size={17} />}
        <input
          className="input"
          role="combobox"
          autoFocus
          data-autofocus
          maxLength={100}
          aria-label={t.search.label}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={places[active] && `${listId}-${active}`}
          placeholder={t.search.placeholder}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      {kinds.length > 1 && (
        <div className="row wrap">
          {kinds.map((choice) => (
            <button
              key={choice}
              className="pill"
              aria-pressed={choice === kind}
              onClick={() => {
                setKind(choice === chosen ? null : choice);
                setActive(0);
              }}
            >
              {t.kinds[choice]}
            </button>
          ))}
        </div>
      )}
      <div className="results">
        {found.error && <Failure error={found.error} retry={found.refetch} />}
        {found.data && places.length === 0 && <p role="status">{t.search.nothing}</p>}
        <ul id={listId} role="listbox" aria-label={t.search.results} aria-busy={searching}>
          {places.map((place, index) => (
            <li
              key={place.id}
              id={`${listId}-${index}`}
              className="option"
              role="option"
              aria-selected={index === active}
              onClick={() => onPick(place)}
            >
              <PlaceIcon place={place} />
              <span>
                {nameOf(place, t)}
                <small>
                  {categoryName(place)}
                  {place.price && ` · ${price(place.price, t)}`}
                </small>
              </span>
              {note?.(place) && <em>{note(place)}</em>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
