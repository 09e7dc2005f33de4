import { keepPreviousData, QueryCache, QueryClient, useQuery } from "@tanstack/react-query";
import { answer, api, RequestError } from "./client";
import type { PlaceKind } from "./types";

const ASK_AGAIN_MS = 3000;

export const queryClient = new QueryClient({
  // What the server was away for is asked again for as long as the page shows it. A provider's failure is an answer.
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (!(error instanceof RequestError && error.passing)) return;
      if (error.problem && error.problem.code !== "unavailable") return;
      const failed = { queryKey, exact: true, type: "active", fetchStatus: "idle" } as const;
      setTimeout(
        () => void queryClient.refetchQueries({ ...failed, predicate: ({ state }) => state.status === "error" }),
        ASK_AGAIN_MS,
      );
    },
  }),
  defaultOptions: {
    // "always": a server on this machine is reachable even when the browser says that it is offline.
    queries: {
      networkMode: "always",
      staleTime: 60_000,
      retry: (failures, error) => failures < 2 && error instanceof RequestError && error.passing,
    },
    mutations: { networkMode: "always" },
  },
});

export function useAccount() {
  return useQuery({ queryKey: ["account"], queryFn: () => answer(api.GET("/api/v1/account/")) });
}

export function useTrips() {
  return useQuery({ queryKey: ["trips"], queryFn: () => answer(api.GET("/api/v1/trips/")), staleTime: 0 });
}

export function useCities() {
  return useQuery({ queryKey: ["cities"], queryFn: () => answer(api.GET("/api/v1/cities/")) });
}

export function useCategories() {
  return useQuery({
    queryKey: ["categories"],
    queryFn: () => answer(api.GET("/api/v1/categories/")),
    staleTime: Infinity,
  });
}

interface PlaceQuery {
  q?: string;
  kind?: PlaceKind;
  bbox?: string;
  limit: number;
}

/** The last results stay while new ones load, so that lists and dots do not blink. */
/** `prefix` gives the places the ids that they have on a tour. */
export function usePlaces({ id, prefix = "" }: { id: string; prefix?: string }, query: PlaceQuery, enabled = true) {
  return useQuery({
    queryKey: ["places", id, prefix, query],
    async queryFn() {
      const found = await answer(api.GET("/api/v1/cities/{id}/places/", { params: { path: { id }, query } }));
      return found.map((place) => ({ ...place, id: prefix + place.id }));
    },
    placeholderData: keepPreviousData,
    enabled,
  });
}
