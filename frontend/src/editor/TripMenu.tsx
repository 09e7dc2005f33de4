import { skipToken, useQuery } from "@tanstack/react-query";
import { Ellipsis, LogOut, Luggage, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import type { Trip } from "../api/types";
import { DeleteDialog } from "../home/DeleteDialog";
import { useWords } from "../i18n/language";
import { isPlanning } from "../saving/changes";
import type { TripStore } from "../saving/TripStore";
import { LanguageSwitch } from "../ui/Page";
import { Popover } from "../ui/Popover";
import type { Section } from "./sections";
import type { Sections } from "./useSections";

interface Props {
  trip: Trip;
  store: TripStore;
  sections: Sections;
}

export function TripMenu({ trip, store, sections }: Props) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [parting, setParting] = useState(false);
  const [owner, viewer] = [trip.role === "owner", trip.role === "viewer"];
  const more = (
    <button className="button icon" aria-label={t.toolbar.more}>
      <Ellipsis size={19} />
    </button>
  );
  const entries = (wanted: Section["group"]) =>
    sections.entries
      .filter(({ group = "keep" }) => group === wanted)
      .map((entry) => <Entry key={entry.id} trip={trip} entry={entry} onOpen={() => sections.open(entry.id)} />);

  return (
    <>
      <Popover label={t.toolbar.more} align="end" trigger={more}>
        {(close) => (
          <div className="menu" onClick={close}>
            {!viewer && (
              <button className="option" disabled={isPlanning(trip)} onClick={() => store.submit({ kind: "replan" })}>
                <RefreshCw size={16} /> {t.toolbar.replan}
              </button>
            )}
            {entries("plan")}
            <hr />
            {entries("keep")}
            <hr />
            <Link href="/trips/" className="option">
              <Luggage size={16} /> {t.trips.mine}
            </Link>
            {entries("app")}
            <LanguageSwitch className="option" />
            <hr />
            <button className="option" onClick={() => setParting(true)}>
              {owner ? <Trash2 size={16} /> : <LogOut size={16} />} {owner ? t.trips.delete : t.trips.leave}
            </button>
          </div>
        )}
      </Popover>
      {parting && <DeleteDialog trip={trip} onClose={() => setParting(false)} onDeleted={() => navigate("/trips/")} />}
    </>
  );
}

function Entry({ trip, entry, onOpen }: { trip: Trip; entry: Section; onOpen: () => void }) {
  const { language } = useWords();
  const { id, icon: Icon, label, needsPlan, holdsAnything } = entry;
  const held = useQuery({
    queryKey: ["menu", trip.id, id],
    queryFn: holdsAnything ? () => holdsAnything(trip) : skipToken,
    staleTime: 0,
  });
  if (holdsAnything && !held.data) return null;
  return (
    <button className="option" disabled={needsPlan && (!trip.plan || isPlanning(trip))} onClick={onOpen}>
      <Icon size={16} /> {label[language]}
    </button>
  );
}
