/* global document, matchMedia */
// Runs before the first paint, so that a dark page does not flash white. src/preferences takes over from here.
try {
  const { theme = "system" } = JSON.parse(localStorage.getItem("tripwright.preferences") ?? "{}");
  const dark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
} catch {
  // Storage may be switched off.
}
