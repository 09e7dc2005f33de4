import { LngLatBounds, type Map as MapLibre } from "maplibre-gl";
import { useEffect, useReducer, useRef } from "react";
import { useWords } from "../i18n/language";
import "../map/ground.css";
import { useMap } from "../map/useMap";
import type { Entry } from "./entries";
import { Strokes } from "./Strokes";

interface Props {
  entry: Entry;
  only?: number;
}

export default function EntryMap({ entry, only }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const { map } = useMap(container, entry.city, useWords().language);
  return (
    <>
      <div ref={container} className="library-ground" />
      {map && <Overlay map={map} entry={entry} only={only} />}
    </>
  );
}

function Overlay({ map, entry: { days }, only }: Props & { map: MapLibre }) {
  const [, redraw] = useReducer((moves: number) => moves + 1, 0);
  useEffect(() => {
    const moving = map.on("move", redraw);
    const bounds = new LngLatBounds();
    for (const { lon, lat } of days.filter((_, day) => only === undefined || day === only).flat()) {
      bounds.extend([lon, lat]);
    }
    if (!bounds.isEmpty()) map.fitBounds(bounds, { padding: 40, maxZoom: 16, animate: false });
    return () => moving.unsubscribe();
  }, [map, days, only]);
  return (
    <svg aria-hidden>
      <Strokes days={days} only={only} numbered project={({ lon, lat }) => map.project([lon, lat])} />
    </svg>
  );
}
