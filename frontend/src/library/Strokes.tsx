import { dayStyle } from "../ui/dayColours";
import type { Entry, EntryStop } from "./entries";

interface Props {
  days: Entry["days"];
  project: (stop: EntryStop) => { x: number; y: number };
  numbered?: boolean;
  /** The one day to draw. */
  only?: number;
}

/** Each day's stops joined by straight lines, for the inside of an `<svg>`. */
export function Strokes({ days, project, numbered, only }: Props) {
  const drawn = days
    .map((stops, day) => ({ day, points: stops.map(project) }))
    .filter(({ day }) => only === undefined || day === only);
  return (
    <g className="library-strokes">
      {drawn.map(({ day, points }) => (
        <polyline key={day} style={dayStyle(day)} points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      ))}
      {drawn.flatMap(({ day, points }) =>
        points.map(({ x, y }, index) => (
          <g key={`${day}-${index}`} style={dayStyle(day)} transform={`translate(${x} ${y})`}>
            <circle r={numbered ? 12 : 4.5} />
            {numbered && <text y={4.5}>{index + 1}</text>}
          </g>
        )),
      )}
    </g>
  );
}
