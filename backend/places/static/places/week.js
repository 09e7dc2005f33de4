// Shows the week while the hours are typed. The server reads them, so this is what a plan will see.
const PAUSE_MS = 200;

const settings = JSON.parse(document.getElementById("place-settings").textContent);
const hours = document.getElementById("id_hours");
const cityChoice = document.getElementById("id_city");
const week = document.getElementById("week");
let timer;
let latest;

async function show() {
  latest?.abort();
  const request = (latest = new AbortController());
  const query = new URLSearchParams({ hours: hours.value, city: settings.city ?? cityChoice.value });
  try {
    const response = await fetch(`${settings.week}?${query}`, { signal: request.signal, redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    week.replaceChildren(...page.getElementById("week").childNodes);
  } catch {
    if (!request.signal.aborted) week.textContent = "The week cannot be shown just now. Saving still checks the hours.";
  }
}

hours.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});
cityChoice?.addEventListener("change", show);
// After a refused save, the field holds what was typed and the table what is stored.
if (document.querySelector(".errornote")) show();
