import { CarTaxiFront, Footprints, TramFront } from "lucide-react";
import type { Visit } from "../api/types";
import { distance, duration, minutesOf, money } from "../i18n/format";
import { useWords } from "../i18n/language";

const ICONS = { walk: Footprints, metro: TramFront, taxi: CarTaxiFront };
const WAIT_WORTH_SHOWING = 15;

/** The way to a visit, and any time to spare on arrival. */
export function LegLine({ visit: { leg, start }, detailed }: { visit: Visit; detailed: boolean }) {
  const t = useWords();
  if (!leg) return <div className="leg" />;
  const { route, cost } = leg;
  const Icon = ICONS[route.mode];
  const rides = route.stages.filter((stage) => stage.mode === "metro");
  const spare = minutesOf(start) - minutesOf(leg.end);
  const parts = [
    t.leg[route.mode]((route.estimated ? "≈ " : "") + duration(route.minutes, t)),
    rides.length > 0 ? `${rides[0]?.start} → ${rides.at(-1)?.end}` : distance(route.metres, t),
    cost ? cost.amount > 0 && money(cost, t) : t.leg.fareUnknown,
    detailed && route.steps && t.leg.steps,
  ];
  return (
    <div className={route.estimated ? "leg estimated" : "leg"} title={route.estimated ? t.leg.estimated : undefined}>
      <p className="derived">
        <Icon size={13} />
        <span>
          {parts.filter(Boolean).join(" · ")}
          {spare >= WAIT_WORTH_SHOWING && <b> · {t.leg.spare(duration(spare, t))}</b>}
        </span>
      </p>
    </div>
  );
}
