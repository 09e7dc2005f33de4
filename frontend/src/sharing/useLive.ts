import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { answer, api, RequestError } from "../api/client";
import { queryClient } from "../api/queries";
import type { Trip } from "../api/types";
import type { TripStore } from "../saving/TripStore";
import { inTrip } from "./queries";

const LIVELY_MS = 600;
const SLOW_MS = 3000;
const IDLE_AFTER_MS = 5 * 60_000;
// A connection that has silently died must not hold up the next question for long.
const PATIENCE = { timeout: 5000 };

/** Shows other people's changes as they make them, and gives the names of those who have the trip open. */
export function useLive(trip: Trip, store: TripStore, together: boolean): readonly string[] {
  const { id, revision, touches } = trip;
  const changedAt = useRef(0);
  const reading = useRef(false);

  // A hidden tab does not ask.
  const { data, error, dataUpdatedAt } = useQuery({
    queryKey: ["pulse", id],
    queryFn: () => answer(api.GET("/api/v1/trips/{id}/pulse/", { ...inTrip(id), ...PATIENCE })),
    enabled: together,
    retry: false,
    staleTime: 0,
    gcTime: 0,
    refetchInterval({ state }) {
      const idle = !state.data?.here.length && Date.now() - changedAt.current > IDLE_AFTER_MS;
      return state.error || idle ? SLOW_MS : LIVELY_MS;
    },
  });

  const shutOut = error instanceof RequestError && error.status === 404;
  const behind = data !== undefined && (data.revision > revision || data.touches > touches);
  useEffect(() => {
    // A second reading would discard the first, so on a slow line none would ever finish.
    if (!(behind || shutOut) || reading.current) return;
    reading.current = true;
    void store.refresh().finally(() => (reading.current = false));
  }, [behind, shutOut, dataUpdatedAt, store]);

  useEffect(() => {
    changedAt.current = Date.now();
  }, [revision, touches]);

  const seen = useRef(touches);
  useEffect(() => {
    if (seen.current !== touches) void queryClient.invalidateQueries({ queryKey: ["trip", id] });
    seen.current = touches;
  }, [id, touches]);

  return together && !error ? (data?.here ?? []) : [];
}
