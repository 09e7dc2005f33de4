import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import type { TripSummary } from "../api/types";
import { useWords } from "../i18n/language";
import { ConfirmDialog } from "../ui/ConfirmDialog";

interface Props {
  trip: Pick<TripSummary, "id" | "title" | "role">;
  onClose: () => void;
  onDeleted: () => void;
}

/** Takes a trip off the traveller's list: its owner puts it in the bin, and anyone else leaves it. */
export function DeleteDialog({ trip: { id, title, role }, onClose, onDeleted }: Props) {
  const { trips } = useWords();
  const own = role === "owner";
  const words = own
    ? { title: trips.deleteTitle, warning: trips.deleteWarning(title), action: trips.delete }
    : { title: trips.leaveTitle, warning: trips.leaveWarning(title), action: trips.leave };
  const request = () =>
    answer(
      api.DELETE(own ? "/api/v1/trips/{id}/" : "/api/v1/trips/{id}/people/me/", { params: { path: { id } } }),
    ).then(refetchTrips);
  return <ConfirmDialog words={words} request={request} onClose={onClose} onDone={onDeleted} />;
}

export const refetchTrips = () => queryClient.refetchQueries({ queryKey: ["trips"] });
