import { useMutation } from "@tanstack/react-query";
import { WandSparkles } from "lucide-react";
import { useState } from "react";
import { answer, api } from "../api/client";
import { useEditor } from "../editor/context";
import type { TripStore } from "../saving/TripStore";
import { Failure } from "../ui/Notice";
import type { Tour } from "./useStory";
import { useStoryWords } from "./words";

/** Choosing only previews. Planning again takes a second press, since it replaces the days. */
export function ThemeChoice({ story, store }: { story: Tour; store: TripStore }) {
  const w = useStoryWords();
  const { trip, settled } = useEditor();
  const [chosen, setChosen] = useState(story.theme ?? "");
  const choose = useMutation({
    mutationFn: () =>
      answer(
        api.PUT("/api/v1/trips/{id}/story/", { params: { path: { id: trip.id } }, body: { topic: chosen || null } }),
      ),
    onSuccess: (planned) => store.accept(planned),
  });
  return (
    <>
      <label className="field">
        <span>{w.theme}</span>
        <select className="input" value={chosen} onChange={(event) => setChosen(event.target.value)}>
          <option value="">{w.noTheme}</option>
          <option value="any">{w.anyTheme}</option>
          {story.themes.map(({ topic, label, sights }) => (
            <option key={topic} value={topic}>
              {w.sights(label, sights)}
            </option>
          ))}
        </select>
      </label>
      {chosen !== (story.theme ?? "") && (
        <div className="row story-replan">
          <button
            className="button primary small"
            disabled={!settled || choose.isPending}
            onClick={() => choose.mutate()}
          >
            <WandSparkles size={14} /> {w.plan}
          </button>
          <p className="faint">{w.planHint}</p>
          {choose.error && <Failure error={choose.error} />}
        </div>
      )}
    </>
  );
}
