import { useState } from "react";
import { clockParts, wallTime } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Form } from "../ui/Form";

export function Time({ clock }: { clock: string }) {
  const t = useWords();
  if (!clock) return <time>–</time>;
  const { daysLater } = wallTime(clock);
  const { digits, period } = clockParts(clock, t);
  return (
    <time>
      {period && t.language === "zh" && <small>{period}</small>}
      {digits}
      {period && t.language !== "zh" && <small> {period}</small>}
      {daysLater > 0 && <sup>+{daysLater}</sup>}
    </time>
  );
}

interface FormProps {
  label: string;
  clock: string;
  action: string;
  /** Whether the time as it stands is worth submitting. */
  always?: boolean;
  onSubmit: (clock: string) => void;
}

/** A time that takes effect on a button or Enter, since a half-typed one is already a valid time. */
export function TimeForm({ label, clock, action, always, onSubmit }: FormProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const { time } = wallTime(clock);
  return (
    <Form
      className="time-form"
      onSend={() => {
        onSubmit(typed === null || typed === time ? clock : typed);
        setTyped(null);
      }}
    >
      <input
        className="input"
        type="time"
        required
        aria-label={label}
        value={typed ?? time}
        onChange={(event) => setTyped(event.target.value)}
      />
      {(always || (typed ?? time) !== time) && <button className="button small">{action}</button>}
    </Form>
  );
}
