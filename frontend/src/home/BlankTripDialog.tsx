import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useCities } from "../api/queries";
import { DateFields } from "../editor/DateFields";
import { nameOf } from "../i18n/format";
import { useWords, wordsIn } from "../i18n/language";
import { storeFor } from "../saving/stores";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";

const useOwnWords = wordsIn({
  en: {
    city: "City",
    people: "Travellers",
    about: "You pick the places. Hours, travel time and costs are checked as you add them.",
    create: "Create trip",
  },
  zh: {
    city: "城市",
    people: "人数",
    about: "地点由你来选。每加一处，都会核对开放时间、路程和花费。",
    create: "创建行程",
  },
});

export default function BlankTripDialog({ title, onClose }: { title: string; onClose: () => void }) {
  const t = useWords();
  const w = useOwnWords();
  const [, navigate] = useLocation();
  const cities = useCities().data ?? [];
  const [city, setCity] = useState(cities[0]?.id ?? "");
  const [people, setPeople] = useState("2");
  const [dates, setDates] = useState({ start: "", days: "3" });
  const create = useMutation({
    mutationFn() {
      const when = { start: dates.start || null, days: Number(dates.days) };
      const body = { city, ...when, party: { adults: Number(people), children: 0 }, language: t.language };
      return answer(api.POST("/api/v1/trips/blank/", { body }));
    },
    onSuccess(trip) {
      storeFor(trip.id).accept(trip);
      navigate(`/trips/${trip.id}/`);
    },
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form className="stack" busy={create.isPending} onSend={() => create.mutate()}>
        <div className="row">
          <label className="field">
            <span>{w.city}</span>
            <select className="input" data-autofocus value={city} onChange={(event) => setCity(event.target.value)}>
              {cities.map((each) => (
                <option key={each.id} value={each.id}>
                  {nameOf(each, t)}
                </option>
              ))}
            </select>
          </label>
          <label className="field">
            <span>{w.people}</span>
            <input
              className="input"
              type="number"
              required
              min={1}
              value={people}
              onChange={(event) => setPeople(event.target.value)}
            />
          </label>
        </div>
        <DateFields dates={dates} onChange={setDates} />
        <p className="faint">{w.about}</p>
        {create.error && <Failure error={create.error} />}
        <div className="row end">
          <button className="button primary">
            {create.isPending && <Spinner />} {w.create}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
