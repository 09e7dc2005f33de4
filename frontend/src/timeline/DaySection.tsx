import { Footprints, Plus, Wallet, WandSparkles } from "lucide-react";
import type { PlanDay } from "../api/types";
import { useEditor } from "../editor/context";
import { date, distance, money } from "../i18n/format";
import { useWords } from "../i18n/language";
import { endOfStops, isStop } from "../saving/preview";
import { dayStyle } from "../ui/dayColours";
import { AnchorRow } from "./AnchorRow";
import { Gap } from "./Dragging";
import { FindingNotes } from "./FindingNotes";
import { Narration } from "./Narration";
import { StopRow } from "./StopRow";
import { TimeForm } from "./Time";

export function DaySection({ day, index }: { day: PlanDay; index: number }) {
  const t = useWords();
  const { plan, stale, edit, search } = useEditor();
  const count = day.stops.filter(isStop).length;
  const end = endOfStops(day.stops);
  // A day with no hotel or train to start from has no row on which to set its start.
  const anchored = day.stops.slice(0, end).some((visit) => !isStop(visit));
  const findings = plan.findings.filter((finding) => finding.day === index && finding.stops.length === 0);

  return (
    <section
      id={`day-${index}`}
      className="day"
      style={dayStyle(index)}
      aria-label={t.day.name(index + 1)}
      aria-busy={stale.has(index)}
    >
      <header>
        <div className="day-top">
          <p className="eyebrow">
            <b>{t.day.name(index + 1)}</b>
            {day.date && <time dateTime={day.date}>{date(day.date, t)}</time>}
          </p>
          <button
            className="button quiet small"
            title={t.day.reoptimiseHint}
            disabled={count < 2}
            onClick={() => edit({ op: "reoptimise", day: index })}
          >
            <WandSparkles size={15} />
            {t.day.reoptimise}
          </button>
        </div>
        <h2>{day.title}</h2>
        {count > 0 && (
          <p className="day-figures derived">
            <span>
              <Footprints size={14} /> {t.day.onFoot(distance(day.walk_metres, t))}
            </span>
            {day.costs.total.amount > 0 && (
              <span>
                <Wallet size={14} /> {money(day.costs.total, t)}
                {day.costs.unknown > 0 && ` ${t.costs.andUnknown(day.costs.unknown)}`}
              </span>
            )}
          </p>
        )}
        {count > 0 && <Narration narration={day.narration} />}
        {!anchored && (
          <div className="control">
            <span>{t.anchor.setOffAt}</span>
            <TimeForm
              label={t.anchor.dayStart}
              clock={plan.itinerary.days[index]?.start ?? ""}
              action={t.apply}
              onSubmit={(time) => edit({ op: "set_day_start", day: index, time })}
            />
          </div>
        )}
        <FindingNotes findings={findings} />
      </header>
      <ol>
        {day.stops
          .slice(0, end)
          .map((visit) =>
            isStop(visit) ? (
              <StopRow key={visit.id} visit={visit} day={index} />
            ) : (
              <AnchorRow key={visit.id} visit={visit} day={index} />
            ),
          )}
        <li className={count ? "add-stop" : "add-stop vacant"}>
          <Gap day={index} before={null} />
          <button onClick={() => search({ for: "add", day: index })}>
            <span className="node">
              <Plus size={13} strokeWidth={2.6} />
            </span>
            <span>
              {t.day.add}
              {count === 0 && <small>{t.day.empty}</small>}
            </span>
          </button>
        </li>
        {day.stops.slice(end).map((visit) => (
          <AnchorRow key={visit.id} visit={visit} day={index} />
        ))}
      </ol>
    </section>
  );
}
