// What makes forms pleasant. Each of them also works without it.

import * as drafts from "./drafts.js";

const approveButtons = () => document.querySelectorAll("[data-approval] button");

// From a change of choice until its preview arrives, the diff on the page is not the one that is wanted.
const editCount = new WeakMap();
const sentCount = new WeakMap();
addEventListener("input", ({ target }) => {
  const form = target.closest("[data-previews]");
  if (!form) return;
  editCount.set(form, (editCount.get(form) ?? 0) + 1);
  for (const button of approveButtons()) button.disabled = true;
  if (target === form) return;
  const finding = target.closest(".finding");
  if (target.type === "radio") finding?.querySelectorAll("[name^='value.']").forEach((field) => { field.value = ""; });
  if (target.name.startsWith("value.")) finding?.querySelectorAll("[type=radio]").forEach((radio) => { radio.checked = false; });
  if (target.list?.id === "paths") completePath(target);
  drafts.keep(form, [...(finding?.querySelectorAll("[name]") ?? [target])].map(({ name }) => name));
}, true);

let opened = [];
document.addEventListener("htmx:before:request", ({ target }) => sentCount.set(target, editCount.get(target)));
document.addEventListener("htmx:before:swap", () => { opened = [...document.querySelectorAll("details[open]")]; });
document.addEventListener("htmx:after:swap", ({ detail }) => {
  const form = detail.ctx.sourceElement;
  if (!form.matches("[data-previews]")) return;
  for (const details of opened) details.open = true;
  const isLatest = sentCount.get(form) === editCount.get(form);
  if (isLatest) drafts.dropOutdatedTicks(form);
  const isOutdated = !isLatest || Boolean(document.querySelector(".stale"));
  for (const button of approveButtons()) button.disabled = isOutdated;
});

// A preview that failed leaves Approve off. Say so, and ask again once the server is back.
let unpreviewed = null;
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.sourceElement.matches("[data-previews]") || ctx.request.signal.aborted) return;
  unpreviewed = ctx.response?.status < 400 ? null : ctx.sourceElement;
  document.getElementById("unpreviewed").hidden = !unpreviewed;
});
const previewAgain = () => unpreviewed?.dispatchEvent(new Event("input", { bubbles: true }));
document.addEventListener("taskmend:reconnected", previewAgain);
document.querySelector("#unpreviewed button")?.addEventListener("click", previewAgain);

async function completePath(input) {
  const typed = input.value;
  const response = await fetch(`${document.body.dataset.project}/paths?q=${encodeURIComponent(typed)}`).catch(() => null);
  if (response?.ok && input.value === typed) input.list.replaceChildren(...(await response.json()).map((path) => new Option("", path)));
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-approval]")) return;
  const ids = new FormData(form).getAll("id");
  const button = form.querySelector("button");
  document.body.dataset.approving = "yes";
  button.disabled = true;
  const isProposal = form.matches(".proposing");
  button.textContent = isProposal ? "Proposing…" : "Approving…";
  drafts.awaitApproval(ids);
  if (ids.length === 1 || isProposal) return;
  event.preventDefault();
  // As a batch they are undone together. They are still approved one by one, to show how far it has got.
  const batch = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ proposals: ids }) };
  await fetch(`${document.body.dataset.api}/batches`, batch).catch(() => null);
  for (const [index, id] of ids.entries()) {
    button.textContent = `Approving ${index + 1} of ${ids.length}…`;
    const response = await fetch(`${document.body.dataset.api}/proposals/${id}/approve`, { method: "POST" }).catch(() => null);
    const badge = Object.assign(document.createElement("span"), {
      className: `badge ${response?.ok ? "good" : "bad"}`,
      textContent: response?.ok ? "done" : response && response.status < 500 ? "refused" : "not known yet",
    });
    document.querySelector(`[data-proposal="${id}"] [data-progress]`).replaceChildren(badge);
  }
  location.assign(form.dataset.results);
});

// Coming back to a page that was left mid-approval would show a dead button.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.body.dataset.approving) location.reload();
});

drafts.start();
