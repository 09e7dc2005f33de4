import type { Trip } from "../api/types";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import type { TripStore } from "../saving/TripStore";
import { Notice } from "../ui/Notice";
import { Steps } from "../ui/Steps";

const STAGES = ["ranking", "clustering", "ordering", "improving"] as const;

export function Progress({ trip }: { trip: Trip }) {
  const t = useWords();
  const current = STAGES.findIndex((stage) => stage === trip.job?.stage);
  return (
    <div className="progress">
      <div className="progress-card">
        <h2>{t.job.title(nameOf(trip.city, t))}</h2>
        <progress aria-label={t.job.label} value={Math.max(trip.job?.progress ?? 0, 0.04)} />
        <Steps labels={STAGES.map((stage) => t.job.stages[stage])} current={current} />
        {trip.job?.state === "queued" && <p className="faint">{t.job.queued}</p>}
      </div>
      <Placeholder />
    </div>
  );
}

export function Placeholder() {
  return [0, 1, 2, 3].map((row) => <div key={row} className="skeleton" style={{ animationDelay: `${row * 0.15}s` }} />);
}

export function JobFailure({ trip, store }: { trip: Trip; store: TripStore }) {
  const t = useWords();
  if (trip.job?.state !== "failed") return null;
  return (
    <div className="job-failure">
      <Notice tone="error" role="alert">
        <b>{t.job.failed}</b>
        <p>{trip.job.error}</p>
        <p>{trip.plan ? t.job.keptPlan : t.job.changeWishes}</p>
        {trip.role !== "viewer" && (
          <button className="link" onClick={() => store.submit({ kind: "replan" })}>
            {t.retry}
          </button>
        )}
      </Notice>
    </div>
  );
}
