import { Link } from "wouter";
import { useWords } from "../i18n/language";
import { type Entry, type EntryStop, factsOf, highlights, titleOf } from "./entries";
import { Strokes } from "./Strokes";
import { useLibraryWords } from "./words";

const [WIDTH, HEIGHT, MARGIN] = [320, 150, 20];

export function EntryCard({ entry }: { entry: Entry }) {
  const [t, w] = [useWords(), useLibraryWords()];
  return (
    <Link href={`/library/${entry.id}/`} className="library-card">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        <Strokes days={entry.days} project={fitting(entry)} />
      </svg>
      <div>
        <p className="eyebrow">{entry.mine ? w.yours : w.kinds[entry.kind]}</p>
        <h2>{titleOf(entry, t, w)}</h2>
        <p>{highlights(entry, 3, t)}</p>
        <p className="faint">{factsOf(entry, t, w)}</p>
      </div>
    </Link>
  );
}

/** Puts the stops in the middle of the sketch, as large as they fit, with north up. */
function fitting({ days, city }: Entry) {
  const squeeze = Math.cos((city.lat * Math.PI) / 180);
  const extent = (values: number[]) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: Math.max(high - low, 0.002) };
  };
  const across = extent(days.flat().map((stop) => stop.lon * squeeze));
  const up = extent(days.flat().map((stop) => stop.lat));
  const scale = Math.min((WIDTH - 2 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / up.size);
  return ({ lat, lon }: EntryStop) => ({
    x: WIDTH / 2 + (lon * squeeze - across.middle) * scale,
    y: HEIGHT / 2 - (lat - up.middle) * scale,
  });
}
