import { Check, CircleAlert, CircleCheck, CircleDashed, CircleHelp, Repeat, TriangleAlert, X } from "lucide-react";
import type { JudgedStop, Verdict } from "./types";
import { useOwnWords } from "./words";

const ICONS = {
  sound: CircleCheck,
  unverified: CircleDashed,
  warning: TriangleAlert,
  error: CircleAlert,
  repeated: Repeat,
  unknown: CircleHelp,
};
const MARKUP = /\*\*|__|`|^\s*#+\s*|^\s*[-*+]\s+|^\s*\||\|\s*$/g;
const RULE = /^[\s|:*_-]*$/;

/** The text as it was pasted, with what was found beside each line. */
export function Lines({ text, verdict }: { text: string; verdict: Verdict }) {
  const w = useOwnWords();
  return (
    <ol className="judged-lines" aria-label={w.lines}>
      {text.split(/\r\n?|\n/).map((line, index) => {
        if (RULE.test(line)) return null;
        const stops = verdict.stops.filter((stop) => stop.line === index + 1);
        const heading = /^\s*(#|\*\*[^*]+\*\*\s*$)/.test(line);
        return (
          <li key={index} className={stops.length ? "has-stops" : undefined}>
            <p className={heading ? "heading" : undefined}>{line.replace(MARKUP, "")}</p>
            {stops.length > 0 && (
              <div>
                {stops.map((stop) => (
                  <StopVerdict key={stop.id} stop={stop} verdict={verdict} />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function StopVerdict({ stop, verdict }: { stop: JudgedStop; verdict: Verdict }) {
  const w = useOwnWords();
  const Icon = ICONS[stop.standing];
  const findings = verdict.findings.filter((finding) => finding.stop === stop.id);
  const facts = verdict.facts.filter((fact) => fact.stop === stop.id);
  return (
    <div className="judged-stop" data-standing={stop.standing}>
      <Icon size={17} role="img" aria-label={w.standing[stop.standing]} />
      <div>
        <strong>{stop.name ?? stop.written}</strong>
        {findings.map(({ severity, message }) => (
          <p key={message} data-tone={severity}>
            {message}
          </p>
        ))}
        {facts.map(({ agrees, message }) => (
          <p key={message} data-tone={agrees === false ? "warning" : "unverified"}>
            {agrees !== null && (agrees ? <Check size={13} /> : <X size={13} />)}
            {message}
          </p>
        ))}
      </div>
    </div>
  );
}
