import { Accessibility, ChevronRight, Clock, Flag, Globe, Heart, MapPin, Ticket } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { Place } from "../api/types";
import { useEditor } from "../editor/context";
import { useCard } from "../editor/fitting";
import type { Words } from "../i18n/en";
import { capitalised, date, hoursLines, minutesOf, price, timeOfDay } from "../i18n/format";
import { useWords } from "../i18n/language";
import { useProse } from "../preferences/useProse";
import { Boundary } from "../ui/Boundary";
import { GettingIn } from "./GettingIn";
import { usePlaceWords } from "./words";

const Article = lazy(() => import("../fetching/Article"));

type Card = NonNullable<ReturnType<typeof useCard>>;

const About = lazy(() => import("../stories/About"));
const RatePlace = lazy(async () => ({ default: (await import("../profile/RatePlace")).RatePlace }));
const ReportDialog = lazy(() => import("./ReportDialog"));
const WHOLE_DAY = 24 * 60;

/** Only a web address may become a link: place data is written by strangers. */
function website(text: string | null | undefined): URL | null {
  return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}

function cost(place: Place, t: Words): string {
  const per = place.kind === "hotel" ? t.price.aNight : t.price.each;
  if (place.price?.amount) return per(price(place.price, t));
  return place.fee ? t.price.charged : place.fee === false ? t.price.free : price(place.price, t);
}

/** A place's card. What the trip itself knows shows at once, and offline; the day's hours and the sources follow. */
export function PlaceFacts({ place: planned, day }: { place: Place; day?: number }) {
  const t = useWords();
  const prose = useProse();
  const w = usePlaceWords();
  const [reporting, setReporting] = useState(false);
  const { trip } = useEditor();
  const card = useCard(planned.id, day);
  const place = card?.place ?? planned;
  const site = website(card?.website ?? place.tags.website);
  const week = place.hours ? hoursLines(place.hours, t).join("\n") : undefined;
  const today = card?.date && card.hours && w.on(openings(card.hours), date(card.date, t));

  function openings(hours: NonNullable<Card["hours"]>): string {
    if (hours.length === 0) return w.closed;
    if (hours.some(({ opens, closes }) => minutesOf(closes) - minutesOf(opens) >= WHOLE_DAY)) return w.allDay;
    return w.open(hours.map(({ opens, closes }) => `${timeOfDay(opens, t)}–${timeOfDay(closes, t)}`).join(", "));
  }

  return (
    <div className="place-facts">
      {place.tags.article && (
        <Boundary fallback={null}>
          <Suspense>
            <Article key={place.tags.article} item={place.tags.article} />
          </Suspense>
        </Boundary>
      )}
      <ul>
        {card && card.why.length > 0 && (
          <li className="why">
            <Heart size={14} role="img" aria-label={w.why} />{" "}
            {card.why
              .slice(0, 2)
              .map(prose)
              .join(t.language === "zh" ? "" : " ")}
          </li>
        )}
        {place.kind !== "hotel" && (
          <li data-closed={!!today && card.hours?.length === 0}>
            <Clock size={14} /> {today ?? week ?? t.place.hoursUnknown}
          </li>
        )}
        <GettingIn place={place} day={card?.date} />
        <li>
          <Ticket size={14} /> {cost(place, t)}
        </li>
        <li>
          <Accessibility size={14} /> {place.wheelchair ? t.place.wheelchair[place.wheelchair] : w.accessUnknown}
        </li>
        {place.tags.address && (
          <li>
            <MapPin size={14} /> {place.tags.address}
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
      {card && !card.own && (
        <Boundary fallback={null}>
          <Suspense>
            <About key={place.id} place={place} />
          </Suspense>
        </Boundary>
      )}
      {card && <Sources card={card} week={today ? week : undefined} />}
      <Boundary fallback={null}>
        <Suspense>
          <RatePlace city={trip.city.id} place={place} />
        </Suspense>
      </Boundary>
      {card && !card.own && (
        <button className="report-problem" onClick={() => setReporting(true)}>
          <Flag size={14} /> {w.report}
        </button>
      )}
      <Suspense>{reporting && <ReportDialog place={place} onClose={() => setReporting(false)} />}</Suspense>
    </div>
  );
}

/** Where and when each fact came from. Facts from one source share a line. */
function Sources({ card, week }: { card: Card; week?: string }) {
  const t = useWords();
  const w = usePlaceWords();
  const dated = new Intl.DateTimeFormat(t.locale, { dateStyle: "medium", timeZone: "UTC" });
  const bySource = new Map<string, string[]>();
  for (const { fact, source, estimated } of card.facts) {
    const named =
      source && [source.name, source.date && dated.format(new Date(source.date))].filter(Boolean).join(", ");
    const from = estimated ? w.estimate : (named ?? (card.own ? w.yours : w.noSource));
    bySource.set(from, [...(bySource.get(from) ?? []), w.facts[fact]]);
  }
  return (
    <details className="sources">
      <summary>
        <ChevronRight size={14} /> {week ? w.sources : w.sourcesOnly}
      </summary>
      {week && <p>{week}</p>}
      <dl>
        {[...bySource].map(([from, facts]) => (
          <div key={from}>
            <dt>{from}</dt>
            <dd>{capitalised(facts.join(t.language === "zh" ? "、" : ", "))}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
