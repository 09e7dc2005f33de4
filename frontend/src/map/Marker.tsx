import { Marker as MapMarker, type Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import type { Pixel } from "./geometry";

interface Props {
  map: MapLibre;
  lat: number;
  lon: number;
  className?: string;
  nudge?: Pixel;
  /** Giving these makes it draggable. Wherever it is dropped, it goes back to `lat` and `lon`. */
  onDrag?: (at: Pixel) => void;
  onDrop?: (at: Pixel) => void;
  children: ReactNode;
}

/** React content at a point on the map. */
export function Marker({ map, lat, lon, className, nudge, onDrag, onDrop, children }: Props) {
  const [marker] = useState(() => new MapMarker({ element: document.createElement("div"), className }));
  const draggable = onDrop !== undefined;
  const { x = 0, y = 0 } = nudge ?? {};

  const pixel = () => map.project(marker.getLngLat()).add(marker.getOffset());
  const dragged = useEffectEvent(() => onDrag?.(pixel()));
  const dropped = useEffectEvent(() => {
    const at = pixel();
    marker.setLngLat([lon, lat]);
    onDrop?.(at);
  });

  useEffect(() => void marker.setLngLat([lon, lat]).setOffset([x, y]), [marker, lat, lon, x, y]);

  useEffect(() => {
    marker.addTo(map).setDraggable(draggable);
    // MapLibre presents the wrapper as a control, but the control is our button inside it.
    for (const name of ["role", "aria-label", "tabindex"]) marker.getElement().removeAttribute(name);
    const subscriptions = [marker.on("drag", () => dragged()), marker.on("dragend", () => dropped())];
    return () => {
      subscriptions.forEach((subscription) => subscription.unsubscribe());
      marker.remove();
    };
  }, [map, marker, draggable]);

  return createPortal(children, marker.getElement());
}
