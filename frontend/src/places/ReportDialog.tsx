import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { components } from "../api/schema";
import type { Place } from "../api/types";
import { useEditor } from "../editor/context";
import { nameOf } from "../i18n/format";
import { useWords, wordsIn } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";

type Kind = components["schemas"]["PlaceReport"]["kind"];

const MAX_TEXT = 1000;

const useOwnWords = wordsIn({
  en: {
    title: (name: string) => `Report a problem with ${name}`,
    what: "What is wrong?",
    kinds: {
      hours: "The hours are wrong",
      closed: "It is closed",
      price: "The price is wrong",
      position: "It is somewhere else",
      duplicate: "It is listed twice",
      other: "Something else",
    } satisfies Record<Kind, string>,
    details: "What did you find?",
    seen: "The people who look after this site’s places will read it. They do not see your name or your trip.",
    send: "Send report",
    thanks: "Thank you. Once the place is corrected, your trip is checked against the new facts.",
    done: "Done",
  },
  zh: {
    title: (name) => `反馈${name}的问题`,
    what: "哪里有误？",
    kinds: {
      hours: "开放时间有误",
      closed: "已关闭",
      price: "价格有误",
      position: "位置不对",
      duplicate: "重复收录",
      other: "其他问题",
    },
    details: "实际情况是怎样的？",
    seen: "本站的地点维护人员会看到这条反馈，但看不到你的姓名和行程。",
    send: "提交反馈",
    thanks: "谢谢！地点信息更正后，你的行程会按新信息重新核对。",
    done: "完成",
  },
});

export default function ReportDialog({ place, onClose }: { place: Place; onClose: () => void }) {
  const t = useWords();
  const w = useOwnWords();
  const { trip } = useEditor();
  const [kind, setKind] = useState<Kind>("hours");
  const [text, setText] = useState("");
  const report = useMutation({
    mutationFn() {
      const body = { place: place.id, kind, text };
      return answer(api.POST("/api/v1/cities/{id}/reports/", { params: { path: { id: trip.city.id } }, body }));
    },
  });

  return (
    <Dialog title={w.title(nameOf(place, t))} onClose={onClose}>
      <Form className="stack" onSend={() => (report.isSuccess ? onClose() : report.mutate())}>
        {!report.isSuccess && (
          <>
            <label className="field">
              <span>{w.what}</span>
              <select className="input" data-autofocus value={kind} onChange={(e) => setKind(e.target.value as Kind)}>
                {Object.entries(w.kinds).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            <label className="field">
              <span>{w.details}</span>
              <textarea
                className="input"
                rows={3}
                maxLength={MAX_TEXT}
                required={kind === "other"}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            </label>
          </>
        )}
        <p role="status">{report.isSuccess ? w.thanks : w.seen}</p>
        {report.error && <Failure error={report.error} />}
        <div className="row end">
          <button className="button primary" disabled={report.isPending}>
            {report.isSuccess ? w.done : w.send}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
