import "../styles/editor.css";
import "../styles/chips.css";
import "../styles/summary.css";
import "../styles/advice.css";
import "../styles/timeline.css";
import "../styles/stop.css";
import "../styles/places.css";
import { MapPinOff } from "lucide-react";
import { Link } from "wouter";
import { RequestError } from "../api/client";
import { useWords } from "../i18n/language";
import { useTrip } from "../saving/useTrip";
import { Empty } from "../ui/Empty";
import { Failure } from "../ui/Notice";
import { Logo, Page } from "../ui/Page";
import { Placeholder } from "./Progress";
import { Workspace } from "./Workspace";

export default function TripPage({ id }: { id: string }) {
  const t = useWords();
  const [state, store] = useTrip(id);
  const { trip, loadError } = state;

  if (loadError instanceof RequestError && loadError.status === 404) {
    return (
      <Page title={t.trips.missing}>
        <Empty icon={MapPinOff} title={t.trips.missing}>
          <p>{t.trips.missingHint}</p>
          <Link href="/trips/" className="button primary">
            {t.trips.mine}
          </Link>
        </Empty>
      </Page>
    );
  }
  if (trip) return <Workspace trip={trip} state={state} store={store} />;
  return (
    <div className="editor">
      <header className="toolbar">
        <Logo />
      </header>
      <main className="panel">
        <div className="progress">
          {loadError ? <Failure error={loadError} retry={store.refresh} /> : <Placeholder />}
        </div>
      </main>
      <div className="map-frame" />
    </div>
  );
}
