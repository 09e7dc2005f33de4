import { useState } from "react";
import type { Visit } from "../api/types";
import { duration } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Time } from "../timeline/Time";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { useChangeWords } from "./words";

const USUAL_DELAYS = [10, 20, 30, 45, 60, 90];
const MAX_DELAY = 12 * 60;

export function LateDialog({ onLate, onClose }: { onLate: (minutes: number) => void; onClose: () => void }) {
  const t = useWords();
  const w = useChangeWords().mishaps;
  const [minutes, setMinutes] = useState("30");
  return (
    <Dialog title={w.howLate} onClose={onClose}>
      <Form className="stack mishap" onSend={() => onLate(Number(minutes))}>
        <div className="delays">
          {USUAL_DELAYS.map((delay) => (
            <button
              key={delay}
              type="button"
              className="pill"
              aria-pressed={Number(minutes) === delay}
              onClick={() => setMinutes(String(delay))}
            >
              {duration(delay, t)}
            </button>
          ))}
        </div>
        <label className="field">
          <span>{w.minutes}</span>
          <input
            className="input"
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={MAX_DELAY}
            value={minutes}
            onChange={(event) => setMinutes(event.target.value)}
          />
        </label>
        <p className="faint">{w.lateHint}</p>
        <button className="button primary">{w.replan}</button>
      </Form>
    </Dialog>
  );
}

interface ClosedProps {
  /** Those still to come, the one under way first. */
  stops: Visit[];
  onClosed: (stop: string) => void;
  onClose: () => void;
}

export function ClosedDialog({ stops, onClosed, onClose }: ClosedProps) {
  const w = useChangeWords().mishaps;
  const [chosen, choose] = useState(stops[0]?.id ?? "");
  return (
    <Dialog title={w.whatIsClosed} onClose={onClose}>
      <Form className="stack mishap" onSend={() => onClosed(chosen)}>
        <div role="radiogroup" aria-label={w.whatIsClosed}>
          {stops.map(({ id, name, start }) => (
            <label key={id}>
              <input type="radio" name="stop" checked={id === chosen} onChange={() => choose(id)} />
              <Time clock={start} />
              <span>{name}</span>
            </label>
          ))}
        </div>
        <p className="faint">{w.closedHint}</p>
        <button className="button primary">{w.replan}</button>
      </Form>
    </Dialog>
  );
}
