import type { CSSProperties } from "react";

/** Each carries white numerals at 4.5:1 or better, and none is the red of an error. */
const DAY_COLOURS = ["#1f6fb2", "#c0560f", "#7a4fc2", "#23805a", "#b83d84", "#0f7b8a", "#8a6d12", "#4d5f8f"] as const;

export function dayColour(day: number): string {
  return DAY_COLOURS[day % DAY_COLOURS.length] ?? DAY_COLOURS[0];
}

/** Sets `--day` for an element and all inside it. */
export function dayStyle(day: number): CSSProperties {
  return { "--day": dayColour(day) } as CSSProperties;
}
