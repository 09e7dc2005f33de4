import type { ExpressionSpecification as Expression, LayerSpecification } from "maplibre-gl";
import type { Language } from "../i18n/language";

/** With no glyph server in the style, MapLibre draws text itself from the page's fonts. */
export const FONT = ["Figtree Variable"];
export const LAND = "#f3f1ea";
const WATER = "#c3dde6";

const is = (layer: string, ...classes: string[]): Expression =>
  classes.length > 0
    ? ["all", ["==", ["get", "layer"], layer], ["in", ["get", "class"], ["literal", classes]]]
    : ["==", ["get", "layer"], layer];
const shaped = (type: string, filter: Expression): Expression => ["all", ["==", ["geometry-type"], type], filter];

/** A width that grows with the zoom much as things on the ground do. */
const wide = (at12: number, at18: number): Expression => [
  "interpolate",
  ["exponential", 1.6],
  ["zoom"],
  12,
  at12,
  18,
  at18,
];

function area(id: string, filter: Expression, colour: string): LayerSpecification {
  return { id, type: "fill", source: "base", filter: shaped("Polygon", filter), paint: { "fill-color": colour } };
}

function line(
  id: string,
  filter: Expression,
  colour: string | Expression,
  width: Expression,
  minzoom = 0,
): LayerSpecification {
  return {
    id,
    type: "line",
    source: "base",
    minzoom,
    filter: shaped("LineString", filter),
    layout: { "line-cap": "round", "line-join": "round" },
    paint: { "line-color": colour, "line-width": width },
  };
}

export const GROUND: LayerSpecification[] = [
  {
    id: "grid",
    type: "line",
    source: "paper",
    filter: is("grid"),
    paint: { "line-color": "#e4e0d4", "line-width": ["interpolate", ["linear"], ["zoom"], 9, 0.2, 12, 1] },
  },
  area("green", is("green"), "#dbe9d1"),
  area("water", ["any", is("water"), is("sea")], WATER),
  line("stream", is("water"), WATER, wide(0.8, 8)),
  {
    id: "building",
    type: "fill",
    source: "base",
    minzoom: 13,
    filter: is("building"),
    paint: { "fill-color": "#e5e1d5", "fill-opacity": ["interpolate", ["linear"], ["zoom"], 13, 0, 14, 1] },
  },
  line("path", is("path"), "#fdfcf9", wide(0.3, 3), 14),
  line("service", is("road", "service"), "#fdfcf9", wide(0.3, 6), 14),
  line("road-casing", is("road", "major", "medium"), "#e0dccf", wide(2.4, 27)),
  line("road-minor", is("road", "minor", "pedestrian"), "#fff", wide(0.7, 15)),
  line("road-major", is("road", "major", "medium"), "#fff", wide(1.5, 24)),
  line("rail", is("rail", "rail"), "#cfcbc0", wide(0.8, 2.5)),
  line("tram", is("rail", "tram"), "#e3dfd6", wide(0.4, 1.2), 15),
  {
    id: "edge",
    type: "line",
    source: "paper",
    filter: is("edge"),
    layout: { "line-join": "round" },
    paint: { "line-color": LAND, "line-width": wide(14, 340), "line-blur": wide(7, 165) },
  },
  line("metro-casing", is("metro"), "#fff", wide(7, 14)),
  line("metro", is("metro"), "#c3cad8", wide(3, 7)),
  {
    id: "station",
    type: "circle",
    source: "base",
    minzoom: 10.5,
    filter: is("label", "station"),
    paint: {
      "circle-radius": wide(2.6, 6),
      "circle-color": "#fff",
      "circle-stroke-color": "#a3adc0",
      "circle-stroke-width": 1.4,
    },
  },
];

export function labels(language: Language): LayerSpecification[] {
  const name: Expression = ["coalesce", ["get", `name_${language}`], ["get", "name"], ""];
  const paint = (colour: string) => ({ "text-color": colour, "text-halo-color": LAND, "text-halo-width": 1.2 });
  const text = { "text-field": name, "text-font": FONT, "text-size": 11 };
  return [
    {
      id: "road-name",
      type: "symbol",
      source: "base",
      minzoom: 14.6,
      filter: is("road", "major", "medium", "minor", "pedestrian"),
      layout: { ...text, "symbol-placement": "line", "text-size": 10.5, "text-padding": 12 },
      paint: { ...paint("#8d9089"), "text-halo-color": "#fff" },
    },
    {
      id: "station-name",
      type: "symbol",
      source: "base",
      minzoom: 11,
      filter: is("label", "station"),
      layout: { ...text, "text-anchor": "top", "text-offset": [0, 0.6], "text-padding": 10 },
      paint: paint("#7f899c"),
    },
    {
      id: "nature-name",
      type: "symbol",
      source: "base",
      minzoom: 13.5,
      filter: is("label", "water", "park"),
      layout: { ...text, "text-max-width": 7 },
      paint: { "text-color": ["match", ["get", "class"], "water", "#5b8ea1", "#6b8c61"] },
    },
    {
      id: "district-name",
      type: "symbol",
      source: "base",
      maxzoom: 16.5,
      filter: is("label", "district", "neighbourhood"),
      layout: { ...text, "text-transform": "uppercase", "text-letter-spacing": 0.16, "text-padding": 20 },
      paint: paint("#94978e"),
    },
  ];
}
