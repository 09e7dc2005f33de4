import { useDndContext } from "@dnd-kit/core";
import { CircleAlert } from "lucide-react";
import { useEditor } from "../editor/context";
import { useWords } from "../i18n/language";
import { dayStyle } from "../ui/dayColours";
import { reveal } from "../ui/reveal";
import { useDropTarget } from "./Dragging";

/** Picks the day that the map shows. A stop dropped on a tab goes to that day, however far down the page it is. */
export function DayTabs() {
  const t = useWords();
  const { plan, shownDay, showDay } = useEditor();
  const { active } = useDndContext();
  if (plan.days.length < 2) return null;
  return (
    <nav className={active ? "day-tabs inviting" : "day-tabs"} aria-label={t.day.days}>
      <button className="pill" aria-pressed={shownDay === null} onClick={() => showDay(null)}>
        {t.day.all}
      </button>
      {plan.days.map((_, day) => (
        <DayTab key={day} day={day} />
      ))}
    </nav>
  );
}

function DayTab({ day }: { day: number }) {
  const t = useWords();
  const { plan, shownDay, showDay } = useEditor();
  const errors = plan.findings.filter((finding) => finding.day === day && finding.severity === "error").length;
  const { setNodeRef, isOver } = useDropTarget({ day, before: null, tab: true });

  function show() {
    showDay(day);
    reveal(document.getElementById(`day-${day}`));
  }

  return (
    <button
      ref={setNodeRef}
      className={isOver ? "pill day-tab over" : "pill day-tab"}
      style={dayStyle(day)}
      aria-pressed={shownDay === day}
      onClick={show}
    >
      {t.day.name(day + 1)}
      {errors > 0 && <CircleAlert size={14} role="img" aria-label={t.findings.errors(errors)} />}
    </button>
  );
}
