import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { Trip } from "../api/types";
import { preferences } from "../preferences/store";

const SOON_MS = 700;
const AT_LEAST_EVERY_MS = 20_000;
const NOW_AND_THEN_MS = 5 * 60_000;
// Further ahead there is no forecast and no proposal, whatever the stops are.
const WATCHED_MS = 32 * 24 * 3_600_000;

/** The forecast and any proposal. Every day's heading shares this one request. */
export function useOutlook({ id, revision, touches, brief }: Trip) {
  const [now] = useState(Date.now);
  const near = brief.start !== null && Date.parse(brief.start) < now + WATCHED_MS;
  return useQuery({
    queryKey: ["outlook", id, near ? [revision, touches] : [brief.start, brief.days], preferences().language],
    queryFn: () => answer(api.GET("/api/v1/trips/{id}/outlook/", { params: { path: { id } } })),
    refetchInterval: ({ state }) => {
      if (!state.data?.pending || state.error) return NOW_AND_THEN_MS;
      // A recheck usually takes a moment. With no worker to do it, asking often is of no use.
      return Math.min(SOON_MS * 1.3 ** state.dataUpdateCount, AT_LEAST_EVERY_MS);
    },
    refetchOnWindowFocus: true,
    staleTime: SOON_MS,
    placeholderData: keepPreviousData,
  });
}
