import { useEffect, useSyncExternalStore } from "react";
import { RequestError } from "../api/client";
import { usePreferences } from "../preferences/store";
import { isPlanning } from "./changes";
import { storeFor } from "./stores";
import type { TripState, TripStore } from "./TripStore";

/** How soon to ask again, or null where nothing is awaited. */
function pollDelay({ trip, offline, loadError }: TripState): number | null {
  if (offline || (loadError instanceof RequestError && loadError.passing)) return 2000;
  if (!trip || loadError) return null;
  if (isPlanning(trip)) return 250;
  return trip.plan?.days.some((day) => day.narration.pending) ? 1500 : null;
}

/** A trip that keeps itself current: while work on it is pending, and whenever the traveller comes back to it. */
export function useTrip(id: string): [TripState, TripStore] {
  const store = storeFor(id);
  const state = useSyncExternalStore(store.subscribe, () => store.state);
  // The server words findings and chips in the language asked for.
  const { language } = usePreferences();

  useEffect(() => {
    const delay = pollDelay(state);
    if (delay === null) return;
    const timer = setTimeout(() => void store.refresh(), delay);
    return () => clearTimeout(timer);
  }, [state, store]);

  useEffect(() => {
    const refresh = () => void (document.hidden || store.refresh());
    const listening = new AbortController();
    for (const event of ["focus", "online", "offline", "visibilitychange"]) {
      window.addEventListener(event, refresh, { signal: listening.signal });
    }
    void store.refresh();
    return () => listening.abort();
  }, [store, language]);

  return [state, store];
}
