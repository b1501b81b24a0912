// When the project changes, fetch this page again and bring over what is safe to swap.
//   data-live                   is swapped, unless it has a field that the person has changed
//   data-stale-when-changed     has a diff or a form, so it is never swapped, only marked stale when this value changes
//   data-reload-when-changed    has nothing to lose, so the page is simply loaded again

let revision = document.body.dataset.revision;
let isRefreshing = false;

function isEdited(region) {
  const bases = [...region.querySelectorAll("[data-base-of]")];
  const isChanged = (base) => (new FormData(base.form).get(base.dataset.baseOf) ?? "") !== base.value;
  return bases.some(isChanged) || Boolean(region.querySelector("chip-list:focus-within"));
}

function swap(region, fresh) {
  if (isEdited(region)) return;
  for (const box of region.querySelectorAll("input[value]:checked")) {
    fresh.querySelector(`input[value="${CSS.escape(box.value)}"]`)?.setAttribute("checked", "");
  }
  for (const details of region.querySelectorAll("details[id]")) {
    fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
  }
  if (region.innerHTML === fresh.innerHTML) return;
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const attribute = ["href", "name"].find((name) => focused?.hasAttribute(name));
  region.replaceChildren(...fresh.childNodes);
  if (attribute) region.querySelector(`[${attribute}="${CSS.escape(focused.getAttribute(attribute))}"]`)?.focus({ preventScroll: true });
}

function markStale(region) {
  region.classList.add("stale");
  for (const button of region.querySelectorAll("[data-approval] button")) button.disabled = true;
}

const needsSignIn = (response) => response.status === 401 || new URL(response.url).pathname === "/sign-in";

async function refresh() {
  const source = document.body.dataset.source ?? location.href;
  const address = location.href;
  const response = await fetch(source, { headers: { Accept: "text/html" } });
  // A filter may have changed the address meanwhile, and an approval under way stirs the page itself.
  if (response.status >= 500 || address !== location.href || document.body.dataset.approving) return false;
  if (needsSignIn(response)) return false;
  const isGone = response.status === 404;
  document.getElementById("gone").hidden = !isGone;
  if (isGone) {
    document.querySelectorAll("[data-stale-when-changed]").forEach(markStale);
    return true;
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) swap(region, fresh);
  }
  for (const region of document.querySelectorAll("[data-stale-when-changed]")) {
    if (page.getElementById(region.id)?.dataset.staleWhenChanged !== region.dataset.staleWhenChanged) markStale(region);
  }
  for (const region of document.querySelectorAll("[data-reload-when-changed]")) {
    if (page.getElementById(region.id)?.dataset.reloadWhenChanged !== region.dataset.reloadWhenChanged) location.reload();
  }
  return true;
}

const pulse = document.getElementById("pulse");
let isSigningIn = false;
pulse?.addEventListener("htmx:config:request", (event) => {
  // Asking again would start a slow sign-in page over.
  if (document.hidden || isSigningIn) event.preventDefault();
});
pulse?.addEventListener("htmx:finally:request", async (event) => {
  const { response } = event.detail.ctx;
  if (response && needsSignIn(response.raw)) {
    isSigningIn = true;
    return location.assign(`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`);
  }
  const latest = response?.headers.get("Taskmend-Revision");
  const offline = document.getElementById("offline");
  if (latest && !offline.hidden) document.dispatchEvent(new Event("taskmend:reconnected"));
  offline.hidden = Boolean(latest) || document.hidden;
  if (!latest || latest === revision || isRefreshing || document.body.dataset.approving) return;
  isRefreshing = true;
  if (await refresh().catch(() => false)) revision = latest;
  isRefreshing = false;
});
