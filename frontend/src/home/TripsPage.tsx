import { Luggage, Plus } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link } from "wouter";
import { useAccount, useTrips } from "../api/queries";
import { useWords } from "../i18n/language";
import { Empty } from "../ui/Empty";
import { Failure, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import { TripCards } from "./TripCards";

const ImportTrip = lazy(() => import("../exchange/ImportTrip").then(({ ImportTrip }) => ({ default: ImportTrip })));
const Bin = lazy(() => import("../history/Bin"));

export function TripsPage() {
  const t = useWords();
  const trips = useTrips();
  const account = useAccount().data;
  return (
    <Page title={t.trips.mine}>
      <PageTitle title={t.trips.mine}>
        <div className="row wrap end">
          <Suspense>
            <ImportTrip />
          </Suspense>
          <Link href="/" className="button primary">
            <Plus size={16} /> {t.trips.new}
          </Link>
        </div>
      </PageTitle>
      <div className="stack">
        {trips.error && <Failure error={trips.error} retry={trips.refetch} />}
        {trips.isPending && <div className="skeleton" style={{ height: 150 }} />}
        {trips.data?.length === 0 && (
          <Empty icon={Luggage} title={t.trips.none}>
            <p>{t.trips.noneHint}</p>
          </Empty>
        )}
        {account?.user === null && !!trips.data?.length && (
          <Notice tone="info">
            <p>
              {t.trips.onlyHere} {account.visitor_days && t.account.expiry(account.visitor_days)}{" "}
              <Link href="/account/new/" className="link">
                {t.account.signUp}
              </Link>
            </p>
          </Notice>
        )}
        <TripCards trips={trips.data ?? []} />
        <Suspense>
          <Bin />
        </Suspense>
      </div>
    </Page>
  );
}
