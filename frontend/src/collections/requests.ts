import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import type { components } from "../api/schema";

export type Collection = components["schemas"]["ShownCollection"];
export type Clipping = Collection["clippings"][number];

export const at = (id: string) => ({ params: { path: { id } } });
export const keyOf = (id: string) => ["collections", id];
export const read = (id: string) => answer(api.GET("/api/v1/collections/{id}/", at(id)));

export function useCollections() {
  return useQuery({ queryKey: ["collections"], queryFn: () => answer(api.GET("/api/v1/collections/")), staleTime: 0 });
}

export function keep(collection: Collection) {
  queryClient.setQueryData(keyOf(collection.id), collection);
}

export const recommended = ({ clippings }: Collection) =>
  clippings.flatMap(({ place, tip, avoid }) => (place && !avoid ? [{ place, tip }] : []));

/** Puts its places among a trip's ideas, each with its tip as the note. `prefix` is that of its city in the trip. */
export function addTo(trip: string, collection: Collection, planAround: boolean, prefix = "") {
  const ideas = recommended(collection).map(({ place, tip }) => ({ place: prefix + place.id, note: tip }));
  const body = { ideas, plan_around: planAround };
  return answer(api.POST("/api/v1/trips/{id}/saved-places/", { ...at(trip), body }));
}
