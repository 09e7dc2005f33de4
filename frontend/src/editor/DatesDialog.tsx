import { useState } from "react";
import { useWords, wordsIn } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Notice } from "../ui/Notice";
import { useEditor } from "./context";
import { DateFields } from "./DateFields";
import { DATES } from "./section";
import type { SectionProps } from "./sections";

const useOwnWords = wordsIn({
  en: {
    about: "Every stop is kept, and checked against the opening hours of its new date.",
    booked: "Bookings keep their own dates.",
    cut: (n: number) => `${n === 1 ? "1 stop" : `${n} stops`} of the days cut off will wait in your ideas.`,
  },
  zh: {
    about: "所有地点都会保留，并按新日期的开放时间重新核对。",
    booked: "预订仍保持原来的日期。",
    cut: (n) => `被删去的那几天里有 ${n} 个地点，会放入备选。`,
  },
});

export default function DatesDialog({ trip, onClose }: SectionProps) {
  const t = useWords();
  const w = useOwnWords();
  const { plan, edit } = useEditor();
  const [now] = useState({ start: trip.brief.start ?? "", days: String(plan.days.length) });
  const [dates, setDates] = useState(now);
  const days = Number(dates.days);
  const cut = days > 0 ? plan.itinerary.days.slice(days).flatMap((day) => day.stops).length : 0;

  return (
    <Dialog title={DATES.label[t.language]} onClose={onClose}>
      <Form
        className="stack"
        onSend={() => {
          onClose();
          const start = dates.start || null;
          if (dates.days !== now.days) edit({ op: "set_dates", start, days });
          else if (dates.start !== now.start) edit({ op: "set_dates", start });
        }}
      >
        <DateFields dates={dates} onChange={setDates} />
        <p className="faint">
          {w.about} {plan.itinerary.bookings.length > 0 && w.booked}
        </p>
        {cut > 0 && (
          <Notice tone="info" role="status">
            {w.cut(cut)}
          </Notice>
        )}
        <div className="row end">
          <button className="button primary">{t.apply}</button>
        </div>
      </Form>
    </Dialog>
  );
}
