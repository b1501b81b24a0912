// Each key presses a control that is on the page, so the keyboard can do nothing that a click could not.

// Until the next page is up, a key would act on the page that is being left.
let isLeaving = false;
addEventListener("beforeunload", () => { isLeaving = true; });
// A browser may take a moment to start on a form or a link, and a key fits into that moment.
addEventListener("submit", ({ defaultPrevented }) => { isLeaving ||= !defaultPrevented; });
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const staysOnPage = link.hash && link.href.split("#")[0] === location.href.split("#")[0];
  isLeaving ||= link.origin === location.origin && !staysOnPage;
});
addEventListener("pageshow", () => { isLeaving = false; });

function move(step) {
  const entries = [...document.querySelectorAll(document.querySelector("#list") ? "#list [data-entry]" : "[data-entry]")];
  const isDesk = entries[0]?.closest("#list");
  const current = entries.findIndex((entry) => (isDesk ? entry.hasAttribute("aria-current") : entry === document.activeElement));
  const target = entries[current < 0 ? 0 : current + step];
  if (isDesk) target?.click();
  else target?.focus();
}

function press(key) {
  const controls = [...document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)];
  const control = controls.find((each) => each.checkVisibility() || "anywhere" in each.dataset);
  if (control?.matches("input")) control.focus();
  else control?.click();
  return Boolean(control);
}

/** Enter and Space would press the focused control. Escape calls the move off, unless it is an approval. */
function holdBack(event) {
  if (event.key === "Enter" || event.key === " ") event.preventDefault();
  if (event.key !== "Escape" || document.body.dataset.approving) return;
  stop();
  isLeaving = false;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.body.dataset.approving || isLeaving) return holdBack(event);
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (event.key === "Escape" && isTyping) event.target.blur();
  if (isTyping || (document.querySelector(":popover-open") && event.key !== "?")) return;
  if (event.key === "j" || event.key === "k") move(event.key === "j" ? 1 : -1);
  else if (event.key === "x") document.querySelector("#list input:has(+ [aria-current])")?.click();
  // A key that is held down must not approve one task after another.
  else if (event.repeat || !press(event.key)) return;
  event.preventDefault();
});

document.querySelector("#list [data-entry][aria-current]")?.scrollIntoView({ block: "nearest" });
