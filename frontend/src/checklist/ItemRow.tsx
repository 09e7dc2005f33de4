import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useProse } from "../preferences/useProse";
import { Form } from "../ui/Form";
import { type Changes, type Item, MAX_TEXT } from "./useChecklist";
import { useChecklistWords } from "./words";

/** `changes` is null for a viewer. */
export function ItemRow({ item, changes }: { item: Item; changes: Changes | null }) {
  const w = useChecklistWords();
  const prose = useProse();
  const [typed, setTyped] = useState<string | null>(null);
  const [unsaved, setUnsaved] = useState<{ done: boolean } | null>(null);
  const [edited, setEdited] = useState(false);
  const { done } = unsaved ?? item;
  const about = item.done && item.done_by ? w.doneBy(item.done_by) : prose(item.why);

  async function tick(change: { done: boolean }) {
    setUnsaved(change);
    await changes?.change(item.id, change);
    // The saved list reaches the page a moment after the answer does.
    setTimeout(() => setUnsaved((latest) => (latest === change ? null : latest)));
  }
  async function reword(text: string) {
    if (text === item.text || (await changes?.change(item.id, { text }))) setTyped(null);
  }

  if (changes && typed !== null) {
    return (
      <li>
        <Form className="row" onSend={() => void reword(typed)}>
          <input
            className="input"
            aria-label={w.wording}
            autoFocus
            required
            maxLength={MAX_TEXT}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={(event) => event.key === "Escape" && setTyped(null)}
          />
          <button className="button">{w.save}</button>
          <button
            type="button"
            className="button icon"
            aria-label={w.remove(item.text)}
            onClick={() => void changes.remove(item.id)}
          >
            <Trash2 size={16} />
          </button>
        </Form>
      </li>
    );
  }
  return (
    <li className="row">
      <label className="tick" data-done={done}>
        <input
          type="checkbox"
          checked={done}
          disabled={!changes}
          onChange={(event) => void tick({ done: event.target.checked })}
        />
        <span>
          <b>{item.text}</b> {about && <small>{about}</small>}
        </span>
      </label>
      {changes && (
        <button
          className="button icon"
          aria-label={w.edit(item.text)}
          autoFocus={edited}
          onClick={() => {
            setEdited(true);
            setTyped(item.text);
          }}
        >
          <Pencil size={14} />
        </button>
      )}
    </li>
  );
}
