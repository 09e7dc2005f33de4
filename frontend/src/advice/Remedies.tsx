import type { Finding } from "../api/types";
import { useEditor } from "../editor/context";
import { useWords } from "../i18n/language";
import { useProse } from "../preferences/useProse";
import { useRemedies } from "./queries";

interface Props {
  finding: Finding;
  /** The findings shown just above it. One edit often clears several, and is offered only with the first. */
  above: readonly Finding[];
}

/** Edits that clear a finding. They were tried on the saved trip, so they wait while an edit is on its way. */
export function Remedies({ finding, above }: Props) {
  const { trip, stale, edit } = useEditor();
  const t = useWords();
  const prose = useProse();
  const { data, insist, insisting } = useRemedies(trip, stale.size === 0);
  const remediesFor = ({ message, day }: Finding) =>
    data?.findings.find(({ finding: other }) => other.message === message && other.day === day)?.remedies ?? [];
  const shown = above.flatMap(remediesFor).map(({ label }) => label);
  // New facts have a link of their own on every such finding.
  const remedies = remediesFor(finding).filter(
    ({ edit, label }) => edit.op !== "accept_changes" && !shown.includes(label),
  );
  if (data?.skipped && !above.some(({ severity }) => severity !== "unverified")) {
    return (
      <p className="remedies">
        <button disabled={insisting || stale.size > 0} onClick={insist}>
          {t.findings.findFixes}
        </button>
      </p>
    );
  }
  if (data?.revision !== trip.revision || remedies.length === 0) return null;
  return (
    <p className="remedies">
      {remedies.map((remedy) => (
        <button key={remedy.label} disabled={stale.size > 0} onClick={() => edit(remedy.edit)}>
          {prose(remedy.label)}
        </button>
      ))}
    </p>
  );
}
