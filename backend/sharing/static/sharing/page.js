// Choosing a stop in the timeline opens it on the map.
for (const button of document.querySelectorAll("[data-show]")) {
  button.addEventListener("click", () => {
    document.querySelector(".map").scrollIntoView({ block: "nearest", behavior: "smooth" });
    document.querySelector(`[data-stop="${CSS.escape(button.dataset.show)}"]`)?.click();
  });
}
