import { useMutation } from "@tanstack/react-query";
import { ArrowRight, CornerDownRight } from "lucide-react";
import { lazy, Suspense, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation } from "wouter";
import { answer, api, RequestError } from "../api/client";
import { useCities } from "../api/queries";
import { sends } from "../chat/keys";
import type { Question } from "../chat/queries";
import { type Awaited, awaited, keepAwaited } from "../fetching/awaited";
import { useFetching } from "../fetching/useFetching";
import { nameOf } from "../i18n/format";
import { useWords, wordsIn } from "../i18n/language";
import { usePictures } from "../pictures/usePictures";
import { storeFor } from "../saving/stores";
import { Form } from "../ui/Form";
import { Failure, Notice } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import { examples } from "./examples";

const Asking = lazy(() => import("../chat/Asking"));

const CITIES_NAMED = 20;
/** Far past the server's limit, so that it names that limit without being sent a megabyte. */
const MOST_SENT = 10_000;

const useOwnWords = wordsIn({
  en: { empty: "Say where you would like to go, or try one of the examples." },
  zh: { empty: "先说说想去哪里，或者试试下面的例子。" },
});

export function RequestBox() {
  const t = useWords();
  const w = useOwnWords();
  const [, navigate] = useLocation();
  const cities = useCities();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => awaited()?.text ?? "");
  const [asked, setAsked] = useState<Question | null>(null);
  const [empty, setEmpty] = useState(false);
  const pictures = usePictures();
  const fetching = useFetching();
  const create = useMutation({
    mutationFn: (body: Awaited) =>
      fetching
        .through(
          (fetches) => answer(api.POST("/api/v1/trips/", { body: { ...body, hints: pictures.hints, fetches } })),
          () => keepAwaited(body),
        )
        .finally(() => keepAwaited(null)),
    async onSuccess(trip) {
      storeFor(trip.id).accept(trip);
      await pictures.clear(trip.id);
    },
    onError(error) {
      const question = error instanceof RequestError && error.problem?.question;
      setAsked(question || null);
    },
  });
  const busy = create.isPending || pictures.busy;
  // With no city named, the question says all that the error would.
  const onlyAsks = asked && create.error instanceof RequestError && create.error.problem?.code === "no_city";
  const names = cities.data?.map((city) => nameOf(city, t)) ?? [];

  function plan(request: string, answers: Record<string, string> = {}) {
    if (busy) return;
    const nothing = !request.trim() && pictures.hints.length === 0;
    setEmpty(nothing);
    if (nothing) return box.current?.focus();
    void import("../editor/TripPage").catch(() => {}); // A head start; the router reports a failure.
    create.mutate(
      { text: request.slice(0, MOST_SENT), answers },
      { onSuccess: (trip) => navigate(`/trips/${trip.id}/`) },
    );
  }

  const resume = useEffectEvent(() => {
    const request = awaited();
    if (request) create.mutate(request, { onSuccess: (trip) => navigate(`/trips/${trip.id}/`) });
  });
  useEffect(() => resume(), []);

  return (
    <div className="stack">
      <Form
        className="request"
        onDrop={(event) => pictures.onDrop(event)}
        onDragOver={(event) => event.preventDefault()}
        onSend={() => plan(text)}
      >
        <textarea
          ref={box}
          rows={2}
          enterKeyHint="go"
          aria-label={t.home.label}
          placeholder={t.home.placeholder}
          value={text}
          onPaste={(event) => pictures.onPaste(event)}
          onChange={(event) => {
            setText(event.target.value);
            setEmpty(false);
          }}
          onKeyDown={(event) => {
            if (!sends(event)) return;
            event.preventDefault();
            plan(text);
          }}
        />
        <p className="faint">{t.home.hint}</p>
        <div className="row">
          {pictures.button}
          <button className="button primary">
            {t.home.submit}
            {busy ? <Spinner size={17} /> : <ArrowRight size={17} />}
          </button>
        </div>
      </Form>
      {pictures.tray}
      {fetching.card}
      {empty && (
        <Notice tone="info" role="alert">
          <p>{w.empty}</p>
        </Notice>
      )}
      {create.error && !onlyAsks && !empty && <Failure error={create.error} />}
      <div className={asked ? undefined : "visually-hidden"} aria-live="polite">
        {asked && !fetching.card && (
          <Suspense>
            <Asking question={asked} busy={busy} onAnswer={(value) => plan(text, { [asked.id]: value })} />
          </Suspense>
        )}
      </div>
      {cities.error && !create.error && <Failure error={cities.error} retry={cities.refetch} />}
      {cities.data?.length === 0 && (
        <Notice tone="info">
          <p>
            {t.home.noCities} <code>tripwright import osm FILE --city NAME</code>
          </p>
        </Notice>
      )}
      <ul className="examples" aria-label={t.home.examples}>
        {(fetching.card ? [] : examples(cities.data ?? [], t.language)).map((example) => (
          <li key={example.text}>
            <button
              lang={example.lang}
              onClick={() => {
                setText(example.text);
                plan(example.text);
              }}
            >
              <CornerDownRight size={14} /> {example.text}
            </button>
          </li>
        ))}
      </ul>
      {names.length > 0 && !fetching.card && (
        <p className="faint cities">
          {t.home.cities(names.slice(0, CITIES_NAMED), Math.max(names.length - CITIES_NAMED, 0))}
        </p>
      )}
    </div>
  );
}
