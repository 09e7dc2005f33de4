import "maplibre-gl/dist/maplibre-gl.css";
import "../styles/map.css";
import { Minus, Plus } from "lucide-react";
import { use, useMemo, useRef } from "react";
import { useCities } from "../api/queries";
import type { City } from "../api/types";
import { EditorContext } from "../editor/context";
import { useWords } from "../i18n/language";
import { edge, grid } from "./geometry";
import { PlanLayers } from "./PlanLayers";
import { useMap, useSource } from "./useMap";

export default function TripMap({ city }: { city: City }) {
  const t = useWords();
  const container = useRef<HTMLDivElement>(null);
  const { map, broken } = useMap(container, city, t.language);
  const editing = use(EditorContext) !== null;
  const summary = useCities().data?.find(({ id }) => id === city.id);
  const attribution = summary?.attribution;
  const fromOsm = attribution?.includes("OpenStreetMap"); // The only source that has streets.
  const paper = useMemo(() => (summary ? (fromOsm ? edge(summary.bbox) : grid(summary)) : []), [summary, fromOsm]);
  useSource(map, "paper", paper);

  return (
    <>
      <div ref={container} className="map" />
      {map && editing && <PlanLayers map={map} />}
      <div className="map-buttons zoom wide-only">
        <button aria-label={t.map.zoomIn} onClick={() => map?.zoomIn()}>
          <Plus size={17} />
        </button>
        <button aria-label={t.map.zoomOut} onClick={() => map?.zoomOut()}>
          <Minus size={17} />
        </button>
      </div>
      <p className="attribution">
        {broken && `${t.map.noStreets} · `}
        {fromOsm ? (
          <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
            {attribution}
          </a>
        ) : (
          attribution
        )}
      </p>
    </>
  );
}
