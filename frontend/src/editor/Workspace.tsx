import { ChevronDown, ChevronUp, MapPinOff } from "lucide-react";
import { lazy, Suspense, useMemo, useState } from "react";
import type { Trip } from "../api/types";
import { Chips } from "../chips/Chips";
import { useWords } from "../i18n/language";
import { isPlanning } from "../saving/changes";
import { locate, preview } from "../saving/preview";
import type { TripState, TripStore } from "../saving/TripStore";
import { DaySection } from "../timeline/DaySection";
import { DayTabs } from "../timeline/DayTabs";
import { Dragging } from "../timeline/Dragging";
import { Time } from "../timeline/Time";
import { Boundary } from "../ui/Boundary";
import { Empty } from "../ui/Empty";
import { useTitle } from "../ui/Page";
import { type Editor, EditorContext, type Search, selectedVisit } from "./context";
import { JobFailure, Progress } from "./Progress";
import { SaveAlerts } from "./SaveAlerts";
import { SearchDialog } from "./SearchDialog";
import { Summary } from "./Summary";
import { Toolbar } from "./Toolbar";
import { useSelection } from "./useSelection";

const TripMap = lazy(() => import("../map/TripMap"));

/** A longer trip opens on its first day, as all its markers together would bury the map. */
const DAYS_AT_ONCE = 4;

export function Workspace({ trip, state, store }: { trip: Trip; state: TripState; store: TripStore }) {
  const t = useWords();
  const [selection, setSelection] = useSelection(trip.plan);
  const [chosenDay, showDay] = useState<number | null>();
  const [search, setSearch] = useState<Search | null>(null);
  const [bigMap, setBigMap] = useState(false);
  const planning = isPlanning(trip);
  const shown = useMemo(() => trip.plan && preview(trip.plan, state.pending), [trip.plan, state.pending]);
  useTitle(trip.title);

  let editor: Editor | null = null;
  if (shown && !planning) {
    const { length } = shown.plan.days;
    const unchosen = chosenDay === undefined || (chosenDay ?? 0) >= length;
    const shownDay = unchosen ? (length > DAYS_AT_ONCE ? 0 : null) : chosenDay;
    editor = {
      ...shown,
      trip,
      selection,
      shownDay,
      showDay,
      search: setSearch,
      edit(edit, place) {
        store.submit({ kind: "edit", edit, place });
        if (edit.op === "add") setSelection({ added: edit });
      },
      select(next) {
        setSelection(next);
        const day = locate(shown.plan, selectedVisit(next))?.day;
        if (shownDay !== null && day !== undefined) showDay(day);
      },
    };
  }

  const picked = editor && locate(editor.plan, selectedVisit(selection))?.visit;
  const noMap = (
    <Empty icon={MapPinOff} title={t.map.unavailable}>
      <p>{t.map.unavailableHint}</p>
    </Empty>
  );

  return (
    <EditorContext value={editor}>
      <div className={bigMap ? "editor big-map" : "editor"}>
        <Toolbar trip={trip} state={state} store={store} />
        <button className="sheet-handle narrow-only" aria-expanded={!bigMap} onClick={() => setBigMap(!bigMap)}>
          {bigMap ? <ChevronUp size={15} /> : <ChevronDown size={15} />}
          {bigMap ? t.map.showDays : t.map.enlarge}
          {bigMap && picked && (
            <b>
              <Time clock={picked.start} /> {picked.name}
            </b>
          )}
        </button>
        <main className="panel">
          <Chips
            trip={trip}
            onChange={(change) => {
              setSelection(null);
              store.submit({ kind: "brief", change });
            }}
          />
          {planning ? <Progress trip={trip} /> : <JobFailure trip={trip} store={store} />}
          {editor && (
            <Dragging>
              <Summary />
              <DayTabs />
              {editor.plan.days.map((day, index) => (
                <DaySection key={index} day={day} index={index} />
              ))}
            </Dragging>
          )}
        </main>
        <section className="map-frame" aria-label={t.map.title}>
          <Boundary fallback={noMap}>
            <Suspense>
              <TripMap key={`${trip.city.id} ${t.language}`} city={trip.city} />
            </Suspense>
          </Boundary>
        </section>
        <SaveAlerts state={state} store={store} />
        {editor && search && <SearchDialog search={search} onClose={() => setSearch(null)} />}
      </div>
    </EditorContext>
  );
}
