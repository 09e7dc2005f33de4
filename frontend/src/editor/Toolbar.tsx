import { Check, CloudOff, Eye, LoaderCircle } from "lucide-react";
import { useState } from "react";
import { AccountMenu } from "../account/AccountMenu";
import type { Trip } from "../api/types";
import { useWords } from "../i18n/language";
import type { TripState, TripStore } from "../saving/TripStore";
import { ShareButton } from "../sharing/ShareButton";
import { Logo } from "../ui/Page";
import { TripMenu } from "./TripMenu";
import { UndoButtons } from "./UndoButtons";
import type { Sections } from "./useSections";

interface Props {
  trip: Trip;
  state: TripState;
  store: TripStore;
}

export function Toolbar({ trip, state, store, sections }: Props & { sections: Sections }) {
  const t = useWords();
  const viewer = trip.role === "viewer";
  const renamed = state.pending.findLast((change) => change.kind === "rename");

  return (
    <header className="toolbar">
      <Logo />
      <Title
        title={renamed?.title || trip.title}
        readOnly={viewer}
        onRename={(title) => store.submit({ kind: "rename", title })}
      />
      {viewer ? (
        <p className="save-status">
          <Eye size={14} /> {t.trips.viewOnly}
        </p>
      ) : (
        <>
          <SaveStatus state={state} />
          <UndoButtons trip={trip} state={state} store={store} />
        </>
      )}
      <TripMenu trip={trip} store={store} sections={sections} />
      <span className="wide-only">
        <AccountMenu />
      </span>
      <ShareButton trip={trip} store={store} />
    </header>
  );
}

function Title({ title, readOnly, onRename }: { title: string; readOnly: boolean; onRename: (title: string) => void }) {
  const t = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <h1 aria-label={title}>
      <input
        aria-label={t.toolbar.title}
        maxLength={120}
        readOnly={readOnly}
        value={typed ?? title}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === "Enter") event.currentTarget.blur();
          if (event.key === "Escape") setTyped(null);
        }}
        onBlur={() => {
          if (typed !== null && typed !== title) onRename(typed);
          setTyped(null);
        }}
      />
    </h1>
  );
}

function SaveStatus({ state: { pending, offline, conflict } }: { state: TripState }) {
  const t = useWords();
  const status = pending.length === 0 ? "saved" : offline || conflict ? "unsaved" : "saving";
  const Icon = { saved: Check, saving: LoaderCircle, unsaved: CloudOff }[status];
  return (
    <p className="save-status" data-status={status}>
      <Icon size={14} className={status === "saving" ? "spin" : undefined} /> {t.saving.status[status]}
    </p>
  );
}
