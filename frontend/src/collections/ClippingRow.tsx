import { Search, ThumbsDown, ThumbsUp, X } from "lucide-react";
import { useState } from "react";
import type { components } from "../api/schema";
import type { City } from "../api/types";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { PlaceIcon, useCategoryName } from "../places/appearance";
import { PlaceSearch } from "../places/PlaceSearch";
import { Dialog } from "../ui/Dialog";
import type { Clipping } from "./requests";
import { useCollectionWords } from "./words";

const MAX_TIP = 400;

interface Props {
  clipping: Clipping;
  city: City;
  onChange: (change: components["schemas"]["ClippingChange"]) => void;
  onRemove: () => void;
}

export function ClippingRow({ clipping: { name: written, place, tip, avoid }, city, onChange, onRemove }: Props) {
  const [t, w, categoryName] = [useWords(), useCollectionWords(), useCategoryName()];
  const [linking, setLinking] = useState(false);
  const name = place ? nameOf(place, t) : written;
  const renamed = name.toLowerCase() !== written.toLowerCase();
  return (
    <li className="clipping">
      <PlaceIcon place={place ?? undefined} />
      <h3>{name}</h3>
      <div className="row">
        <button
          className={place ? "button icon" : "button"}
          aria-label={place ? w.linkNamed(written) : `${w.link}: ${written}`}
          onClick={() => setLinking(true)}
        >
          <Search size={16} /> {!place && w.link}
        </button>
        {place && (
          <button
            className="button icon"
            aria-label={(avoid ? w.unavoid : w.avoid)(name)}
            onClick={() => onChange({ avoid: !avoid })}
          >
            {avoid ? <ThumbsUp size={16} /> : <ThumbsDown size={16} />}
          </button>
        )}
        <button className="button icon" aria-label={w.remove(name)} onClick={onRemove}>
          <X size={16} />
        </button>
      </div>
      {place && (
        <p className="faint">{[categoryName(place), renamed && w.writtenAs(written)].filter(Boolean).join(" · ")}</p>
      )}
      <textarea
        key={tip}
        className="input in-place"
        aria-label={w.tip(name)}
        placeholder={w.noTip}
        maxLength={MAX_TIP}
        defaultValue={tip}
        onBlur={({ target }) => target.value !== tip && onChange({ tip: target.value })}
      />
      {linking && (
        <Dialog title={w.linkNamed(written)} onClose={() => setLinking(false)}>
          <PlaceSearch
            city={city}
            kinds={["sight", "food", "hotel"]}
            onPick={({ id }) => {
              setLinking(false);
              onChange({ place: id });
            }}
          />
        </Dialog>
      )}
    </li>
  );
}
