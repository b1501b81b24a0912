"""Why a task that is under way is stuck, if it is. The first reason that fits is the one."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from app.forges.protocol import PullRequest
from app.model.findings import listing
from app.model.leases import Lease
from app.settings import Settings
from app.stuck.facts import UnderWay

REASONS = {
    "merged-not-closed": "Merged, not closed",
    "blocked": "Blocked",
    "no-pr": "No pull request",
    "review-stale": "Review gone stale",
    "stale-claim": "Claimed, never begun",
    "abandoned": "Abandoned",
}
_COMMITS_SHOWN = 5
_CONFLICTS_NAMED = 2


class EndedRun(NamedTuple):
    at: datetime
    skill: str
    outcome: str
    cause: str | None
    pull_request: int | None
    source: str


class Event(NamedTuple):
    at: datetime
    text: str


@dataclass(frozen=True)
class Situation:
    facts: UnderWay
    run: EndedRun | None
    forge: PullRequest | None
    """The forge's own word on its branch or number, if it was asked."""
    has_landed: bool
    """Whether that pull request's merge commit is on the target branch."""
    has_forge: bool
    """Whether there is a forge that could open a pull request."""
    settings: Settings
    now: datetime

    @cached_property
    def last_progress(self) -> datetime:
        """A commit or a change of phase. A heartbeat is not progress."""
        facts = self.facts
        commits = [*(facts.work.commits[:1] if facts.work else ())]
        commits += [facts.began] if facts.began and (facts.card.is_in_progress or not facts.lease) else []
        moments = [*(commit.moment for commit in commits), *filter(None, [facts.phase_began])]
        return max(moments, default=self.now)

    @cached_property
    def last_run(self) -> EndedRun | None:
        """A run that ended before the last progress says nothing of the one that made it."""
        return self.run if self.run and self.run.at >= self.last_progress else None

    @cached_property
    def pull_request(self) -> PullRequest | None:
        """The one that holds the present attempt's work."""
        if forge := self.forge:
            return None if forge.state == "CLOSED" or (forge.state == "MERGED" and self._has_moved_on) else forge
        run, started = self.run, self.facts.started_at
        reported = run.pull_request if run and not (started and run.at < started) else None
        known = self.facts.pull_request
        return known if known and (known.number or not reported) else PullRequest(reported) if reported else None

    @property
    def _has_moved_on(self) -> bool:
        """Whether the task was started, or committed to, after the last that happened to its pull request."""
        facts, updated_at = self.facts, self.forge and self.forge.updated_at
        moments = (*(commit.moment for commit in (facts.work.commits if facts.work else ())), facts.started_at)
        return any(moment and updated_at and moment > updated_at for moment in moments)

    def _run_died_since(self, moment: datetime) -> bool:
        """A run that fails beside a lease that awaits its review was only turned away."""
        run, lease = self.last_run, self.facts.lease
        return bool(run and run.outcome != "success" and run.at >= moment and not (lease and lease.is_paused))

    @property
    def running_lease(self) -> Lease | None:
        return next((lease for lease in self.facts.leases if lease.has_heartbeat(self.now)), None)

    @cached_property
    def has_unsaved_work(self) -> bool:
        return self.facts.worktree_is_dirty()

    @property
    def is_quiet(self) -> bool:
        return self.last_run is not None or self.now - self.last_progress >= timedelta(hours=self.settings.quiet_hours)

    @property
    def merged(self) -> str | None:
        if self.facts.merged or not self.forge or not self.has_landed or self._has_moved_on:
            return self.facts.merged
        return f"the forge says that {self.forge.label} was merged"

    @cached_property
    def reason(self) -> str | None:
        facts, lease = self.facts, self.facts.lease
        has_commits = bool(facts.work and facts.work.commits)
        if self.merged:
            return "merged-not-closed"
        is_blocked = self.settings.format.workflow.is_blocked(facts.card) or (lease and lease.is_blocked)
        if is_blocked or (self.last_run and self.last_run.outcome == "blocked"):
            return "blocked"
        if pull_request := self.pull_request:
            moved = max(filter(None, (self.last_progress, pull_request.updated_at)))
            is_old = self.now - moved >= timedelta(days=self.settings.review_days)
            return "review-stale" if is_old or self._run_died_since(moved) else None
        if has_commits:
            return "no-pr" if self.is_quiet else None
        if lease and lease.is_unbegun and not lease.is_live(self.now) and not self.has_unsaved_work:
            return "stale-claim"
        return "abandoned" if self.is_quiet else None

    @property
    def cause(self) -> str | None:
        """What a run or a lease gave as the reason, as against the symptom."""
        lease = self.facts.lease
        reported = self.last_run.cause if self.last_run else None
        if self.reason != "blocked":
            return reported
        return self.facts.stated_block or (lease.notes if lease else "") or reported or "No cause was stated."

    @property
    def summary(self) -> str:
        work, quiet = self.facts.work, _span(self.now - self.last_progress)
        match self.reason:
            case "merged-not-closed":
                return f"Its work is on the target branch ({self.merged}), but the task is not closed."
            case "blocked":
                return f"It is blocked, and has not moved for {quiet}."
            case "no-pr" if work:
                where = "pushed" if work.is_pushed else "not pushed"
                count = f"{len(work.commits)} commit{'s' * (len(work.commits) != 1)}"
                return f"`{work.name}` has {count} of its own, {where}, and {self._no_review()}."
            case "review-stale" if self.pull_request and self.pull_request.state == "MERGED":
                merge = f"{self.pull_request.label} was merged into `{self.pull_request.base}`"
                return f"The forge says that {merge}, but its merge commit is not on the target branch here."
            case "review-stale" if self.pull_request and self._run_died_since(self.last_progress):
                return f"Its last run did not finish, and it is waiting on {self.pull_request.label}.{self._drift()}"
            case "review-stale" if self.pull_request:
                return f"It is waiting on {self.pull_request.label}, and nothing has moved for {quiet}.{self._drift()}"
            case "stale-claim":
                return f"A run claimed it {quiet} ago and began no work. The lease has expired."
        return f"It has no commits to show, and has not moved for {quiet}.{self._worktree()}"

    def _no_review(self) -> str:
        forge = self.forge
        return f"{forge.label} was closed unmerged" if forge and forge.state == "CLOSED" else "no pull request is known"

    def _drift(self) -> str:
        work = self.facts.work
        if not work or not work.commits:
            return " Its branch is not here to compare."
        if work.conflicts is None:
            conflicts = "finding conflicts needs git 2.39"
        elif len(work.conflicts) > _CONFLICTS_NAMED:
            conflicts = f"conflicts in {len(work.conflicts)} files"
        elif work.conflicts:
            conflicts = f"conflicts in {listing(f'`{path}`' for path in work.conflicts)}"
        else:
            conflicts = "merges cleanly"
        return f" The branch is {work.behind:,} commit{'s' * (work.behind != 1)} behind, and {conflicts}."

    @property
    def unnamed_conflicts(self) -> list[str]:
        """Too many for the summary."""
        conflicts = (self.facts.work.conflicts or []) if self.facts.work and self.reason == "review-stale" else []
        return conflicts if len(conflicts) > _CONFLICTS_NAMED else []

    def _worktree(self) -> str:
        if self.facts.worktree is None:
            return " No worktree of it is here."
        return f" Its worktree holds {'uncommitted work' if self.has_unsaved_work else 'nothing unsaved'}."

    @property
    def timeline(self) -> list[Event]:
        return sorted(self._events(), key=lambda event: event.at)

    def _events(self) -> Iterator[Event]:
        facts, lease, work = self.facts, self.facts.lease, self.facts.work
        if facts.began:
            yield Event(facts.began.moment, f"Set to `{facts.card.status}` by {facts.began.id[:10]}.")
        if lease and lease.claimed_at and not lease.is_unbegun:
            yield Event(lease.claimed_at, "A run claimed it.")
        if lease and facts.phase_began:
            yield Event(facts.phase_began, f"The lease entered phase `{lease.phase}`.")
        if lease and lease.expires_at:
            is_live = lease.is_live(self.now)
            yield Event(
                lease.expires_at,
                "The lease expires, unless a heartbeat renews it." if is_live else "The lease expired.",
            )
        for commit in reversed(work.commits[:_COMMITS_SHOWN]) if work else ():
            yield Event(commit.moment, f"Commit {commit.id[:10]} on its branch: {commit.subject}")
        if self.forge and self.forge.updated_at:
            yield Event(
                self.forge.updated_at,
                f"The forge last saw activity on {self.forge.label}, now {self.forge.state.lower()}.",
            )
        if self.run:
            yield Event(self.run.at, f"A {self.run.skill} run ended as `{self.run.outcome}`, says {self.run.source}.")

    @property
    def evidence(self) -> list[str]:
        events = (f"{event.at:%Y-%m-%d %H:%M} UTC: {event.text}" for event in self.timeline)
        cause = [f"Cause: {self.cause}"] if self.cause else []
        return [self.summary, *cause, *(f"Conflicts: {path}" for path in self.unnamed_conflicts), *events]

    def as_json(self) -> dict[str, Any]:
        card = self.facts.card
        about = {"path": card.path, "title": self.facts.title, "status": card.status, "cause": self.cause}
        return {"id": card.id, "reason": self.reason, "evidence": self.evidence, **about}


def _span(length: timedelta) -> str:
    units = ((timedelta(days=1), "day"), (timedelta(hours=1), "hour"), (timedelta(minutes=1), "minute"))
    number, name = next(((length // size, name) for size, name in units if length >= size), (0, ""))
    return f"{number} {name}{'s' * (number != 1)}" if number else "under a minute"
