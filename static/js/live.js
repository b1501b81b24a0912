// When the project changes, fetch this page again and bring over what is safe to swap.
//   data-live                   is swapped
//   data-hold="version"         holds a diff or a form: never swapped, only marked stale
//   data-reload-when-changed    holds nothing to lose, so the page is simply loaded again

let revision = document.body.dataset.revision;
let isRefreshing = false;

function swap(region, fresh) {
  for (const box of region.querySelectorAll("input:checked")) {
    fresh.querySelector(`input[value="${CSS.escape(box.value)}"]`)?.setAttribute("checked", "");
  }
  for (const details of region.querySelectorAll("details[id]")) {
    fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
  }
  if (region.innerHTML === fresh.innerHTML) return;
  const focused = region.contains(document.activeElement) && document.activeElement.getAttribute("href");
  region.replaceChildren(...fresh.childNodes);
  if (focused) region.querySelector(`[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

function markStale(region) {
  region.classList.add("stale");
  for (const button of region.querySelectorAll("[data-approval] button")) button.disabled = true;
}

async function refresh() {
  const source = document.body.dataset.source ?? location.href;
  const address = location.href;
  const response = await fetch(source, { headers: { Accept: "text/html" } });
  // A filter may have changed the address meanwhile, and an approval under way stirs the page itself.
  if (response.status >= 500 || address !== location.href || document.body.dataset.approving) return false;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) swap(region, fresh);
  }
  for (const region of document.querySelectorAll("[data-hold]")) {
    if (page.getElementById(region.id)?.dataset.hold !== region.dataset.hold) markStale(region);
  }
  for (const region of document.querySelectorAll("[data-reload-when-changed]")) {
    if (page.getElementById(region.id)?.dataset.reloadWhenChanged !== region.dataset.reloadWhenChanged) location.reload();
  }
  return true;
}

const pulse = document.getElementById("pulse");
pulse?.addEventListener("htmx:config:request", (event) => {
  if (document.hidden) event.preventDefault();
});
pulse?.addEventListener("htmx:finally:request", async (event) => {
  const { response } = event.detail.ctx;
  if (response?.status === 401) return location.reload();
  const latest = response?.headers.get("Taskmend-Revision");
  document.getElementById("offline").hidden = Boolean(latest) || document.hidden;
  if (!latest || latest === revision || isRefreshing || document.body.dataset.approving) return;
  isRefreshing = true;
  if (await refresh().catch(() => false)) revision = latest;
  isRefreshing = false;
});
