// Ticks on the queue outlast a move to another entry, until they are sent for review.

const list = document.querySelector("form#list");
const key = `taskmend ticks ${document.body.dataset.project}`;
const ticked = new Set(JSON.parse(sessionStorage.getItem(key)));

for (const box of list?.querySelectorAll("[type=checkbox]") ?? []) box.checked = ticked.has(box.value);

list?.addEventListener("change", ({ target }) => {
  if (target.checked) ticked.add(target.value);
  else ticked.delete(target.value);
  sessionStorage.setItem(key, JSON.stringify([...ticked]));
});
list?.addEventListener("submit", () => sessionStorage.removeItem(key));
