import type { UseQueryResult } from "@tanstack/react-query";
import { explain } from "../api/client";
import { useWords } from "../i18n/language";
import { Spinner } from "../ui/Spinner";

/** Stands in for advice that is still being worked out, or could not be. */
export function Waiting({ query, label }: { query: UseQueryResult<{ state: string }>; label: string }) {
  const t = useWords();
  if (query.isError || query.data?.state === "failed") {
    return (
      <p className="faint" role="alert">
        {query.isError ? explain(query.error, t) : t.advice.failed}{" "}
        <button className="link" onClick={() => void query.refetch()}>
          {t.retry}
        </button>
      </p>
    );
  }
  return (
    <p className="faint waiting">
      <Spinner size={14} /> {label}
    </p>
  );
}
