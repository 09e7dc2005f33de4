import type { MethodResponse } from "openapi-fetch";
import type { api } from "../api/client";
import type { Words } from "../i18n/en";
import { nameOf } from "../i18n/format";
import type { useLibraryWords } from "./words";

export type Entry = MethodResponse<typeof api, "get", "/api/v1/library/{entry}/">;
export type EntryStop = Entry["days"][number][number];

/** The best known sights, which tell untitled routes apart. */
export function highlights(entry: Entry, count: number, t: Words): string {
  const sights = entry.days.flat().filter((stop) => !stop.food);
  const names = sights.sort((a, b) => b.prominence - a.prominence).map((stop) => nameOf(stop, t));
  return [...new Set(names)].slice(0, count).join(t.language === "zh" ? "、" : ", ");
}

export function titleOf(entry: Entry, t: Words, w: ReturnType<typeof useLibraryWords>): string {
  return entry.title || w.untitled(entry.days.length, nameOf(entry.city, t));
}

export function factsOf(entry: Entry, t: Words, w: ReturnType<typeof useLibraryWords>): string {
  return [nameOf(entry.city, t), t.units.days(entry.days.length), w.stops(entry.days.flat().length)].join(" · ");
}
