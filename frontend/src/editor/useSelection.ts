import { useState } from "react";
import type { Plan } from "../api/types";
import type { Selection } from "./context";

type Choice = Selection | { added: { place: string; day: number } } | null;

/** What is selected. An added stop is selected once the server has placed it, so the traveller sees where it went. */
export function useSelection(saved: Plan | null): [Selection | null, (choice: Choice) => void] {
  const [choice, choose] = useState<Choice>(null);
  const added = choice && "added" in choice ? choice.added : undefined;
  const visit = added && saved?.itinerary.days[added.day]?.stops.find((stop) => stop.place === added.place)?.id;
  if (visit) choose({ visit });
  return [choice && "added" in choice ? null : choice, choose];
}
