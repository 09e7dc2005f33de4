import { useMutation } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import { answer, api } from "../api/client";
import { upload } from "../exchange/upload";
import { useWords } from "../i18n/language";
import { Failure, Notice } from "../ui/Notice";
import { useProfileWords } from "./words";

const MOST_NAMED = 20;

export function Reviews({ onImported }: { onImported: () => unknown }) {
  const { language, locale } = useWords();
  const w = useProfileWords();
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, data, error, isPending } = useMutation({
    async mutationFn(file: File) {
      const { query, content } = upload(file, language);
      return answer(api.POST("/api/v1/profile/reviews/", { params: { query }, ...content }));
    },
    onSuccess: () => void onImported(),
  });
  const named = (names: readonly string[]) =>
    new Intl.ListFormat(locale, { type: "unit" }).format(names.slice(0, MOST_NAMED)) +
    (names.length > MOST_NAMED ? "…" : "");
  return (
    <>
      <textarea
        className="input"
        rows={4}
        aria-label={w.paste}
        placeholder={w.example}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="row wrap">
        <button
          className="button primary"
          disabled={isPending || !text.trim()}
          onClick={() =>
            // What was left out stays in the box, to be put right.
            mutate(new File([text], w.pasted), { onSuccess: ({ unrated }) => unrated.length === 0 && setText("") })
          }
        >
          {isPending ? w.reading : w.learnFrom}
        </button>
        <button className="button" disabled={isPending} onClick={() => picker.current?.click()}>
          <FileUp size={16} /> {w.chooseFile}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".json,.geojson,.zip,.csv,.tsv,.xlsx,.txt"
          onChange={({ target }) => {
            if (target.files?.[0]) mutate(target.files[0]);
            target.value = "";
          }}
        />
      </div>
      {error && <Failure error={error} />}
      {data && (
        <Notice tone="info" role="status">
          <p>{w.linked(data.linked)}</p>
          {data.unlinked.length > 0 && <p>{w.unlinked(data.unlinked.length, named(data.unlinked))}</p>}
          {data.unrated.length > 0 && <p>{w.unrated(named(data.unrated))}</p>}
        </Notice>
      )}
    </>
  );
}
