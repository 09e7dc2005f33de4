import { useMutation, useQuery } from "@tanstack/react-query";
import { Route, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { answer, api } from "../api/client";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { BackLink } from "../ui/PageTitle";
import { ClippingRow } from "./ClippingRow";
import { PlanDialog } from "./PlanDialog";
import { at, type Clipping, type Collection, keep, keyOf, read, recommended } from "./requests";
import { useCollectionWords } from "./words";
import "./collections.css";

const ONE = "/api/v1/collections/{id}/";
const CLIPPING = "/api/v1/collections/{id}/clippings/{clipping}/";
const PUBLISHED = "/api/v1/collections/{id}/publication/";
const GROUPS = ["go", "avoid", "unmatched"] as const;
const groupOf = ({ place, avoid }: Clipping) => (!place ? "unmatched" : avoid ? "avoid" : "go");

export default function CollectionPage() {
  const w = useCollectionWords();
  const { id = "" } = useParams();
  const { data, error, refetch } = useQuery({ queryKey: keyOf(id), queryFn: () => read(id) });
  return (
    <Page title={data?.title ?? w.title}>
      <div className="collections">
        <BackLink href="/collections/" label={w.all} />
        {error && <Failure error={error} retry={refetch} />}
        {data ? <Contents collection={data} /> : !error && <div className="skeleton" style={{ height: 240 }} />}
      </div>
    </Page>
  );
}

function Contents({ collection }: { collection: Collection }) {
  const [t, w] = [useWords(), useCollectionWords()];
  const { id, title, city, published } = collection;
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<"plan" | "delete" | null>(null);
  const saving = useMutation({
    mutationFn: (save: () => Promise<Collection>) => save(),
    onSuccess: keep,
    scope: { id },
  });
  const change = (body: { title?: string; in_plans?: boolean }) =>
    saving.mutate(() => answer(api.PATCH(ONE, { ...at(id), body })));

  return (
    <>
      <header>
        <h1>
          <textarea
            key={title}
            className="input in-place"
            aria-label={w.name}
            maxLength={120}
            defaultValue={title}
            onBlur={({ target }) => target.value.trim() && target.value !== title && change({ title: target.value })}
          />
        </h1>
        <p className="about">
          {nameOf(city, t)} · {w.places(collection.places)}
        </p>
        <div className="row wrap">
          <button className="button primary" disabled={!recommended(collection)[0]} onClick={() => setDialog("plan")}>
            <Route size={16} /> {w.plan}
          </button>
          <label className="row">
            <input
              type="checkbox"
              defaultChecked={collection.in_plans}
              onChange={(event) => change({ in_plans: event.target.checked })}
            />
            {w.inPlans}
          </label>
        </div>
      </header>
      {saving.error && (
        <div className="pinned-failure">
          <Failure error={saving.error} />
        </div>
      )}
      {GROUPS.map((group) => {
        const clippings = collection.clippings.filter((clipping) => groupOf(clipping) === group);
        return (
          clippings.length > 0 && (
            <section key={group} aria-label={w.groups[group]}>
              <h2>{w.groups[group]}</h2>
              {group === "unmatched" && <p className="faint">{w.unmatchedHint(nameOf(city, t))}</p>}
              <ul>
                {clippings.map((clipping) => {
                  const params = { path: { id, clipping: clipping.id } };
                  return (
                    <ClippingRow
                      key={clipping.id}
                      clipping={clipping}
                      city={city}
                      onChange={(body) => saving.mutate(() => answer(api.PATCH(CLIPPING, { params, body })))}
                      onRemove={() => saving.mutate(() => answer(api.DELETE(CLIPPING, { params })))}
                    />
                  );
                })}
              </ul>
            </section>
          )
        );
      })}
      <footer className="row wrap spread">
        <div className="row wrap">
          <button
            className="button"
            onClick={() =>
              saving.mutate(() => answer(published ? api.DELETE(PUBLISHED, at(id)) : api.PUT(PUBLISHED, at(id))))
            }
          >
            {published ? w.withdraw : w.publish}
          </button>
          {published ? (
            <Link href={`/library/${published}/`} className="link">
              {w.published}
            </Link>
          ) : (
            <span className="faint">{w.publishHint}</span>
          )}
        </div>
        <button className="button quiet" onClick={() => setDialog("delete")}>
          <Trash2 size={16} /> {w.delete}
        </button>
      </footer>
      {dialog === "plan" && <PlanDialog collection={collection} onClose={() => setDialog(null)} />}
      {dialog === "delete" && (
        <ConfirmDialog
          words={{ title: w.delete, warning: w.sure, action: w.delete }}
          request={() => answer(api.DELETE(ONE, at(id)))}
          onClose={() => setDialog(null)}
          onDone={() => navigate("/collections/", { replace: true })}
        />
      )}
    </>
  );
}
