import { useMutation } from "@tanstack/react-query";
import { ArrowRight, CornerDownRight, LoaderCircle } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useCities } from "../api/queries";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { storeFor } from "../saving/stores";
import { Failure, Notice } from "../ui/Notice";
import { examples } from "./examples";

const CITIES_NAMED = 20;

export function RequestBox() {
  const t = useWords();
  const [, navigate] = useLocation();
  const cities = useCities();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const create = useMutation({
    mutationFn: (text: string) => answer(api.POST("/api/v1/trips/", { body: { text } })),
    onSuccess: (trip) => storeFor(trip.id).accept(trip),
  });
  const names = cities.data?.map((city) => nameOf(city, t)) ?? [];

  function plan(request: string) {
    if (!request.trim()) return box.current?.focus();
    if (create.isPending) return;
    void import("../editor/TripPage").catch(() => {}); // A head start; the router reports a failure.
    create.mutate(request, { onSuccess: (trip) => navigate(`/trips/${trip.id}/`) });
  }

  function onKeyDown(event: KeyboardEvent) {
    // Enter also picks a word in a Chinese input method; Safari marks that only by key code 229.
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    plan(text);
  }

  return (
    <div className="stack">
      <form
        className="request"
        onSubmit={(event) => {
          event.preventDefault();
          plan(text);
        }}
      >
        <textarea
          ref={box}
          rows={2}
          enterKeyHint="go"
          aria-label={t.home.label}
          placeholder={t.home.placeholder}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <p className="faint">{t.home.hint}</p>
        <button className="button primary">
          {t.home.submit}
          {create.isPending ? <LoaderCircle size={17} className="spin" /> : <ArrowRight size={17} />}
        </button>
      </form>
      {create.error && <Failure error={create.error} />}
      {cities.error && !create.error && <Failure error={cities.error} retry={cities.refetch} />}
      {cities.data?.length === 0 && (
        <Notice tone="info">
          <p>
            {t.home.noCities} <code>tripwright import osm FILE --city NAME</code>
          </p>
        </Notice>
      )}
      <ul className="examples" aria-label={t.home.examples}>
        {examples(cities.data ?? [], t.language).map((example) => (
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
      {names.length > 0 && (
        <p className="faint cities">
          {t.home.cities(names.slice(0, CITIES_NAMED), Math.max(names.length - CITIES_NAMED, 0))}
        </p>
      )}
    </div>
  );
}
