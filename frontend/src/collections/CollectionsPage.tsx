import { Link, useLocation } from "wouter";
import { useCities } from "../api/queries";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import { PostForm } from "./PostForm";
import { useCollections } from "./requests";
import { useCollectionWords } from "./words";

export default function CollectionsPage() {
  const [t, w] = [useWords(), useCollectionWords()];
  const [, navigate] = useLocation();
  const collections = useCollections();
  return (
    <Page title={w.title}>
      <div className="collections">
        <PageTitle title={w.title} about={w.about} />
        <PostForm cities={useCities().data ?? []} onRead={({ id }) => navigate(`/collections/${id}/`)} />
        {collections.error && <Failure error={collections.error} retry={collections.refetch} />}
        <ul className="trip-cards">
          {collections.data?.map(({ id, title, city, places }) => (
            <li key={id}>
              <Link href={`/collections/${id}/`}>
                <h2>{title}</h2>
                <p>
                  {nameOf(city, t)} · {w.places(places)}
                </p>
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
