import "./ground.css";
import "../styles/map.css";
import { Minus, Plus } from "lucide-react";
import { use, useRef } from "react";
import { useCities } from "../api/queries";
import type { City } from "../api/types";
import { EditorContext } from "../editor/context";
import { useWords } from "../i18n/language";
import { RouteLayers } from "../route/RouteLayers";
import { OnlineTiles } from "./OnlineTiles";
import { PlanLayers } from "./PlanLayers";
import { useMap } from "./useMap";

export default function TripMap({ city }: { city: City }) {
  const t = useWords();
  const container = useRef<HTMLDivElement>(null);
  const { map, broken } = useMap(container, city, t.language);
  const editor = use(EditorContext);
  const route = editor?.shownDay === null && editor.plan.route;
  const attribution = useCities().data?.find(({ id }) => id === city.id)?.attribution;

  return (
    <>
      <div ref={container} className="map" />
      {map && editor && (route ? <RouteLayers map={map} route={route} /> : <PlanLayers map={map} />)}
      <div className="map-buttons zoom wide-only">
        <button aria-label={t.map.zoomIn} onClick={() => map?.zoomIn()}>
          <Plus size={17} />
        </button>
        <button aria-label={t.map.zoomOut} onClick={() => map?.zoomOut()}>
          <Minus size={17} />
        </button>
      </div>
      <p className="attribution">
        {map && <OnlineTiles map={map} besides={attribution} />}
        {broken && `${t.map.noStreets} · `}
        {attribution?.includes("OpenStreetMap") ? (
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
