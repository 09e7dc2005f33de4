/** Scrolls an element into view: gently, unless the reader has asked for less motion. */
export function reveal(element: Element | null, block: ScrollLogicalPosition = "start") {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element?.scrollIntoView({ block, behavior: still ? "instant" : "smooth" });
}
