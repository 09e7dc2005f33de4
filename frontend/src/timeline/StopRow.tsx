import { useDraggable } from "@dnd-kit/core";
import { CircleQuestionMark, GripVertical, Pin } from "lucide-react";
import type { KeyboardEventHandler } from "react";
import type { Visit } from "../api/types";
import { useEditor } from "../editor/context";
import { duration, price } from "../i18n/format";
import { useWords } from "../i18n/language";
import { PlaceIcon, useCategoryName } from "../places/appearance";
import { isUnsaved, stopOf } from "../saving/preview";
import { Gap } from "./Dragging";
import { FindingNotes, findingsOn, isProblem } from "./FindingNotes";
import { LegLine } from "./LegLine";
import { StopControls } from "./StopControls";
import { Time } from "./Time";
import { useRowSelection } from "./useRowSelection";

export function StopRow({ visit, day }: { visit: Visit; day: number }) {
  const t = useWords();
  const { plan } = useEditor();
  const categoryName = useCategoryName();
  const { row, selected, toggle } = useRowSelection(visit.id);
  const unsaved = isUnsaved(visit);
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, isDragging } = useDraggable({
    id: visit.id,
    disabled: unsaved,
  });
  const { onKeyDown, ...pointerListeners } = listeners ?? {};
  const place = plan.places[visit.source_id];
  const stop = stopOf(plan, visit.id);
  const findings = findingsOn(plan, visit.id);
  const doubts = findings.filter((finding) => !isProblem(finding)).map((finding) => finding.message);
  const broken = findings.some((finding) => finding.severity === "error");
  const facts = [
    place && categoryName(place),
    stop && duration(stop.minutes, t),
    visit.cost && (visit.cost.amount > 0 || !visit.cost.estimated) && price(visit.cost, t),
  ].filter(Boolean);

  return (
    <li ref={row} className="visit stop" data-selected={selected} data-broken={broken} data-lifted={isDragging}>
      <LegLine visit={visit} detailed={selected} />
      {!unsaved && <Gap day={day} before={visit.id} />}
      <div className="when derived">
        <Time clock={visit.start} />
        <Time clock={visit.end} />
        {visit.pinned && <Pin size={12} role="img" aria-label={t.stop.pinned} />}
      </div>
      <span className="badge">{visit.number}</span>
      <div className="card">
        <div ref={setNodeRef} className="card-head" {...pointerListeners}>
          <button className="card-title" aria-expanded={selected} disabled={unsaved} onClick={toggle}>
            <PlaceIcon place={place} />
            <span>
              <strong>{visit.name}</strong>
              <small>
                {visit.meal && <b>{t.meals[visit.meal]} · </b>}
                {facts.join(" · ")}
              </small>
            </span>
            {doubts.length > 0 && !selected && (
              <span className="doubt" title={doubts.join(" ")} role="img" aria-label={doubts.join(" ")}>
                <CircleQuestionMark size={14} />
              </span>
            )}
          </button>
          <button
            ref={setActivatorNodeRef}
            className="grip"
            aria-label={t.drag.grip(visit.name)}
            onKeyDown={onKeyDown as KeyboardEventHandler | undefined}
            {...attributes}
          >
            <GripVertical size={16} />
          </button>
        </div>
        <FindingNotes findings={selected ? findings : findings.filter(isProblem)} place={visit.source_id} />
        {selected && stop && place && <StopControls visit={visit} stop={stop} place={place} day={day} />}
      </div>
    </li>
  );
}
