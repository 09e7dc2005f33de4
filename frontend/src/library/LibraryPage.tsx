import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { Empty } from "../ui/Empty";
import { Failure } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PageTitle } from "../ui/PageTitle";
import { EmptyLibrary } from "./EmptyLibrary";
import { EntryCard } from "./EntryCard";
import "./library.css";
import { useLibraryWords } from "./words";

const LENGTHS = [1, 2, 3, 4, 5];

export default function LibraryPage() {
  const [t, w] = [useWords(), useLibraryWords()];
  // The filters live in the address, so that the way back from a route finds them again.
  const [params, setParams] = useSearchParams();
  const [q, setQ] = useState(params.get("q") ?? "");
  const [city, theme] = [params.get("city") ?? "", params.get("theme") ?? ""];
  const days = LENGTHS.find((length) => String(length) === params.get("days"));
  const filter = (name: string, value: string) => {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    if (name === "city") next.delete("theme");
    setParams(next, { replace: true });
  };
  const found = useInfiniteQuery({
    queryKey: ["library", t.language, { q, city, theme, days }],
    queryFn: ({ pageParam: page }) =>
      answer(api.GET("/api/v1/library/", { params: { query: { q, city, theme, days, page } } })),
    initialPageParam: 1,
    getNextPageParam: (last) => last.next_page,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const first = found.data?.pages[0];

  return (
    <Page title={w.library}>
      <PageTitle title={w.library} about={w.lead} />
      {first?.cities.length === 0 ? (
        <EmptyLibrary />
      ) : (
        <div className="stack">
          <div className="library-filters" role="search">
            <input
              type="search"
              className="input"
              aria-label={w.search}
              placeholder={w.search}
              maxLength={200}
              value={q}
              onChange={({ target }) => {
                setQ(target.value);
                filter("q", target.value);
              }}
            />
            <select className="input" aria-label={w.city} value={city} onChange={(e) => filter("city", e.target.value)}>
              <option value="">{w.anyCity}</option>
              {first?.cities.map((each) => (
                <option key={each.id} value={each.id}>
                  {nameOf(each, t)}
                </option>
              ))}
            </select>
            <select
              className="input"
              aria-label={w.length}
              value={days ?? ""}
              onChange={(e) => filter("days", e.target.value)}
            >
              <option value="">{w.anyLength}</option>
              {LENGTHS.map((length) => (
                <option key={length} value={length}>
                  {length === LENGTHS.at(-1) ? w.orMore(t.units.days(length)) : t.units.days(length)}
                </option>
              ))}
            </select>
          </div>
          <div className="row wrap" role="group" aria-label={w.themes}>
            {first?.themes.map(({ id, label }) => (
              <button
                key={id}
                className="pill"
                aria-pressed={id === theme}
                onClick={() => filter("theme", id === theme ? "" : id)}
              >
                {label}
              </button>
            ))}
          </div>
          <p className="faint" role="status">
            {first && w.routes(first.total)}
          </p>
          {found.error && <Failure error={found.error} retry={found.refetch} />}
          {found.isPending && <div className="skeleton" style={{ height: 280 }} />}
          {first?.total === 0 && (
            <Empty icon={SearchX} title={w.noMatch}>
              <p>{w.noMatchHint}</p>
              <div className="row">
                <button
                  className="button"
                  onClick={() => {
                    setQ("");
                    setParams({}, { replace: true });
                  }}
                >
                  {w.clear}
                </button>
                <Link href="/" className="button primary">
                  {w.plan}
                </Link>
              </div>
            </Empty>
          )}
          <ul className="library-cards">
            {found.data?.pages
              .flatMap((page) => page.entries)
              .map((entry) => (
                <li key={entry.id}>
                  <EntryCard entry={entry} />
                </li>
              ))}
          </ul>
          {found.hasNextPage && (
            <button
              className="button library-more"
              disabled={found.isFetching}
              onClick={() => void found.fetchNextPage()}
            >
              {w.more}
            </button>
          )}
        </div>
      )}
    </Page>
  );
}
