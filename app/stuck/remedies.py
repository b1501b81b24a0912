"""Which recoveries suit a stuck task, best first."""

from datetime import UTC, datetime
from typing import NamedTuple

from app.documents import schema
from app.git import github
from app.index.observation import Observation
from app.proposals.recipe import Recipe
from app.stuck.reasons import Situation
from app.stuck.recoveries import CloseAsDone, OpenPullRequest, PushBranch, ReleaseLease, ReturnToReady
from app.stuck.survey import site_of

LABELS = {
    "push": "Push the branch",
    "open-pr": "Open the pull request",
    "close": "Close as done",
    "return": "Return to ready",
    "release": "Release the lease",
}


class Link(NamedTuple):
    label: str
    url: str


def remedies_for(stuck: Situation) -> list[str]:
    facts, work = stuck.facts, stuck.facts.work
    is_free = not any(lease.is_live(stuck.now) for lease in facts.leases)
    suits = {
        "close": stuck.reason == "merged-not-closed",
        "push": not stuck.merged and work and work.commits and not work.is_pushed,
        "open-pr": stuck.reason == "no-pr" and work and work.is_pushed and stuck.settings.github,
        "return": not stuck.merged and is_free and schema.is_in_progress(facts.card.status),
        "release": is_free and facts.leases,
    }
    return [name for name, fits in suits.items() if fits] + (["close"] if stuck.reason == "review-stale" else [])


def recipe_for(stuck: Situation, remedy: str, seen: Observation) -> Recipe:
    path = stuck.facts.card.path
    if remedy == "release":
        return ReleaseLease(ref=stuck.facts.leases[0].ref)
    if remedy != "close":
        simple: dict[str, type[PushBranch | OpenPullRequest | ReturnToReady]]
        simple = {"push": PushBranch, "open-pr": OpenPullRequest, "return": ReturnToReady}
        return simple[remedy](path=path)
    pull_request = stuck.pull_request
    finding = (
        f"Its work is on {seen.head.name}: {stuck.merged}." if stuck.merged else "Closed by hand; no merge was found."
    )
    note = f"Delivered by {pull_request.label}. {finding}" if pull_request and pull_request.number else finding
    url = pull_request_url(stuck, seen) or ""
    return CloseAsDone(path=path, status="closed/done", note=note, day=datetime.now(UTC).date(), pull_request=url)


def pull_request_url(stuck: Situation, seen: Observation) -> str | None:
    pull_request = stuck.pull_request
    if pull_request is None or pull_request.url or not pull_request.number:
        return pull_request.url if pull_request else None
    site = site_of(seen)
    return f"{site}/pull/{pull_request.number}" if site and "github" in site else None


def forge_link(stuck: Situation, seen: Observation) -> Link | None:
    """To its pull request, or to the forge's form for opening one."""
    work = stuck.facts.work
    if stuck.pull_request:
        url = pull_request_url(stuck, seen)
        return (
            Link(f"View {stuck.pull_request.label}", url) if url and url.startswith(("https://", "http://")) else None
        )
    site = site_of(seen) if work and work.commits and work.is_pushed else None
    if site and work:
        return Link(
            "Open a pull request on the forge", github.prepared_link(site, seen.head.name, work.name, stuck.facts.title)
        )
    return None
