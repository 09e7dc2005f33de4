import { Accessibility, Clock, Globe, MapPin, Ticket } from "lucide-react";
import type { Place } from "../api/types";
import { hoursLines, price } from "../i18n/format";
import { useWords } from "../i18n/language";

/** Only a web address may become a link: place data is written by strangers. */
function website(place: Place): URL | null {
  const text = place.tags.website ?? "";
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}

export function PlaceFacts({ place }: { place: Place }) {
  const t = useWords();
  const site = website(place);
  const per = place.kind === "hotel" ? t.price.aNight : t.price.each;
  return (
    <ul className="place-facts">
      {place.kind !== "hotel" && (
        <li>
          <Clock size={14} />
          <span>{place.hours ? hoursLines(place.hours, t).join("\n") : t.place.hoursUnknown}</span>
        </li>
      )}
      <li>
        <Ticket size={14} />
        {place.price?.amount
          ? per(price(place.price, t))
          : place.fee
            ? t.price.charged
            : place.fee === false
              ? t.price.free
              : price(place.price, t)}
      </li>
      {place.tags.address && (
        <li>
          <MapPin size={14} /> {place.tags.address}
        </li>
      )}
      {place.wheelchair && (
        <li>
          <Accessibility size={14} /> {t.place.wheelchair[place.wheelchair]}
        </li>
      )}
      {site && (
        <li>
          <Globe size={14} />
          <a href={site.href} target="_blank" rel="noreferrer noopener">
            {site.hostname.replace(/^www\./, "")}
          </a>
        </li>
      )}
    </ul>
  );
}
