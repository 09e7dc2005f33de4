import { useQuery } from "@tanstack/react-query";
import { LibraryBig } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Link, useParams } from "wouter";
import { answer, api, RequestError } from "../api/client";
import { duration, nameOf, timeOfDay } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Boundary } from "../ui/Boundary";
import { dayStyle } from "../ui/dayColours";
import { Empty } from "../ui/Empty";
import { Failure, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { BackLink } from "../ui/PageTitle";
import { type Entry, type EntryStop, factsOf, titleOf } from "./entries";
import { EntryActions } from "./EntryActions";
import "./library.css";
import { useLibraryWords } from "./words";

const EntryMap = lazy(() => import("./EntryMap"));

export default function EntryPage() {
  const [t, w] = [useWords(), useLibraryWords()];
  const { id } = useParams<{ id: string }>();
  const { data, error, refetch } = useQuery({
    queryKey: ["library", t.language, id],
    queryFn: () => answer(api.GET("/api/v1/library/{entry}/", { params: { path: { entry: id } } })),
    staleTime: 0,
  });
  if (error instanceof RequestError && error.status === 404) {
    return (
      <Page title={w.gone}>
        <Empty icon={LibraryBig} title={w.gone}>
          <p>{w.goneHint}</p>
          <Link href="/library/" className="button primary">
            {w.library}
          </Link>
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={data ? titleOf(data, t, w) : w.library}>
      <BackLink href="/library/" label={w.library} />
      {error && <Failure error={error} retry={refetch} />}
      {data ? <Shown key={id} entry={data} /> : !error && <div className="skeleton" style={{ height: 420 }} />}
    </Page>
  );
}

function Shown({ entry }: { entry: Entry }) {
  const [t, w] = [useWords(), useLibraryWords()];
  const [only, setOnly] = useState<number>();
  return (
    <div className="library-entry">
      <div className="stack">
        <div className="page-title">
          <p className="eyebrow">{[w.kinds[entry.kind], ...entry.themes.map(({ label }) => label)].join(" · ")}</p>
          <h1>{titleOf(entry, t, w)}</h1>
          <p className="about">{factsOf(entry, t, w)}</p>
        </div>
        {entry.summary && <p className="library-summary">{entry.summary}</p>}
        {entry.credit && <p className="faint">{w.credit(entry.credit)}</p>}
        <EntryActions entry={entry} />
        {entry.unlisted > 0 && <Notice tone="info">{w.unlisted(entry.unlisted)}</Notice>}
      </div>
      <section className="library-beside" aria-label={w.map}>
        {entry.days.length > 1 && (
          <div className="row wrap">
            {[undefined, ...entry.days.keys()].map((day) => (
              <button key={day ?? "all"} className="pill" aria-pressed={day === only} onClick={() => setOnly(day)}>
                {day === undefined ? w.allDays : w.day(day + 1)}
              </button>
            ))}
          </div>
        )}
        <Boundary fallback={null}>
          <div className="library-map">
            <Suspense>
              <EntryMap entry={entry} only={only} />
            </Suspense>
          </div>
        </Boundary>
        <p className="faint">{entry.attribution}</p>
      </section>
      <div className="library-days">
        {entry.days.map((stops, day) => (
          <section key={day} style={dayStyle(day)}>
            <h2>{w.day(day + 1)}</h2>
            <ol>
              {stops.map((stop, index) => (
                <StopRow key={index} stop={stop} number={index + 1} />
              ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}

function StopRow({ stop, number }: { stop: EntryStop; number: number }) {
  const t = useWords();
  const about = [stop.meal && t.meals[stop.meal], stop.category, stop.minutes && duration(stop.minutes, t)];
  return (
    <li>
      <i aria-hidden>{number}</i>
      <div>
        <h3>{nameOf(stop, t)}</h3>
        <p className="faint">{about.filter(Boolean).join(" · ")}</p>
      </div>
      {stop.start && <time>{timeOfDay(stop.start, t)}</time>}
    </li>
  );
}
