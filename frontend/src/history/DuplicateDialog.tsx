import { useState } from "react";
import { answer, api } from "../api/client";
import type { SectionProps } from "../editor/sections";
import { inTrip } from "../sharing/queries";
import { MAX_TITLE, TitleField } from "../sharing/TitleField";
import { useArrival } from "../sharing/useArrival";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { useHistoryWords } from "./words";

export default function DuplicateDialog({ trip, state, onClose }: SectionProps) {
  const w = useHistoryWords();
  const [title, setTitle] = useState([...w.copyOf(trip.title)].slice(0, MAX_TITLE).join(""));
  const duplicate = useArrival(() =>
    answer(api.POST("/api/v1/trips/{id}/duplicate/", { ...inTrip(trip.id), body: { title } })),
  );
  return (
    <Dialog title={w.duplicate} onClose={onClose}>
      <Form className="stack" onSend={duplicate.mutate}>
        <p>{w.aboutDuplicate}</p>
        <TitleField value={title} onChange={setTitle} />
        {duplicate.error && <Failure error={duplicate.error} />}
        <div className="row end">
          <button className="button primary" disabled={duplicate.isPending || state.pending.length > 0}>
            {w.duplicateDo}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
