import { Search } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import type { TripCity } from "../route/cities";
import { usePlaces } from "../api/queries";
import type { Place, PlaceKind } from "../api/types";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import { type Group, OfferGroup, OfferRow, withoutRepeats } from "./offers";
import { usePlaceWords } from "./words";

const TYPING_PAUSE_MS = 150;

interface Props {
  city: TripCity;
  /** The kinds on offer. The first is suggested until something is typed, which searches them all. */
  kinds: readonly [PlaceKind, ...PlaceKind[]];
  /** A word on a result, such as the day that it is already in. */
  note?: (place: Place) => string | undefined;
  /** Offered above the city's places until something is typed. Null while they load. */
  groups?: Group[] | null;
  onKind?: (kind: PlaceKind | null) => void;
  onPick: (place: Place) => void;
}

export function PlaceSearch({ city, kinds, note, groups = [], onKind, onPick }: Props) {
  const t = useWords();
  const listId = useId();
  const w = usePlaceWords().search;
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  const [chosen, setKind] = useState<PlaceKind | null>(null);
  const [active, setActive] = useState(0);
  const kind = chosen ?? (q && kinds.length > 1 ? undefined : kinds[0]);
  const found = usePlaces(city, { q, kind, limit: 50 });
  const places = found.data?.filter((place) => kinds.includes(place.kind)) ?? [];
  // Suggestions start with what the trip did not have when the search began, so that a pick moves no row.
  const [had] = useState(() => note);
  if (!q && had) places.sort((a, b) => Number(!!had(a)) - Number(!!had(b)));
  const waiting = !q && groups === null;
  const searching = waiting || found.isFetching || q !== typed.trim();
  const others = places.map((place) => ({
    place,
    detail: place.tags.topic,
    aside: note?.(place) && <em>{note(place)}</em>,
    pick: () => onPick(place),
  }));
  const listed = waiting ? [] : withoutRepeats([...(q ? [] : (groups ?? [])), { title: w.others, offers: others }]);
  const all = listed.flatMap(({ offers }) => offers);

  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && all.length > 0) {
      event.preventDefault();
      const next = (active + step + all.length) % all.length;
      setActive(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      event.preventDefault();
      if (!searching) all[active]?.pick();
    }
  }

  return (
    <div className="place-search">
      <div className="search-box">
        {searching ? <Spinner size={17} /> : <Search size={17} />}
        <input
          className="input"
          role="combobox"
          autoFocus
          data-autofocus
          maxLength={100}
          aria-label={t.search.label}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={all[active] && `${listId}-${active}`}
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
                onKind?.(choice === chosen ? null : choice);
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
        {found.data && !waiting && all.length === 0 && <p role="status">{t.search.nothing}</p>}
        {waiting && <div className="skeleton" />}
        <div id={listId} role="listbox" aria-label={t.search.results} aria-busy={searching}>
          {listed.map(({ title, empty, offers }) => (
            <OfferGroup key={title} title={listed.length > 1 ? title : undefined} empty={offers[0] ? undefined : empty}>
              {offers.map((offer) => (
                <OfferRow
                  key={offer.place.id}
                  id={`${listId}-${all.indexOf(offer)}`}
                  offer={offer}
                  active={offer === all[active]}
                />
              ))}
            </OfferGroup>
          ))}
        </div>
      </div>
    </div>
  );
}
