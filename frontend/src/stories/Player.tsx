import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { Notice } from "../ui/Notice";
import type { Reader, Reading } from "./Reader";
import { useStoryWords } from "./words";

export function Player({ reader, reading, count }: { reader: Reader; reading: Reading; count: number }) {
  const w = useStoryWords();
  const { at, playing, failed } = reading;
  return (
    <div className="story-player" role="group" aria-label={w.player}>
      <div className="row">
        <button className="button primary" onClick={() => (playing ? reader.pause() : reader.play())}>
          {playing ? <Pause size={16} /> : <Play size={16} />} {playing ? w.pause : w.play}
        </button>
        <button className="button quiet" aria-label={w.previous} onClick={() => reader.goTo(at - 1)}>
          <SkipBack size={16} />
        </button>
        <button className="button quiet" aria-label={w.next} onClick={() => reader.goTo(at + 1)}>
          <SkipForward size={16} />
        </button>
        <span className="faint">{w.position(at + 1, count)}</span>
      </div>
      {failed && (
        <Notice tone="warning" role="alert">
          {w.mute}
        </Notice>
      )}
    </div>
  );
}
