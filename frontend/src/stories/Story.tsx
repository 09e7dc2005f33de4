import "./story.css";
import { BookOpen, Footprints, Link2, Sparkles, Utensils, Volume2 } from "lucide-react";
import { Fragment, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { useEditor } from "../editor/context";
import type { SectionProps } from "../editor/sections";
import { Empty } from "../ui/Empty";
import { Failure } from "../ui/Notice";
import { Citations } from "./Citations";
import { Player } from "./Player";
import { Reader } from "./Reader";
import { ThemeChoice } from "./ThemeChoice";
import { type Passage, type Tour, useStory, useVoice } from "./useStory";
import { useStoryWords } from "./words";

/** The trip told as a tour. */
export default function Story({ store }: SectionProps) {
  const w = useStoryWords();
  const { canEdit } = useEditor();
  const [voice, setVoice] = useVoice();
  const { data: story, error, refetch } = useStory(voice);
  if (!story) return error ? <Failure error={error} retry={refetch} /> : <div className="skeleton section-loading" />;

  return (
    <div className="story stack">
      <h2>{story.title}</h2>
      <div className="story-choices">
        <label className="field">
          <span>{w.voice}</span>
          <select className="input" value={voice} onChange={({ target }) => setVoice(target.value as Tour["voice"])}>
            {story.voices.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {canEdit && <ThemeChoice key={story.theme} story={story} store={store} />}
      </div>
      {story.passages.length > 0 ? (
        <Telling story={story} />
      ) : (
        <Empty icon={BookOpen} title={w.none}>
          <p>{w.noneHint}</p>
        </Empty>
      )}
    </div>
  );
}

function Telling({ story: { passages, language, pending } }: { story: Tour }) {
  const w = useStoryWords();
  const [reader] = useState(() => new Reader());
  const reading = useSyncExternalStore(reader.subscribe, () => reader.state);
  const list = useRef<HTMLDivElement>(null);
  const canSpeak = "speechSynthesis" in window;
  const severalDays = passages[0]?.day !== passages.at(-1)?.day;
  const started = reading.playing || reading.at > 0;

  useEffect(() => {
    reader.load(
      passages.map(({ text }) => text),
      language,
    );
  }, [reader, passages, language]);
  useEffect(() => () => reader.pause(), [reader]);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [reading.at]);

  function listenFrom(at: number) {
    reader.pause();
    reader.goTo(at);
    reader.play();
  }

  return (
    <>
      {canSpeak && <Player reader={reader} reading={reading} count={passages.length} />}
      {pending && (
        <p className="faint" role="status">
          {w.polishing}
        </p>
      )}
      <div className="passages" ref={list} lang={language}>
        {passages.map((passage, at) => (
          <Fragment key={at}>
            {severalDays && passage.kind === "opening" && <h3 className="eyebrow">{w.day(passage.day + 1)}</h3>}
            <Told
              passage={passage}
              current={started && at === reading.at}
              onListen={canSpeak ? () => listenFrom(at) : undefined}
            />
          </Fragment>
        ))}
      </div>
      {passages.some(({ by }) => by === "model") && <p className="faint">{w.byModel}</p>}
    </>
  );
}

function Told({ passage, current, onListen }: { passage: Passage; current: boolean; onListen?: () => void }) {
  const w = useStoryWords();
  const { kind, title, text, link, on_theme, sources } = passage;
  const Icon = kind === "meal" ? Utensils : kind === "lead" && (link ? Link2 : Footprints);
  return (
    <div className="passage" data-kind={kind} aria-current={current}>
      {Icon && <Icon size={15} />}
      {title && (
        <div className="row">
          <h3>{title}</h3>
          {on_theme && <Sparkles size={15} role="img" aria-label={w.onTheme} />}
          {onListen && (
            <button className="button quiet small" aria-label={w.from(title)} onClick={onListen}>
              <Volume2 size={16} />
            </button>
          )}
        </div>
      )}
      <p>{text}</p>
      <Citations sources={sources} />
    </div>
  );
}
