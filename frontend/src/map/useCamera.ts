import type { Map as MapLibre } from "maplibre-gl";
import { useEffect, useEffectEvent, useRef } from "react";
import { selectedVisit, useEditor } from "../editor/context";
import { locate } from "../saving/preview";
import { bounds, type Pin, position } from "./geometry";
import { isSmall } from "./useMap";

const MARGIN = 36;

/** Frames the day being shown, and brings the selected visit into view. Returns a function that frames again. */
export function useCamera(map: MapLibre, pins: readonly Pin[]): () => void {
  const { plan, shownDay, selection } = useEditor();
  const framedZoom = useRef<number>(undefined);

  function frame(animate = true) {
    // An airport far out of town would shrink the days to a speck.
    const inTown = pins.map((pin) => pin.visit).filter((visit) => visit.kind !== "flight");
    if (inTown.length === 0) return;
    const { clientWidth, clientHeight } = map.getContainer();
    const [across, down] = [Math.min(140, clientWidth / 6), Math.min(80, clientHeight / 12)];
    const padding = { left: across, right: across, top: down, bottom: down + 14 };
    const camera = map.cameraForBounds(bounds(inTown), { padding, maxZoom: 16 });
    framedZoom.current = camera?.zoom;
    map.easeTo({ ...camera, animate });
  }

  const onDayShown = useEffectEvent(frame);
  useEffect(() => onDayShown(framedZoom.current !== undefined), [map, shownDay]);

  useEffect(() => {
    let height = map.getContainer().clientHeight;
    const subscription = map.on("resize", () => {
      // Opening the map on a phone deserves a new frame; a toolbar sliding away does not.
      const before = height;
      height = map.getContainer().clientHeight;
      if (Math.max(height / before, before / height) > 1.9) onDayShown(false);
    });
    return () => subscription.unsubscribe();
  }, [map]);

  const onSelected = useEffectEvent(() => {
    const visit = locate(plan, selectedVisit(selection))?.visit;
    if (!visit || map.isMoving()) return;
    const { x, y } = map.project(position(visit));
    const { clientWidth, clientHeight } = map.getContainer();
    const center = position(visit);
    if (isSmall(map)) map.easeTo({ center, zoom: Math.max(map.getZoom(), (framedZoom.current ?? 0) + 1.5) });
    else if (Math.min(x, y, clientWidth - x, clientHeight - y) < MARGIN) map.easeTo({ center });
  });
  useEffect(() => onSelected(), [selection]);

  return frame;
}
