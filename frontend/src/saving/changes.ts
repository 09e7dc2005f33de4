import type { BriefChange, Edit, Place, Trip } from "../api/types";

/** Something that the traveller did to a trip. `place` lets an added or swapped stop show before it is saved. */
export type Change =
  | { kind: "edit"; edit: Edit; place?: Place }
  | { kind: "brief"; change: BriefChange }
  | { kind: "replan" }
  | { kind: "rename"; title: string };

/** Undo and redo mean "the latest change", so they cannot be carried over to another version of the trip. */
function isHistoryStep(change: Change): boolean {
  return change.kind === "edit" && (change.edit.op === "undo" || change.edit.op === "redo");
}

/** A fix or an alternative was solved for one version of the trip, so it cannot be carried over either. */
export function isTiedToVersion(change: Change): boolean {
  return isHistoryStep(change) || (change.kind === "edit" && change.edit.op === "choose");
}

/** Whether a change that must not be made twice already shows in a trip. */
export function showsIn(trip: Trip, change: Change): boolean {
  if (change.kind !== "edit" || !trip.plan) return false;
  const { edit } = change;
  const { days } = trip.plan.itinerary;
  if (edit.op === "add") return days[edit.day]?.stops.some((stop) => stop.place === edit.place) ?? false;
  if (edit.op === "remove") return !days.some((day) => day.stops.some((stop) => stop.id === edit.stop));
  return false;
}

export function isPlanning(trip: Trip): boolean {
  return trip.job?.state === "queued" || trip.job?.state === "running";
}
