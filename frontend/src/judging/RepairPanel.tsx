import { useMutation, useQuery } from "@tanstack/react-query";
import { ArrowRight, Wrench } from "lucide-react";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { Failure, Notice } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import type { JudgedStop, Submission } from "./types";
import { useOwnWords } from "./words";

const POLL_MS = 400;

export function RepairPanel({ given, unknown }: { given: Submission; unknown: JudgedStop[] }) {
  const w = useOwnWords();
  const start = useMutation({ mutationFn: () => answer(api.POST("/api/v1/check/repair/", { body: given })) });
  const id = start.data?.trip ?? "";
  const followed = useQuery({
    queryKey: ["repair", id],
    queryFn: () => answer(api.GET("/api/v1/trips/{id}/check/", { params: { path: { id } } })),
    enabled: id !== "",
    refetchInterval: (query) => query.state.data?.state === "pending" && POLL_MS,
  });
  const repair = followed.data;

  if (repair?.state === "done") {
    return (
      <section className="repair-card stack" role="status">
        <h2>{w.repaired}</h2>
        <p>{w.kept(repair.kept, repair.stops)}</p>
        <ul>
          {repair.changes.map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
          {unknown.length > 0 && <li>{`${w.leftOut} ${unknown.map((stop) => stop.written).join(", ")}`}</li>}
          {repair.changes.length + unknown.length === 0 && <li>{w.unchanged}</li>}
        </ul>
        {repair.errors.map(({ message }) => (
          <Notice key={message} tone="error">
            {message}
          </Notice>
        ))}
        <div className="row">
          <Link href={`/trips/${id}/`} className="button primary">
            {w.open}
            <ArrowRight size={16} />
          </Link>
        </div>
      </section>
    );
  }

  const error = start.error ?? followed.error;
  const busy = start.isPending || (id !== "" && !error && repair?.state !== "failed");
  return (
    <section className="repair-card stack">
      <div className="row wrap spread">
        <p>{w.repairAbout}</p>
        <button className="button primary" onClick={() => !busy && start.mutate()}>
          {busy ? <Spinner /> : <Wrench size={16} />}
          {busy ? w.repairing : w.repair}
        </button>
      </div>
      {error && <Failure error={error} />}
      {repair?.error && (
        <Notice tone="error" role="alert">
          {repair.error}
        </Notice>
      )}
    </section>
  );
}
