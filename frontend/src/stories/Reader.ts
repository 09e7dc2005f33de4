export interface Reading {
  /** The passage being read, or to go on from. */
  at: number;
  playing: boolean;
  failed: boolean;
}

/**
 * Reads passages aloud, a sentence at a time: Chrome cuts a long utterance short, and Android's `pause` loses its
 * place. So a pause cancels the sentence, and playing again starts it over.
 */
export class Reader {
  state: Reading = { at: 0, playing: false, failed: false };
  private texts: readonly string[] = [];
  private language = "en";
  private sentence = 0;
  /** Also keeps it from being collected before it ends. */
  private current: SpeechSynthesisUtterance | null = null;
  private readonly listeners = new Set<() => void>();

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** After an edit, it stays with the passage that it was on, wherever that now is. */
  load(texts: readonly string[], language: string) {
    const { at } = this.state;
    const moved = texts[at] === this.texts[at] ? at : texts.indexOf(this.texts[at] ?? "");
    [this.texts, this.language] = [texts, language];
    const next = moved >= 0 ? moved : Math.max(Math.min(at, texts.length - 1), 0);
    if (next !== at) this.set({ at: next });
  }

  play() {
    this.set({ playing: true, failed: false });
    this.speak();
  }

  pause() {
    this.silence();
    this.set({ playing: false });
  }

  goTo(at: number) {
    this.sentence = 0;
    this.set({ at: Math.max(0, Math.min(at, this.texts.length - 1)) });
    if (this.state.playing) this.speak();
  }

  private speak() {
    this.silence();
    const { at } = this.state;
    const sentence = this.texts[at]?.split(/(?<=[。！？])|(?<=\p{L}{3}[.!?]|\d[.!?])\s+/u)[this.sentence];
    if (sentence === undefined) {
      if (at + 1 >= this.texts.length) this.set({ playing: false });
      return this.goTo(this.state.playing ? at + 1 : 0);
    }
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = this.language === "zh" ? "zh-CN" : "en-GB";
    utterance.voice = voiceFor(utterance.lang);
    utterance.onend = () => {
      if (this.current !== utterance) return;
      this.current = null;
      this.sentence++;
      this.speak();
    };
    utterance.onerror = ({ error }) => {
      if (this.current === utterance) this.set({ playing: false, failed: error !== "interrupted" });
    };
    this.current = utterance;
    speechSynthesis.speak(utterance);
  }

  private silence() {
    if (!this.current) return;
    this.current = null;
    speechSynthesis.cancel();
  }

  private set(change: Partial<Reading>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

/** One that is on the device, since it needs no connection and sends the words nowhere. */
function voiceFor(tag: string): SpeechSynthesisVoice | null {
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const exact = local.find(({ lang }) => lang.replace("_", "-") === tag);
  return exact ?? local.find(({ lang }) => lang.startsWith(tag.slice(0, 2))) ?? null;
}
