// What a person changes in a previewing form is kept in the browser until it is committed, proposed or discarded.
//   data-draft="name"      names the draft, where the form's address could change or mean two things
//   data-base-of="field"   a hidden field that says what `field` was changed from, and is kept with it
//   data-view              a hidden field that chooses the view, and outlives a discard
//   data-posted            the page answers this form's own submission, so it is newer than the draft
//   data-discard           a link that throws the draft away

const PREFIX = "taskmend draft ";
const MODE_FIELDS = ["mode", "decision", "action"];
const SETTLED_STATES = ["submitted", "committed", "undone"];

const form = document.querySelector("form[data-previews]:not([role=search])");
// A field named "action" hides the form's own property.
const address = form?.getAttribute("action");
const initial = new FormData(form ?? undefined);
const modes = MODE_FIELDS.map((name) => initial.get(name) ?? "");
const key = PREFIX + [document.body.dataset.project, form?.dataset.draft ?? address, ...modes].join(" ");

const read = (name) => JSON.parse(localStorage.getItem(name));
const write = (name, draft) => localStorage.setItem(name, JSON.stringify(draft));
const allDrafts = () => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX)).map((name) => [name, read(name)]);
const controlsNamed = (name) => [...form.elements].filter((control) => control.name === name);
const baseOf = (name) => form.querySelector(`[data-base-of="${CSS.escape(name)}"]`);
const same = (some, others) => JSON.stringify(some) === JSON.stringify(others);

const isTicks = (name) => controlsNamed(name).some(({ type }) => type === "checkbox");

/** Ticks that a preview brought were not in the first form, so they start as the server drew them. */
function firstValues(name) {
  if (initial.has(name) && !baseOf(name) || !isTicks(name)) return initial.getAll(name);
  return controlsNamed(name).filter(({ defaultChecked }) => defaultChecked).map(({ value }) => value);
}

/** Records these fields as they stand. One that is back at its first value leaves the draft. */
export function keep(changedForm, names) {
  if (changedForm !== form) return;
  const data = new FormData(form);
  const fields = read(key)?.fields ?? {};
  for (const name of names) {
    const was = data.has(`was.${name}`) ? data.getAll(`was.${name}`) : fields[name]?.was ?? firstValues(name);
    const values = data.getAll(name);
    const isText = controlsNamed(name).some((control) => ["text", "textarea"].includes(control.type));
    if (same(values, was) || values.join("") + was.join("") === "") delete fields[name];
    else fields[name] = { was, values, isText, base: baseOf(name)?.value };
  }
  if (Object.keys(fields).length) write(key, { address, fields });
  else localStorage.removeItem(key);
}

/** Ticks that were set for one answer are drawn anew for another, and the draft must then forget them. */
export function dropOutdatedTicks(previewedForm) {
  const draft = previewedForm === form && read(key);
  if (!draft) return;
  const holds = ([name, { base }]) => !isTicks(name) || base === baseOf(name)?.value;
  write(key, { ...draft, fields: Object.fromEntries(Object.entries(draft.fields).filter(holds)) });
}

/** An approval may be refused or its answer lost, so the draft stays until the server says that it landed. */
export function awaitApproval(ids) {
  const draft = read(key);
  if (draft) write(key, { ...draft, proposals: ids.map((id) => `${document.body.dataset.api}/proposals/${id}`) });
}

async function dropCommitted() {
  const isSent = (url) => fetch(url).then((response) => response.json())
    .then(({ state, is_posted }) => SETTLED_STATES.includes(state) || (is_posted && state === "pending"), () => false);
  for (const [name, draft] of allDrafts()) {
    if (!draft.proposals?.[0].startsWith(`${document.body.dataset.api}/`)) continue;
    const sent = await Promise.all(draft.proposals.map(isSent));
    if (sent.every(Boolean) && same(read(name), draft)) localStorage.removeItem(name);
  }
}

function fill(name, { values, base }) {
  const controls = controlsNamed(name);
  for (const control of controls) {
    if (["checkbox", "radio"].includes(control.type)) control.checked = values.includes(control.value);
    else if (control.type !== "hidden") control.value = values[0] ?? "";
  }
  // The page has no such field yet. The preview will draw it, or say that it is gone.
  for (const value of controls.length ? [] : values) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  if (baseOf(name)) baseOf(name).value = base;
}

function restore(fields) {
  const [{ type }] = performance.getEntriesByType("navigation");
  if ("posted" in form.dataset && type === "navigate") return keep(form, Object.keys(fields));
  const before = [...new FormData(form)];
  for (const [name, field] of Object.entries(fields)) fill(name, field);
  document.getElementById("restored").hidden = false;
  if (same(before, [...new FormData(form)])) return;
  htmx.process(form);
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The form is gone, perhaps with its task, but the words can still be copied. */
function showStranded() {
  const drafts = allDrafts().filter(([, draft]) => draft.address === location.pathname);
  const texts = drafts.flatMap(([, { fields }]) => Object.values(fields)).filter(({ isText }) => isText);
  if (!texts.length) return;
  const notice = document.getElementById("stranded");
  notice.querySelector("textarea").value = texts.flatMap(({ values }) => values).join("\n\n");
  notice.querySelector("button").addEventListener("click", () => {
    for (const [name] of drafts) localStorage.removeItem(name);
    notice.hidden = true;
  });
  notice.hidden = false;
}

addEventListener("click", (event) => {
  if (!event.target.closest("[data-discard]")) return;
  event.preventDefault();
  localStorage.removeItem(key);
  const view = new URLSearchParams([...form.querySelectorAll("[data-view]")].map(({ name, value }) => [name, value]));
  location.assign(view.size ? `${address}?${view}` : address);
});

export async function start() {
  // Only this form's own approval is worth waiting for.
  const settling = dropCommitted();
  if (read(key)?.proposals) await settling;
  if (!form) await settling.then(showStranded);
  else if (read(key)) restore(read(key).fields);
}
