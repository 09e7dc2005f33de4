import "./about.css";
import { useQuery } from "@tanstack/react-query";
import { Check, ChevronRight, Landmark, Plus } from "lucide-react";
import { type FormEvent, useState } from "react";
import { answer, api } from "../api/client";
import type { Place } from "../api/types";
import { useEditor } from "../editor/context";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Citations } from "./Citations";
import { useStoryWords } from "./words";

const IN_BRIEF = 3;
const MOST_RELATED = 4;
const LONG = ["inscription", "note"];

/** On a tour, the ids of another city's places start with "@city/". */
function useKnowledge(place: Place, q?: string) {
  const { language } = useWords();
  const { trip } = useEditor();
  const [prefix = "", city = trip.city.id] = /^@([^/]+)\//.exec(place.id) ?? [];
  const params = { path: { id: city }, query: { place: place.id.slice(prefix.length), q } };
  const query = useQuery({
    queryKey: ["knowledge", language, params],
    queryFn: () => answer(api.GET("/api/v1/cities/{id}/knowledge/", { params })),
    enabled: q !== "",
  });
  return { ...query, prefix };
}

/** What the city's graph says of a place, the places that it leads to, and a box for questions. */
export default function About({ place }: { place: Place }) {
  const w = useStoryWords();
  const { language } = useWords();
  const { data, prefix } = useKnowledge(place);
  const { plan } = useEditor();
  const [open, setOpen] = useState(false);
  if (!data || (place.kind !== "sight" && data.links.length === 0)) return null;
  const planned = new Set(plan.days.flatMap(({ stops }) => stops.map(({ source_id }) => source_id)));
  const newFirst = (a: Place, b: Place) => Number(planned.has(a.id)) - Number(planned.has(b.id));
  const colon = language === "zh" ? "：" : ": ";
  const brief = data.links.filter(({ relation }, at) => open || (at < IN_BRIEF && !LONG.includes(relation)));

  return (
    <div className="about-place">
      {brief.length > 0 && (
        <p>
          <Landmark size={14} />
          <span>{brief.map(({ label, value }) => label + colon + value).join(open ? "\n" : " · ")}</span>
        </p>
      )}
      <button className="about-more" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={14} /> {data.related.length > 0 ? w.more : w.onlyAsk}
      </button>
      {open && (
        <div className="about-body">
          <Citations sources={data.links.flatMap(({ sources }) => sources)} />
          {data.related.map(({ topic, title, places }) => (
            <div key={topic} role="group" aria-label={title}>
              <p className="eyebrow">{title}</p>
              {places
                .map((other) => ({ ...other, id: prefix + other.id }))
                .sort(newFirst)
                .slice(0, MOST_RELATED)
                .map((other) => (
                  <RelatedPlace key={other.id} place={other} />
                ))}
            </div>
          ))}
          <Asking place={place} />
        </div>
      )}
    </div>
  );
}

/** Opens its stop, or else its card, which offers each day's best slot. */
function RelatedPlace({ place }: { place: Place }) {
  const t = useWords();
  const w = useStoryWords();
  const { plan, canEdit, select, open } = useEditor();
  const visit = plan.days.flatMap(({ stops }) => stops).find(({ source_id }) => source_id === place.id);

  function show() {
    if (visit) open("days");
    select(visit ? { visit: visit.id } : { place });
  }

  return (
    <button className="related-place" onClick={show}>
      {visit ? <Check size={14} /> : canEdit ? <Plus size={14} /> : <ChevronRight size={14} />}
      <span>
        {nameOf(place, t)} {visit && <small>{w.planned}</small>}
      </span>
    </button>
  );
}

function Asking({ place }: { place: Place }) {
  const w = useStoryWords();
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState("");
  const { data, error, refetch } = useKnowledge(place, asked);
  const sentences = data?.answer?.sentences ?? [];

  function ask(event: FormEvent) {
    event.preventDefault();
    setAsked(typed.trim() || w.example);
  }

  return (
    <form onSubmit={ask}>
      <div className="row">
        <input
          className="input"
          maxLength={200}
          aria-label={w.question}
          placeholder={w.example}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button className="button small">{w.ask}</button>
      </div>
      {error && <Failure error={error} retry={refetch} />}
      <div role="status">
        {sentences.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
        <Citations sources={sentences.flatMap(({ sources }) => sources)} />
      </div>
    </form>
  );
}
