import { useMutation } from "@tanstack/react-query";
import { Bookmark } from "lucide-react";
import { useState } from "react";
import { useEditor } from "../editor/context";
import type { SectionProps } from "../editor/sections";
import { nameOf } from "../i18n/format";
import { useWords } from "../i18n/language";
import { cityById } from "../route/cities";
import { Dialog } from "../ui/Dialog";
import { Failure, Notice } from "../ui/Notice";
import { PostForm } from "./PostForm";
import { addTo, type Collection, read, recommended, useCollections } from "./requests";
import { useCollectionWords } from "./words";

export default function AddDialog(props: SectionProps) {
  const { trip, onClose } = props;
  const w = useCollectionWords();
  const cities = trip.plan?.route?.cities ?? [trip.city];
  const offered = useCollections().data?.filter(({ city }) => cities.some(({ id }) => id === city.id));
  const [picked, pick] = useState<Collection | null>(null);
  const opening = useMutation({ mutationFn: read, onSuccess: pick });

  return (
    <Dialog title={w.add} onClose={onClose}>
      {picked ? (
        <Preview {...props} collection={picked} onBack={() => pick(null)} />
      ) : (
        <>
          <div className="menu" hidden={!offered?.length}>
            {offered?.map(({ id, title, places }) => (
              <button key={id} className="option" onClick={() => opening.mutate(id)}>
                <Bookmark size={16} /> {title} <span className="faint">{w.places(places)}</span>
              </button>
            ))}
          </div>
          {opening.error && <Failure error={opening.error} />}
          <PostForm cities={cities} onRead={pick} />
        </>
      )}
    </Dialog>
  );
}

function Preview({
  trip,
  store,
  onClose,
  collection,
  onBack,
}: SectionProps & { collection: Collection; onBack: () => void }) {
  const [t, w, editor] = [useWords(), useCollectionWords(), useEditor()];
  const [planAround, setPlanAround] = useState(false);
  const adding = useMutation({
    mutationFn: () => addTo(trip.id, collection, planAround, cityById(trip, collection.city.id).prefix),
    onSuccess(changed) {
      onClose();
      editor.open(planAround ? "days" : "ideas");
      store.accept(changed);
    },
  });
  const list = new Intl.ListFormat(t.locale, { style: "narrow" });
  const places = recommended(collection).map(({ place }) => nameOf(place, t));
  const unmatched = collection.clippings.flatMap(({ place, name }) => (place ? [] : [name]));

  return (
    <>
      <p>{list.format(places)}</p>
      <p className="faint">{w.added}</p>
      {unmatched.length > 0 && <Notice tone="info">{w.notFound(list.format(unmatched))}</Notice>}
      <label className="row">
        <input type="checkbox" checked={planAround} onChange={(event) => setPlanAround(event.target.checked)} />
        {w.planAround}
      </label>
      {adding.error && <Failure error={adding.error} />}
      <div className="row spread">
        <button className="button quiet" onClick={onBack}>
          {w.back}
        </button>
        <button
          className="button primary"
          autoFocus
          disabled={places.length === 0 || adding.isPending}
          onClick={() => adding.mutate()}
        >
          {w.addPlaces(places.length)}
        </button>
      </div>
    </>
  );
}
