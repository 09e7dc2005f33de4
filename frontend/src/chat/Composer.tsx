import { ArrowUp } from "lucide-react";
import { type ReactNode, type Ref, useState } from "react";
import type { Trip } from "../api/types";
import { usePictures } from "../pictures/usePictures";
import { Form } from "../ui/Form";
import { Spinner } from "../ui/Spinner";
import { sends } from "./keys";
import type { Message } from "./useSending";
import { useChatWords } from "./words";

interface Props {
  trip: Trip;
  busy: boolean;
  ref: Ref<HTMLTextAreaElement>;
  /** Resolves to whether the message was taken. */
  send: (message: Message) => Promise<boolean>;
  onStart: () => void;
  children?: ReactNode;
}

/** The box to write in. Words that could not be sent come back to it. */
export function Composer({ trip, busy, ref, send, onStart, children }: Props) {
  const w = useChatWords();
  const pictures = usePictures({ city: trip.brief.city });
  const [text, setText] = useState("");
  const waiting = busy || pictures.busy;
  const empty = !text.trim() && pictures.hints.length === 0;

  async function submit() {
    if (waiting || empty) return;
    setText("");
    if (await send({ text, hints: pictures.hints })) await pictures.clear(trip.id);
    else setText((since) => (since ? `${text} ${since}` : text));
  }

  return (
    <Form
      className="composer"
      onDrop={(event) => pictures.onDrop(event)}
      onDragOver={(event) => event.preventDefault()}
      onSend={() => void submit()}
    >
      {pictures.tray && <div className="composer-tray">{pictures.tray}</div>}
      {children}
      <textarea
        ref={ref}
        rows={1}
        enterKeyHint="send"
        aria-label={w.label}
        placeholder={w.placeholder}
        value={text}
        onClick={onStart}
        onPaste={(event) => pictures.onPaste(event)}
        onChange={(event) => {
          setText(event.target.value);
          onStart();
        }}
        onKeyDown={(event) => {
          if (!sends(event)) return;
          event.preventDefault();
          void submit();
        }}
      />
      {pictures.button}
      <button className={empty ? "button icon" : "button icon ready"} aria-label={w.send} disabled={empty}>
        {waiting ? <Spinner size={18} /> : <ArrowUp size={18} />}
      </button>
    </Form>
  );
}
