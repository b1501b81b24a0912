// Moving a card to another column, by dragging or with Shift and an arrow key, opens the preview of that change.
// In the list, one box selects every task on the page.

const cardAt = (target) => target.closest?.("[data-moves] [data-task]");
const columnAt = (target) => target.closest?.("[data-moves] [data-column]");
let dragged = null;

function preview(card, column) {
  const query = new URLSearchParams({ task: card.dataset.task, column: column.dataset.column, view: "board", filters: location.search.slice(1) });
  location.assign(`${document.body.dataset.project}/changes?${query}`);
}

function dropTarget({ target }) {
  const column = dragged && columnAt(target);
  return column && column.dataset.column !== dragged.from ? column : null;
}

function highlight(column) {
  for (const each of document.querySelectorAll("[data-column]")) each.classList.toggle("drop", each === column);
}

addEventListener("dragstart", ({ target }) => {
  const card = cardAt(target);
  dragged = card && { card, from: columnAt(card)?.dataset.column };
});
addEventListener("dragover", (event) => {
  highlight(dropTarget(event));
  if (dropTarget(event)) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!dropTarget(event)) return;
  event.preventDefault();
  preview(dragged.card, dropTarget(event));
});
addEventListener("dragend", () => {
  dragged = null;
  highlight(null);
});

// The arrows choose a column for as long as Shift is held, so a card can pass over one.
let chosen = null;
addEventListener("keydown", (event) => {
  const card = cardAt(event.target);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "Escape") highlight(chosen = null);
  if (!card || !step || !event.shiftKey) return;
  event.preventDefault();
  const columns = [...document.querySelectorAll("[data-column]")];
  const from = columns.indexOf(chosen ?? columnAt(card));
  chosen = columns.at(from < 0 ? -1 : Math.max(from + step, 0)) ?? chosen;
  highlight(chosen);
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
addEventListener("keyup", ({ key, target }) => {
  if (key !== "Shift" || !chosen) return;
  const card = cardAt(target);
  if (card && chosen !== columnAt(card)) preview(card, chosen);
  highlight(chosen = null);
});

addEventListener("change", ({ target }) => {
  if (!target.matches("[data-select-all]")) return;
  for (const box of document.querySelectorAll("[form=selection][name=task]")) box.checked = target.checked;
});
