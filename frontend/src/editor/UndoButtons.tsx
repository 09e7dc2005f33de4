import { Redo2, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { Trip } from "../api/types";
import { useWords } from "../i18n/language";
import type { TripState, TripStore } from "../saving/TripStore";

interface Props {
  trip: Trip;
  state: TripState;
  store: TripStore;
}

export function UndoButtons({ trip, state, store }: Props) {
  const t = useWords();
  const last = state.pending.findLast((change) => change.kind !== "rename");
  const lastOp = last && (last.kind === "edit" ? last.edit.op : last.kind);
  const can = {
    undo: trip.can_undo || (lastOp !== undefined && lastOp !== "undo"),
    redo: lastOp === "undo" || (trip.can_redo && (lastOp ?? "redo") === "redo"),
  };
  const step = (op: "undo" | "redo") => can[op] && store.submit({ kind: "edit", edit: { op } });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    // In a field, the keys undo typing.
    if (event.target instanceof Element && event.target.closest("input, textarea, dialog")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  return (["undo", "redo"] as const).map((op) => (
    <button
      key={op}
      className="button icon"
      aria-label={t.toolbar[op]}
      title={t.toolbar[op]}
      disabled={!can[op]}
      onClick={() => step(op)}
    >
      {op === "undo" ? <Undo2 size={18} /> : <Redo2 size={18} />}
    </button>
  ));
}
