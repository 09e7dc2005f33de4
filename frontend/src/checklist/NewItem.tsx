import { Plus } from "lucide-react";
import { type ClipboardEvent, useState } from "react";
import { Form } from "../ui/Form";
import { type Changes, type Group, MAX_TEXT } from "./useChecklist";
import { useChecklistWords } from "./words";

const BULLET = /^\s*(?:[-*•·]\s+|\d+[.)]\s+|\d+、)?(?:\[[ x]?\]|[☐☑□])?/i;

export function NewItem({ group, changes }: { group: Group; changes: Changes }) {
  const w = useChecklistWords();
  const [text, setText] = useState("");

  async function add() {
    if (!text.trim()) return;
    setText("");
    if (!(await changes.add(group, [text]))) setText((typed) => typed || text);
  }
  /** A pasted list becomes an item a line. */
  function paste(event: ClipboardEvent) {
    const lines = event.clipboardData.getData("text").split(/[\r\n]+/);
    const texts = lines.map((line) => line.replace(BULLET, "").trim()).filter(Boolean);
    if (texts.length < 2) return;
    event.preventDefault();
    void changes.add(group, texts);
  }

  return (
    <Form className="row new-item" onSend={() => void add()}>
      <Plus size={18} />
      <input
        className="input"
        aria-label={w.addTo[group]}
        placeholder={w.addTo[group]}
        enterKeyHint="done"
        maxLength={MAX_TEXT}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={paste}
      />
      {text.trim() && <button className="button">{w.add}</button>}
    </Form>
  );
}
