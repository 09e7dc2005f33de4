import { Check, Download } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useWords } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import { Companions } from "./Companions";
import { Habits } from "./Habits";
import { LearnedTastes, RememberedPlaces } from "./Learned";
import "./profile.css";
import { Reviews } from "./Reviews";
import { Tastes, Tick } from "./Tastes";
import { type Changes, useProfile } from "./useProfile";
import { useProfileWords } from "./words";

export default function ProfilePage() {
  const w = useProfileWords();
  const { query, profile, sending, changes, retry } = useProfile();
  const detail = query.data;
  return (
    <Page title={w.title}>
      <div className="profile">
        <PageTitle title={w.title} about={w.lead}>
          <p className="faint row" role="status">
            {sending.isPending && w.saving}
            {sending.isSuccess && (
              <>
                <Check size={15} /> {w.saved}
              </>
            )}
          </p>
        </PageTitle>
        {query.error && !detail && <Failure error={query.error} retry={query.refetch} />}
        {query.isPending && <div className="skeleton profile-part" />}
        {sending.error && (
          <div className="pinned-failure">
            <Failure error={sending.error} retry={retry} />
          </div>
        )}
        {detail && profile && (
          <>
            <Part title={w.tastes} hint={w.tastesHint}>
              <Tastes person={profile} choices={detail.choices} offer onChange={changes.set} />
            </Part>
            <Part title={w.habits} hint={w.habitsHint}>
              <Habits profile={profile} onChange={changes.set} />
            </Part>
            <Part title={w.companions} hint={w.companionsHint}>
              <Companions profile={profile} choices={detail.choices} onChange={changes.set} />
              <Tick label={w.inGroups} on={profile.in_groups} onChange={(on) => changes.set({ in_groups: on })} />
            </Part>
            <Part title={w.learned} hint={profile.learning ? w.learnedHint : w.learningOff}>
              <Tick label={w.learning} on={profile.learning} onChange={(learning) => changes.set({ learning })} />
              <LearnedTastes detail={detail} profile={profile} onChange={changes.set} />
              <RememberedPlaces places={detail.places} changes={changes} />
            </Part>
            {profile.learning && (
              <Part title={w.reviews} hint={w.reviewsHint}>
                <Reviews onImported={query.refetch} />
              </Part>
            )}
            <Part title={w.data} hint={w.dataHint}>
              <YourData changes={changes} />
            </Part>
          </>
        )}
      </div>
    </Page>
  );
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className="profile-part" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="faint">{hint}</p>
      </header>
      <div className="stack">{children}</div>
    </section>
  );
}

function YourData({ changes }: { changes: Changes }) {
  const t = useWords();
  const w = useProfileWords();
  const [asked, ask] = useState<"eraseLearned" | "eraseAll">();
  return (
    <div className="row wrap">
      <a className="button" href="/api/v1/profile/export/" download>
        <Download size={16} /> {w.export}
      </a>
      {(["eraseLearned", "eraseAll"] as const).map((way) => (
        <button key={way} className="button danger" onClick={() => ask(way)}>
          {w[way]}
        </button>
      ))}
      {asked && (
        <Dialog title={w[asked]} onClose={() => ask(undefined)}>
          <p>{w.sure[asked]}</p>
          <div className="row end">
            <button className="button" data-autofocus onClick={() => ask(undefined)}>
              {t.cancel}
            </button>
            <button
              className="button danger"
              onClick={() => {
                changes[asked]();
                ask(undefined);
              }}
            >
              {w.erase}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
