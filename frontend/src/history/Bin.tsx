import { ConfirmDialog } from "../ui/ConfirmDialog";
import "./history.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { TripSummary } from "../api/types";
import { refetchTrips } from "../home/DeleteDialog";
import { useWords } from "../i18n/language";
import { dateOf } from "../sharing/moments";
import { inTrip } from "../sharing/queries";
import { Failure } from "../ui/Notice";
import { useHistoryWords } from "./words";

export default function Bin() {
  const t = useWords();
  const w = useHistoryWords();
  const [doomed, setDoomed] = useState<TripSummary | null>(null);
  const bin = useQuery({ queryKey: ["trips", "bin"], queryFn: () => answer(api.GET("/api/v1/bin/")), staleTime: 0 });
  const bringBack = useMutation({
    mutationFn: (id: string) => answer(api.POST("/api/v1/bin/{id}/", inTrip(id))),
    onSettled: refetchTrips,
  });

  if (!bin.data?.trips.length) return null;
  return (
    <details className="bin">
      <summary>{w.bin(bin.data.trips.length)}</summary>
      <p className="faint">{w.aboutBin}</p>
      {bringBack.error && <Failure error={bringBack.error} />}
      <ul>
        {bin.data.trips.map(({ trip, gone_at }) => (
          <li key={trip.id} className="row">
            <div>
              <b>{trip.title}</b>
              <p className="faint">{w.goneOn(dateOf(gone_at, t))}</p>
            </div>
            <button
              className="button"
              aria-label={w.bringBackNamed(trip.title)}
              disabled={bringBack.isPending}
              onClick={() => bringBack.mutate(trip.id)}
            >
              <Undo2 size={15} /> {w.bringBack}
            </button>
            <button className="button icon" aria-label={w.destroyNamed(trip.title)} onClick={() => setDoomed(trip)}>
              <Trash2 size={16} />
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          words={{ title: w.destroyTitle, warning: w.destroyWarning(doomed.title), action: w.destroy }}
          request={() => answer(api.DELETE("/api/v1/bin/{id}/", inTrip(doomed.id))).then(refetchTrips)}
          onClose={() => setDoomed(null)}
          onDone={() => setDoomed(null)}
        />
      )}
    </details>
  );
}
