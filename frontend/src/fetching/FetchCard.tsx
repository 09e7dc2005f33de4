import { Steps } from "../ui/Steps";
import "./fetching.css";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { answer, api, RequestError } from "../api/client";
import Asking from "../chat/Asking";
import { Failure } from "../ui/Notice";
import type { Wait } from "./useFetching";
import { useFetchWords } from "./words";

const POLL_MS = 600;
const STEPS = ["finding", "places", "streets", "transit", "articles", "storing"] as const;
/** The step that each of the server's stages belongs to, and how much of the wait is usually over by then. */
const STAGES = {
  finding: [0, 0.04],
  waiting: [1, 0.08],
  places: [1, 0.12],
  streets: [2, 0.32],
  transit: [3, 0.52],
  map: [3, 0.58],
  reading: [3, 0.68],
  articles: [4, 0.82],
  storing: [5, 0.94],
} as const;

export default function FetchCard({ wait }: { wait: Wait }) {
  const w = useFetchWords();
  const client = useQueryClient();
  const { id } = wait;
  const params = { path: { id } };
  const { data: fetch, error } = useQuery({
    queryKey: ["fetch", id],
    queryFn: () => answer(api.GET("/api/v1/fetches/{id}/", { params })),
    refetchInterval: ({ state }) => ["queued", "running", undefined].includes(state.data?.state) && POLL_MS,
    refetchIntervalInBackground: true,
  });
  const choosing = useMutation({
    mutationFn: (choice: string) => answer(api.POST("/api/v1/fetches/{id}/", { params, body: { choice } })),
    onSuccess(chosen) {
      client.setQueryData(["fetch", chosen.id], chosen);
      wait.follow(chosen.id);
    },
  });
  // A trip goes on without a home that is ambiguous.
  const ended = fetch?.state === "done" || fetch?.state === "failed" || (fetch?.state === "asking" && !fetch.whole);

  useEffect(() => {
    if (!ended) return;
    void client.invalidateQueries({ queryKey: ["cities"] });
    wait.resolve(id);
  }, [client, ended, id, wait]);

  const card = useRef<HTMLElement>(null);
  const [step, share] = fetch?.state === "done" ? [STEPS.length, 1] : STAGES[fetch?.stage ?? "finding"];
  const brief = !fetch?.whole || fetch.stage === "finding";
  const failure = choosing.error ?? error;

  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [brief, fetch?.state]);

  return (
    <section ref={card} className="fetch-card" aria-label={w.label}>
      {fetch?.question && !ended ? (
        <div aria-live="polite">
          <Asking question={fetch.question} busy={choosing.isPending} onAnswer={(value) => choosing.mutate(value)} />
        </div>
      ) : (
        <>
          <h2 aria-live="polite">{fetch ? (brief ? w.finding : w.title)(fetch.name) : w.steps.finding}</h2>
          {!brief && <p>{w.why}</p>}
          <progress aria-label={w.label} value={share} />
          {!brief && (
            <Steps
              labels={STEPS.map((name, index) =>
                index === step && fetch.stage === "waiting" ? w.waiting : w.steps[name],
              )}
              current={step}
            />
          )}
        </>
      )}
      {failure && <Failure error={failure} />}
      <footer>
        <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer noopener">
          {w.contributors}
        </a>
        <button
          type="button"
          className="link"
          onClick={() => wait.reject(new RequestError(400, { code: "stopped_waiting", message: w.stopped }))}
        >
          {w.stop}
        </button>
      </footer>
    </section>
  );
}
