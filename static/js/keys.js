// Each key presses a control that is on the page, so the keyboard can do nothing that a click could not.

let isLeaving = false;
addEventListener("pageshow", () => { isLeaving = false; });

function move(step) {
  const entries = [...document.querySelectorAll(document.querySelector("#list") ? "#list [data-entry]" : "[data-entry]")];
  const isDesk = entries[0]?.closest("#list");
  const current = entries.findIndex((entry) => (isDesk ? entry.hasAttribute("aria-current") : entry === document.activeElement));
  const target = entries[current < 0 ? 0 : current + step];
  if (!isDesk) return target?.focus();
  if (target) {
    // Until the next page is up, `a` would approve the task that is being left.
    isLeaving = true;
    target.click();
  }
}

function press(key) {
  const controls = [...document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)];
  const control = controls.find((each) => each.checkVisibility() || "anywhere" in each.dataset);
  if (control?.matches("input")) control.focus();
  else control?.click();
  return Boolean(control);
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (event.key === "Escape" && isTyping) event.target.blur();
  if (isTyping || isLeaving || (document.querySelector(":popover-open") && event.key !== "?")) return;
  if (event.key === "j" || event.key === "k") move(event.key === "j" ? 1 : -1);
  else if (event.key === "x") document.querySelector("#list input:has(+ [aria-current])")?.click();
  // A key that is held down must not approve one task after another.
  else if (event.repeat || !press(event.key)) return;
  event.preventDefault();
});

document.querySelector("#list [data-entry][aria-current]")?.scrollIntoView({ block: "nearest" });
