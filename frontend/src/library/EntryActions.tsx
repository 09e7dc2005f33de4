import { useState } from "react";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useArrival } from "../sharing/useArrival";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import type { Entry } from "./entries";
import { useLibraryWords } from "./words";

export function EntryActions({ entry }: { entry: Entry }) {
  const w = useLibraryWords();
  const [, navigate] = useLocation();
  const [start, setStart] = useState("");
  const [withdrawing, setWithdrawing] = useState(false);
  const params = { path: { entry: entry.id } };
  const copy = useArrival(() =>
    answer(api.POST("/api/v1/library/{entry}/copy/", { params, body: { start: start || null } })),
  );
  return (
    <>
      <Form className="library-copy" onSend={copy.mutate}>
        <label className="field">
          <span>{w.firstDay}</span>
          <input type="date" className="input" value={start} onChange={(event) => setStart(event.target.value)} />
        </label>
        <button className="button primary" disabled={copy.isPending}>
          {w.copy}
        </button>
        {entry.mine && (
          <button type="button" className="button danger" onClick={() => setWithdrawing(true)}>
            {w.withdraw}
          </button>
        )}
        <p className="faint">{w.aboutCopy}</p>
      </Form>
      {copy.error && <Failure error={copy.error} />}
      {withdrawing && (
        <ConfirmDialog
          words={{ title: w.withdrawTitle, warning: w.aboutWithdrawing, action: w.withdraw }}
          request={() => answer(api.DELETE("/api/v1/library/{entry}/", { params }))}
          onClose={() => setWithdrawing(false)}
          onDone={() => navigate("/library/", { replace: true })}
        />
      )}
    </>
  );
}
