import { Pencil } from "lucide-react";
import { useEffect, useRef } from "react";
import { useCities } from "../api/queries";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Notice } from "../ui/Notice";
import { Lines } from "./Lines";
import { RepairPanel } from "./RepairPanel";
import type { Submission, Verdict } from "./types";
import { useOwnWords } from "./words";

export function Report({ verdict, given, onEdit }: { verdict: Verdict; given: Submission; onEdit: () => void }) {
  const t = useWords();
  const w = useOwnWords();
  const summary = useRef<HTMLElement>(null);
  useEffect(() => summary.current?.focus(), []);
  const city = useCities().data?.find((each) => each.id === verdict.city);
  const unknown = verdict.stops.filter((stop) => stop.standing === "unknown");
  const errors = verdict.findings.filter((finding) => finding.severity === "error").length;
  const wrong = verdict.facts.filter((fact) => fact.agrees === false).length;
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: "full", timeZone: "UTC" });
  const where = [city && nameOf(city, t), verdict.start && w.from(dates.format(new Date(verdict.start)))];

  return (
    <>
      <section className="summary-card" ref={summary} tabIndex={-1} aria-label={w.title}>
        <div>
          <h2>{where.filter(Boolean).join(t.language === "en" ? ", " : "，")}</h2>
          <p className="about">{w.counts(verdict.stops.length, errors + wrong, unknown.length)}</p>
          <button className="button small" onClick={onEdit}>
            <Pencil size={14} />
            {w.edit}
          </button>
        </div>
        <Score label={w.feasibility} value={verdict.scores.feasibility} />
        <Score label={w.agreement} value={verdict.scores.agreement} />
      </section>
      {unknown.length > 0 && <p className="faint">{w.unknownHint}</p>}
      {verdict.stops.length === 0 && <Notice tone="warning">{w.noStops}</Notice>}
      {verdict.stops.length > 0 && !verdict.start && <Notice tone="info">{w.noDates}</Notice>}
      {verdict.findings
        .filter((finding) => !finding.stop)
        .map(({ severity, message }) => (
          <Notice key={message} tone={severity === "unverified" ? "info" : severity}>
            {message}
          </Notice>
        ))}
      {verdict.unread.length > 0 && <Notice tone="info">{`${w.unread} ${verdict.unread.join("; ")}`}</Notice>}
      <Lines text={given.text} verdict={verdict} />
      {!verdict.facts.some((fact) => fact.agrees !== null) && <p className="faint">{w.agreementHint}</p>}
      {verdict.stops.length > unknown.length && <RepairPanel given={given} unknown={unknown} />}
    </>
  );
}

function Score({ label, value }: { label: string; value: number }) {
  return (
    <label className="score">
      <strong>{Math.round(value * 100)}%</strong>
      <progress value={value} />
      <span>{label}</span>
    </label>
  );
}
