import { beforeEach, expect, test, vi } from "vitest";
import { Reader } from "./Reader";

class Utterance {
  onend = () => {};
  onerror: (event: { error: string }) => void = () => {};
  constructor(readonly text: string) {}
}

let spoken: Utterance[];
let reader: Reader;
const last = () => spoken.at(-1) as Utterance;

beforeEach(() => {
  spoken = [];
  vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
  // As in a browser, cancelling ends the utterance.
  const cancel = () => last().onend();
  vi.stubGlobal("speechSynthesis", { speak: (each: Utterance) => spoken.push(each), cancel, getVoices: () => [] });
  reader = new Reader();
  reader.load(["This is St. Peter. It dates from 1852. Look up.", "下一站。很近。"], "en");
});

test("reads a sentence at a time to the end, and is then ready to start again", () => {
  reader.play();
  while (reader.state.playing) last().onend();
  expect(spoken.map(({ text }) => text)).toEqual([
    "This is St. Peter.",
    "It dates from 1852.",
    "Look up.",
    "下一站。",
    "很近。",
  ]);
  expect(reader.state.at).toBe(0);
});

test("goes on from the sentence that was paused, and keeps its passage through an edit", () => {
  reader.goTo(1);
  reader.play();
  last().onend();
  reader.pause();
  reader.load(["New.", "Newer.", "下一站。很近。"], "zh");
  reader.play();
  expect([reader.state.at, spoken.map(({ text }) => text)]).toEqual([2, ["下一站。", "很近。", "很近。"]]);
});

test("stops and says so when the device cannot speak", () => {
  reader.play();
  last().onerror({ error: "synthesis-failed" });
  expect(reader.state).toMatchObject({ playing: false, failed: true });
});
