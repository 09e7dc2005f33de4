import { Compass, Unplug } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link, Route, Switch } from "wouter";
import { HomePage } from "./home/HomePage";
import { TripsPage } from "./home/TripsPage";
import { useWords } from "./i18n/language";
import { useAppearance } from "./preferences/useAppearance";
import { Boundary } from "./ui/Boundary";
import { Empty } from "./ui/Empty";
import { Page } from "./ui/Page";
import { PAGES } from "./ui/pages";

const TripPage = lazy(() => import("./editor/TripPage"));
const JoinPage = lazy(() => import("./sharing/JoinPage"));
const CopyPage = lazy(() => import("./sharing/CopyPage"));

export function App() {
  const t = useWords();
  useAppearance();

  const crashed = (
    <Empty icon={Unplug} title={t.errors.crashed}>
      <p>{t.errors.crashedHint}</p>
      <button className="button primary" onClick={() => location.reload()}>
        {t.errors.reload}
      </button>
    </Empty>
  );

  return (
    <Boundary fallback={crashed}>
      <Suspense>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/trips" component={TripsPage} />
          <Route path="/trips/join/:token">{({ token }) => <JoinPage key={token} token={token} />}</Route>
          <Route path="/trips/copy/:token">{({ token }) => <CopyPage key={token} token={token} />}</Route>
          <Route path="/trips/:id">{({ id }) => <TripPage key={id} id={id} />}</Route>
          {PAGES.map(({ path, component: Component }) => (
            <Route key={path} path={path}>
              <Component />
            </Route>
          ))}
          <Route>
            <Page title={t.errors.noPage}>
              <Empty icon={Compass} title={t.errors.noPage}>
                <Link href="/" className="button primary">
                  {t.trips.new}
                </Link>
              </Empty>
            </Page>
          </Route>
        </Switch>
      </Suspense>
    </Boundary>
  );
}
