// What makes forms pleasant. Each of them also works without it.

const approveButtons = () => document.querySelectorAll("[data-approval] button");

// From a change of choice until its preview arrives, the diff on the page is not the one that is wanted.
const editCount = new WeakMap();
const sentCount = new WeakMap();
addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-previews]")) return;
  editCount.set(target.form, (editCount.get(target.form) ?? 0) + 1);
  for (const button of approveButtons()) button.disabled = true;
  const finding = target.closest(".finding");
  if (target.type === "radio") finding?.querySelectorAll("[name^='value.']").forEach((field) => { field.value = ""; });
  if (target.name.startsWith("value.")) finding.querySelectorAll("[type=radio]").forEach((radio) => { radio.checked = false; });
  if (target.list?.id === "paths") completePath(target);
  if (target.form.dataset.draft) keepDraft(target.form);
}, true);

let opened = [];
document.addEventListener("htmx:before:request", ({ target }) => sentCount.set(target, editCount.get(target)));
document.addEventListener("htmx:before:swap", () => { opened = [...document.querySelectorAll("details[open]")]; });
document.addEventListener("htmx:after:swap", ({ detail }) => {
  const form = detail.ctx.sourceElement;
  if (!form.matches("[data-previews]")) return;
  for (const details of opened) details.open = true;
  const isOutdated = sentCount.get(form) !== editCount.get(form) || Boolean(document.querySelector(".stale"));
  for (const button of approveButtons()) button.disabled = isOutdated;
});

async function completePath(input) {
  const typed = input.value;
  const response = await fetch(`${document.body.dataset.project}/paths?q=${encodeURIComponent(typed)}`);
  if (response.ok && input.value === typed) input.list.replaceChildren(...(await response.json()).map((path) => new Option("", path)));
}

// A draft outlives a reload, or a slip of the hand, for as long as the tab does.
const draftKey = (form) => `${document.body.dataset.project} ${form.dataset.draft}`;
const keepDraft = (form) => sessionStorage.setItem(draftKey(form), JSON.stringify([...new FormData(form)]));
const draftForm = document.querySelector("[data-draft]");
if (draftForm) {
  const [{ type }] = performance.getEntriesByType("navigation");
  const kept = JSON.parse(sessionStorage.getItem(draftKey(draftForm)));
  const isFreshForm = !document.querySelector("#decision .diff") || type === "reload";
  if (kept && isFreshForm) {
    for (const [name, value] of kept) {
      const field = draftForm.elements[name];
      if (field?.type === "checkbox") field.checked = true;
      else if (field) field.value = value;
    }
    htmx.process(draftForm);
    draftForm.querySelector("textarea").dispatchEvent(new Event("input", { bubbles: true }));
  }
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-approval]")) return;
  const ids = new FormData(form).getAll("id");
  const button = form.querySelector("button");
  document.body.dataset.approving = "yes";
  button.disabled = true;
  button.textContent = "Approving…";
  if (draftForm) sessionStorage.removeItem(draftKey(draftForm));
  if (ids.length === 1) return;
  event.preventDefault();
  for (const [index, id] of ids.entries()) {
    button.textContent = `Approving ${index + 1} of ${ids.length}…`;
    const response = await fetch(`${document.body.dataset.api}/proposals/${id}/approve`, { method: "POST" }).catch(() => null);
    const badge = Object.assign(document.createElement("span"), {
      className: `badge ${response?.ok ? "good" : "bad"}`,
      textContent: response?.ok ? "done" : "refused",
    });
    document.querySelector(`[data-proposal="${id}"] [data-progress]`).replaceChildren(badge);
  }
  location.assign(form.dataset.results);
});

// Coming back to a page that was left mid-approval would show a dead button.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.body.dataset.approving) location.reload();
});
