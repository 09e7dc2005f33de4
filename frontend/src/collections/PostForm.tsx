import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { City } from "../api/types";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import { type Collection, keep } from "./requests";
import { useCollectionWords } from "./words";
import "./collections.css";

export function PostForm({ cities, onRead }: { cities: readonly City[]; onRead: (collection: Collection) => void }) {
  const [t, w] = [useWords(), useCollectionWords()];
  const [text, setText] = useState("");
  const [chosen, choose] = useState("");
  const city = cities.length === 1 ? cities[0]?.id : chosen;
  const reading = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/collections/", { body: { text, city: city || null } })),
    onSuccess(collection) {
      keep(collection);
      onRead(collection);
    },
  });

  return (
    <Form className="stack post-form" busy={reading.isPending} onSend={() => reading.mutate()}>
      <label className="field">
        <span>{w.paste}</span>
        <textarea
          className="input"
          rows={7}
          placeholder={w.example}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {reading.error && <Failure error={reading.error} />}
      <div className="row end">
        {cities.length > 1 && (
          <select className="input" aria-label={w.city} value={chosen} onChange={(event) => choose(event.target.value)}>
            <option value="">{w.anyCity}</option>
            {cities.map((each) => (
              <option key={each.id} value={each.id}>
                {nameOf(each, t)}
              </option>
            ))}
          </select>
        )}
        <button className="button primary" disabled={!text.trim()}>
          {reading.isPending && <Spinner />} {w.find}
        </button>
      </div>
    </Form>
  );
}
