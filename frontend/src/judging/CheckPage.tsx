import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { useCities } from "../api/queries";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import { Spinner } from "../ui/Spinner";
import "./judging.css";
import { Report } from "./Report";
import type { Submission } from "./types";
import { useOwnWords } from "./words";

export default function CheckPage() {
  const t = useWords();
  const w = useOwnWords();
  const cities = useCities().data ?? [];
  const [given, setGiven] = useState<Submission>({ text: "", city: null, start: null, request: "" });
  const change = (part: Partial<Submission>) => setGiven({ ...given, ...part });
  const check = useMutation({ mutationFn: (body: Submission) => answer(api.POST("/api/v1/check/", { body })) });

  return (
    <Page title={w.title}>
      <div className="judging stack">
        <PageTitle title={w.title} about={check.data ? undefined : w.about} />
        {check.data ? (
          <Report verdict={check.data} given={check.variables} onEdit={check.reset} />
        ) : (
          <Form className="stack" busy={check.isPending} onSend={() => check.mutate(given)}>
            <label className="field">
              <span>{w.itinerary}</span>
              <textarea
                className="input"
                rows={13}
                required
                placeholder={w.placeholder}
                value={given.text}
                onChange={(event) => change({ text: event.target.value })}
              />
            </label>
            <div className="options">
              <label className="field">
                <span>{w.city}</span>
                <select
                  className="input"
                  value={given.city ?? ""}
                  onChange={(event) => change({ city: event.target.value || null })}
                >
                  <option value="">{w.anyCity}</option>
                  {cities.map((city) => (
                    <option key={city.id} value={city.id}>
                      {nameOf(city, t)}
                    </option>
                  ))}
                </select>
              </label>
              <label className="field">
                <span>{w.start}</span>
                <input
                  className="input"
                  type="date"
                  value={given.start ?? ""}
                  onChange={(event) => change({ start: event.target.value || null })}
                />
              </label>
              <label className="field">
                <span>{w.request}</span>
                <input
                  className="input"
                  placeholder={w.requestExample}
                  value={given.request}
                  onChange={(event) => change({ request: event.target.value })}
                />
              </label>
            </div>
            {check.error && <Failure error={check.error} />}
            <div className="row">
              <button className="button primary">
                {check.isPending && <Spinner />}
                {w.check}
              </button>
              {!given.text && cities.some((city) => city.id === "helsinki") && (
                <button type="button" className="button quiet" onClick={() => change({ text: w.example })}>
                  {w.tryExample}
                </button>
              )}
            </div>
          </Form>
        )}
      </div>
    </Page>
  );
}
