import { useMutation } from "@tanstack/react-query";
import { useWords } from "../i18n/language";
import { Dialog } from "./Dialog";
import { Failure } from "./Notice";

interface Props {
  words: Record<"title" | "warning" | "action", string>;
  request: () => Promise<unknown>;
  onClose: () => void;
  onDone: () => void;
}

/** Asks before a request that takes something away, and stays open if it fails. */
export function ConfirmDialog({ words, request, onClose, onDone }: Props) {
  const t = useWords();
  const sending = useMutation({ mutationFn: request, onSuccess: onDone });
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.warning}</p>
      {sending.error && <Failure error={sending.error} />}
      <div className="row end">
        <button className="button" data-autofocus onClick={onClose}>
          {t.cancel}
        </button>
        <button className="button danger" disabled={sending.isPending} onClick={() => sending.mutate()}>
          {words.action}
        </button>
      </div>
    </Dialog>
  );
}
