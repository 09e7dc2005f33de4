import { useMutation, useQuery } from "@tanstack/react-query";
import { Eye, Lock } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import type { SectionProps } from "../editor/sections";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { MAX_TITLE } from "../sharing/TitleField";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure, Notice } from "../ui/Notice";
import "./library.css";
import { useLibraryWords } from "./words";

const PATH = "/api/v1/trips/{id}/publication/";

export default function PublishDialog({ trip, state, onClose }: SectionProps) {
  const [t, w] = [useWords(), useLibraryWords()];
  const [params, queryKey] = [{ path: { id: trip.id } }, ["publication", trip.id]];
  const { data, error, refetch } = useQuery({ queryKey, queryFn: () => answer(api.GET(PATH, { params })), gcTime: 0 });
  const [typed, setTyped] = useState<string>();
  const entries = data?.entries ?? [];
  const title = typed ?? entries[0]?.title ?? "";
  const change = useMutation({
    mutationFn: (wanted: "publish" | "withdraw") =>
      answer(wanted === "publish" ? api.PUT(PATH, { params, body: { title } }) : api.DELETE(PATH, { params })),
    onSuccess: (publication) => queryClient.setQueryData(queryKey, publication),
  });
  const waiting = !data || change.isPending || state.pending.length > 0;

  return (
    <Dialog title={w.publishTitle} onClose={onClose}>
      <Form className="stack" onSend={() => change.mutate("publish")}>
        <p>{w.aboutPublishing}</p>
        <ul className="library-parts">
          <li>
            <Eye size={17} /> <strong>{w.shown}</strong> <span>{w.shownParts}</span>
          </li>
          <li>
            <Lock size={17} /> <strong>{w.kept}</strong> <span>{w.keptParts}</span>
          </li>
        </ul>
        <label className="field">
          <span>{w.title}</span>
          <input className="input" maxLength={MAX_TITLE} value={title} onChange={(e) => setTyped(e.target.value)} />
        </label>
        {data && entries.length > 0 && (
          <Notice tone={data.hidden ? "warning" : "info"} role="status">
            <p>{data.hidden ? w.hidden : data.behind ? w.behind : w.published}</p>
            {!data.hidden &&
              entries.map(({ id, city }) => (
                <Link key={id} href={`/library/${id}/`} className="link">
                  {w.view(nameOf(city, t))}
                </Link>
              ))}
          </Notice>
        )}
        {change.data?.entries.length === 0 && (
          <Notice tone="info" role="status">
            {w.withdrawn}
          </Notice>
        )}
        {error && <Failure error={error} retry={refetch} />}
        {change.error && <Failure error={change.error} />}
        <div className="row end">
          {entries.length > 0 && (
            <button
              type="button"
              className="button danger"
              disabled={waiting}
              onClick={() => change.mutate("withdraw")}
            >
              {w.withdraw}
            </button>
          )}
          <button className="button primary" disabled={waiting}>
            {entries.length > 0 ? w.update : w.publish}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
