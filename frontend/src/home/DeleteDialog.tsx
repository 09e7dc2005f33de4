import { useMutation } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import { useWords } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Notice";

interface Props {
  trip: { id: string; title: string };
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ trip, onClose, onDeleted }: Props) {
  const t = useWords();
  const remove = useMutation({
    mutationFn: () => answer(api.DELETE("/api/v1/trips/{id}/", { params: { path: { id: trip.id } } })),
    async onSuccess() {
      await queryClient.refetchQueries({ queryKey: ["trips"] });
      onDeleted();
    },
  });
  return (
    <Dialog title={t.trips.deleteTitle} onClose={onClose}>
      <p>{t.trips.deleteWarning(trip.title)}</p>
      {remove.error && <Failure error={remove.error} />}
      <div className="row end">
        <button className="button" data-autofocus onClick={onClose}>
          {t.cancel}
        </button>
        <button className="button danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
          {t.trips.delete}
        </button>
      </div>
    </Dialog>
  );
}
