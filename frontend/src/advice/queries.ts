import { keepPreviousData, type QueryKey, useMutation, useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import type { Finding, Trip } from "../api/types";
import { preferences } from "../preferences/store";

const POLL_MS = 400;

const pathOf = ({ id }: Trip) => ({ params: { path: { id } } });

/** A curator's change alters the findings and not the revision, so both say what advice is about. */
const stateOf = ({ id, revision, plan }: Trip) => [
  id,
  revision,
  preferences().language,
  plan?.findings.map(({ message }) => message),
];

function whilePending({ state }: { state: { status: string; data?: { state: string } } }) {
  return state.status === "success" && state.data?.state === "pending" && POLL_MS;
}

export function breaksWish({ severity, constraint }: Finding): boolean {
  return severity === "error" && constraint !== null;
}

/** The last answer stays while the next loads, so that the days below do not jump with each edit. */
export function useConflict(trip: Trip) {
  return useQuery({
    queryKey: ["advice", "conflict", ...stateOf(trip)],
    queryFn: () => answer(api.GET("/api/v1/trips/{id}/conflict/", pathOf(trip))),
    refetchInterval: whilePending,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function useAlternatives(trip: Trip) {
  return useQuery({
    queryKey: ["advice", "alternatives", ...stateOf(trip)],
    queryFn: () => answer(api.GET("/api/v1/trips/{id}/alternatives/", pathOf(trip))),
    refetchInterval: whilePending,
    staleTime: 0,
  });
}

/** Every finding on the page shares this one request. A busy server may skip it, until the traveller `insist`s. */
export function useRemedies(trip: Trip, enabled: boolean) {
  const queryKey = ["advice", "remedies", ...stateOf(trip)];
  const ask = (optional: boolean) =>
    answer(api.GET("/api/v1/trips/{id}/remedies/", { params: { ...pathOf(trip).params, query: { optional } } }));
  const { data } = useQuery({ queryKey, queryFn: () => ask(true), enabled });
  const insist = useMutation({
    mutationFn: async (key: QueryKey) => queryClient.setQueryData(key, await ask(false)),
  });
  return { data, insist: () => insist.mutate(queryKey), insisting: insist.isPending };
}
