import { useSyncExternalStore } from "react";

/** What each preference may be. */
export const CHOICES = {
  language: ["en", "zh"],
  theme: ["system", "light", "dark"],
  clock: ["24", "12"],
  distance: ["km", "mi"],
  baseMap: ["online", "built-in"],
} as const;

export type Chosen = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Preferences extends Chosen {
  /** The theme in force, once the system has had its say. */
  dark: boolean;
}

/** index.html reads the theme under this key too, before anything is painted. */
const KEY = "tripwright.preferences";
const systemDark = globalThis.matchMedia?.("(prefers-color-scheme: dark)");
const listeners = new Set<() => void>();
let chosen = recalled();
let current = resolved();

/** What a traveller who has chosen nothing gets, from their browser's languages. */
export function defaultsFor(tags: readonly string[]): Chosen {
  const [first = "en-GB"] = tags;
  let twelve = false;
  try {
    twelve = new Intl.DateTimeFormat(first, { hour: "numeric" }).resolvedOptions().hour12 === true;
  } catch {
    // Some systems report a tag such as "en-US@posix", which Intl refuses.
  }
  return {
    language: tags.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en",
    theme: "system",
    clock: twelve ? "12" : "24",
    distance: /-US\b/.test(first) ? "mi" : "km",
    baseMap: "online",
  };
}

function recalled(): Partial<Chosen> {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
    const known = Object.entries(CHOICES).map(([name, all]) => [name, all.find((one) => one === stored[name])]);
    return Object.fromEntries(known.filter(([, value]) => value)) as Partial<Chosen>;
  } catch {
    return {}; // Storage is blocked, or holds something else.
  }
}

function resolved(): Preferences {
  const all = { ...defaultsFor(globalThis.navigator?.languages ?? []), ...chosen };
  return { ...all, dark: all.theme === "system" ? systemDark?.matches === true : all.theme === "dark" };
}

function publish() {
  current = resolved();
  listeners.forEach((listener) => listener());
}

export function choose(change: Partial<Chosen>) {
  chosen = { ...chosen, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // The choice then lasts until the page is closed.
  }
  publish();
}

systemDark?.addEventListener("change", publish);
globalThis.addEventListener?.("storage", ({ key }) => {
  if (key !== KEY) return;
  chosen = recalled();
  publish();
});

export function preferences(): Preferences {
  return current;
}

function onPreferences(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(onPreferences, preferences);
}
