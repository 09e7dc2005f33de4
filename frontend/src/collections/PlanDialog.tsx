import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { DateFields } from "../editor/DateFields";
import { storeFor } from "../saving/stores";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import { at, type Collection, recommended } from "./requests";
import { useCollectionWords } from "./words";

const SIGHTS_A_DAY = 5;
const MOST_DAYS_OFFERED = 7;

export function PlanDialog({ collection, onClose }: { collection: Collection; onClose: () => void }) {
  const w = useCollectionWords();
  const [, navigate] = useLocation();
  const sights = recommended(collection).filter(({ place }) => place.kind === "sight").length;
  const days = Math.min(Math.ceil(sights / SIGHTS_A_DAY) || 1, MOST_DAYS_OFFERED);
  const [dates, setDates] = useState({ start: "", days: String(days) });
  const planning = useMutation({
    mutationFn() {
      const body = { start: dates.start || null, days: Number(dates.days) };
      return answer(api.POST("/api/v1/collections/{id}/trips/", { ...at(collection.id), body }));
    },
    onSuccess(trip) {
      storeFor(trip.id).accept(trip);
      navigate(`/trips/${trip.id}/`);
    },
  });

  return (
    <Dialog title={w.plan} onClose={onClose}>
      <Form className="stack" busy={planning.isPending} onSend={() => planning.mutate()}>
        <DateFields dates={dates} onChange={setDates} />
        <p className="faint">{w.planHint}</p>
        {planning.error && <Failure error={planning.error} />}
        <div className="row end">
          <button className="button primary" data-autofocus>
            {planning.isPending && <Spinner />} {w.plan}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
