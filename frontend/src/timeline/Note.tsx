import { Form } from "../ui/Form";
import "./note.css";
import { EyeOff, StickyNote } from "lucide-react";
import { useRef, useState } from "react";
import type { Stop } from "../api/types";
import { useEditor } from "../editor/context";
import { useTimelineWords } from "./words";

const LONGEST = 4000;

interface Props {
  note: Stop["note"] | undefined;
  /** What it is a note on: the trip, where this is empty. */
  on: { stop?: string; day?: number; idea?: string };
  writing: boolean;
  onWriting: (writing: boolean) => void;
}

/** A note as it reads, or the form that writes it. */
export function Note({ note, on, writing, onWriting }: Props) {
  const w = useTimelineWords().note;
  const { canEdit, edit } = useEditor();
  const holder = useRef<HTMLDivElement>(null);
  if (!note && !writing) return null;

  function finish(written: Written | null, byHand: boolean) {
    const changed = written && (written.text !== (note?.text ?? "") || (note && written.private !== note.private));
    if (changed) edit({ op: "set_note", ...on, ...written });
    const row = holder.current?.parentElement;
    onWriting(false);
    // The form is about to go, and the focus must not go with it.
    if (byHand) row?.querySelector("button")?.focus({ preventScroll: true });
  }

  const face = note && (
    <>
      {note.private ? <EyeOff size={13} role="img" aria-label={w.private} /> : <StickyNote size={13} />}
      <span>{note.text}</span>
    </>
  );
  return (
    <div ref={holder} className="note">
      {writing ? (
        <NoteForm note={note} onFinish={finish} />
      ) : canEdit ? (
        <button className="note-text" title={w.edit} onClick={() => onWriting(true)}>
          {face}
        </button>
      ) : (
        <p className="note-text">{face}</p>
      )}
    </div>
  );
}

interface Written {
  text: string;
  private: boolean;
}

/** Leaving the form keeps what was typed. Only Escape drops it. */
function NoteForm({
  note,
  onFinish,
}: Pick<Props, "note"> & { onFinish: (to: Written | null, byHand: boolean) => void }) {
  const w = useTimelineWords().note;
  const [text, setText] = useState(note?.text ?? "");
  const [secret, setSecret] = useState(note?.private ?? false);
  const finished = useRef(false);

  function finish(keep: boolean, byHand: boolean) {
    if (finished.current) return;
    finished.current = true;
    onFinish(keep ? { text: text.trim(), private: secret } : null, byHand);
  }

  return (
    <Form
      tabIndex={-1}
      onSend={() => finish(true, true)}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (document.hasFocus() && !currentTarget.contains(relatedTarget)) finish(true, false);
      }}
      onKeyDown={({ key, ctrlKey, metaKey, nativeEvent }) => {
        if (key === "Escape" && !nativeEvent.isComposing) finish(false, true);
        if (key === "Enter" && (ctrlKey || metaKey)) finish(true, true);
      }}
    >
      <textarea
        className="input"
        autoFocus
        maxLength={LONGEST}
        aria-label={w.label}
        placeholder={w.placeholder}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="row spread">
        <label>
          <input type="checkbox" checked={secret} onChange={(event) => setSecret(event.target.checked)} />
          {w.private} <small>{w.privateHint}</small>
        </label>
        <button className="button small">{w.done}</button>
      </div>
    </Form>
  );
}
