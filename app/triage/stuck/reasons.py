"""Why a task that is under way or has landed is stuck, if it is. The first reason that fits is the one."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from app import trailers
from app.forges.protocol import PullRequest
from app.model.leases import Lease
from app.settings import Settings
from app.work.activity import Activity
from app.work.elsewhere import Elsewhere
from app.work.task_facts import ReviewWait, TaskFacts

REASONS = {
    "merged-not-closed": "Merged, not closed",
    "subtasks-done": "Subtasks done",
    "leftover-copy": "Leftover copy",
    "blocked": "Blocked",
    "no-pr": "No pull request",
    "review-stale": "Review gone stale",
    "stale-claim": "Claimed, never begun",
    "done-not-closed": "Done, not closed",
    "abandoned": "Abandoned",
}
_LOOKS_FINISHED = ("merged-not-closed", "subtasks-done", "leftover-copy")


class EndedRun(NamedTuple):
    at: datetime
    skill: str
    outcome: str
    cause: str | None
    pull_request: int | None
    source: str


@dataclass(frozen=True)
class Diagnosis:
    """All that is known of one such task. It is stuck if it has a `reason`."""

    facts: TaskFacts
    activity: Activity
    run: EndedRun | None
    claimed_by: str | None
    """The agent with a live claim on the task or on one of its subtasks."""
    claim_ended: datetime | None
    """When the last claim on the task ended."""
    last_work: datetime | None
    """The time of the newest commit of its work, on any branch. An edit of the task alone is no work."""
    review_wait: ReviewWait | None
    forge: PullRequest | None
    """The pull request that the forge has for its branch or number, if the forge was asked."""
    has_landed: bool
    """Whether that pull request's merge commit is on the target branch."""
    has_forge: bool
    """Whether there is a forge that could open a pull request."""
    settings: Settings
    now: datetime

    @cached_property
    def last_progress(self) -> datetime:
        """When the task last had a commit or a change of phase. A heartbeat is not progress."""
        facts = self.facts
        commits = [*(facts.work.commits[:1] if facts.work else ())]
        commits += [facts.began] if facts.began and (facts.card.is_in_progress or not facts.lease) else []
        sign, elsewhere = self.activity.last_sign, self._only_elsewhere
        others = (facts.phase_began, sign.at if sign else None, elsewhere.last_sign if elsewhere else None)
        return max([*(commit.moment for commit in commits), *filter(None, others)], default=self.now)

    @property
    def _only_elsewhere(self) -> Elsewhere | None:
        """Its work on another branch or in a worktree, if nothing else says that it is under way."""
        facts = self.facts
        return None if facts.card.is_in_progress or facts.lease or self.review_wait else facts.elsewhere

    @property
    def idle_for(self) -> timedelta:
        finished_at = self.review_wait.since if self.review_wait else self.last_progress
        return self.now - max(self.last_progress, finished_at)

    @cached_property
    def last_run(self) -> EndedRun | None:
        """The task's last run, unless it ended before the last progress, which another run must then have made."""
        return self.run if self.run and self.run.at >= self.last_progress else None

    @cached_property
    def pull_request(self) -> PullRequest | None:
        """The pull request with the present attempt's work."""
        if forge := self.forge:
            return None if forge.state == "CLOSED" or (forge.state == "MERGED" and self._has_moved_on) else forge
        run, started = self.run, self.facts.started_at
        reported = run.pull_request if run and not (started and run.at < started) else None
        known = self.facts.pull_request
        reported = reported or (self.review_wait and self.review_wait.pull_request)
        return known if known and (known.number or not reported) else PullRequest(reported) if reported else None

    @property
    def _has_moved_on(self) -> bool:
        """Whether the task was started, or committed to, after the last that happened to its pull request."""
        facts, updated_at = self.facts, self.forge and self.forge.updated_at
        moments = (*(commit.moment for commit in (facts.work.commits if facts.work else ())), facts.started_at)
        return any(moment and updated_at and moment > updated_at for moment in moments)

    def run_died_since(self, moment: datetime) -> bool:
        """Whether a run has died since then. One that fails beside a lease awaiting review was only turned away."""
        run, lease = self.last_run, self.facts.lease
        return bool(run and run.outcome != "success" and run.at >= moment and not (lease and lease.is_paused))

    @property
    def running_lease(self) -> Lease | None:
        return next((lease for lease in self.facts.leases if lease.has_heartbeat(self.now)), None)

    @cached_property
    def has_unsaved_work(self) -> bool:
        return self.facts.worktree_is_dirty()

    @cached_property
    def is_left_behind(self) -> bool:
        """Whether it says that it is in progress although whoever started it has stopped, and nobody has gone on.

        That is so once its agent's claim or run has ended, and when undoing a Return is what started it.
        """
        began, run = self.facts.began, self.run
        if not began or not self.facts.card.is_in_progress or self.review_wait or self.running_lease:
            return False
        stops = (
            self.claim_ended,
            run.at if run and run.outcome != "success" else None,
            began.moment if began.trailer(trailers.UNDOES) else None,
        )
        stopped = max(filter(None, stops), default=None)
        signs = (began.moment, self.last_work, self.facts.phase_began)
        return stopped is not None and stopped >= max(filter(None, signs))

    @property
    def is_quiet(self) -> bool:
        return self._has_stopped or self.idle_for >= timedelta(hours=self.settings.quiet_hours)

    @property
    def _has_stopped(self) -> bool:
        return self.last_run is not None or self.is_left_behind

    @property
    def is_abandoned(self) -> bool:
        if self.settings.format.leases:
            return self.is_quiet
        return self._has_stopped or self.idle_for >= timedelta(days=self.settings.abandoned_days)

    @property
    def unticked(self) -> int:
        """How many criteria are still open, where ticks say anything."""
        return self.facts.criteria - self.facts.ticked if self.settings.format.workflow.ticks_show_progress else 0

    @property
    def has_met_criteria(self) -> bool:
        return self.settings.format.workflow.ticks_show_progress and 0 < self.facts.criteria == self.facts.ticked

    @property
    def merged(self) -> str | None:
        if self.facts.merged or self.facts.is_overruled or not self.forge or not self.has_landed or self._has_moved_on:
            return self.facts.merged
        return f"the forge says that {self.forge.label} was merged"

    @cached_property
    def reason(self) -> str | None:
        facts, lease = self.facts, self.facts.lease
        has_commits = bool(facts.work and facts.work.commits)
        if self.claimed_by:
            return None
        if facts.original:
            return "leftover-copy"
        if self.merged:
            return "merged-not-closed"
        if facts.finished_subtasks:
            return "subtasks-done"
        is_blocked = self.settings.format.workflow.is_blocked(facts.card) or (lease and lease.is_blocked)
        if is_blocked or (self.last_run and self.last_run.outcome == "blocked"):
            return "blocked"
        if pull_request := self.pull_request:
            moved = max(filter(None, (self.last_progress, pull_request.updated_at)))
            is_old = min(self.now - moved, self.idle_for) >= timedelta(days=self.settings.review_days)
            return "review-stale" if is_old or self.run_died_since(moved) else None
        if has_commits or self._only_elsewhere:
            return "no-pr" if self.is_quiet else None
        if lease and lease.is_unbegun and not lease.is_live(self.now) and not self.has_unsaved_work:
            return "stale-claim"
        if self.review_wait:  # With no pull request to wait for, a quiet spell is long enough.
            patience = min(timedelta(hours=self.settings.quiet_hours), timedelta(days=self.settings.review_days))
            is_stuck, reason = self.idle_for >= patience, "review-stale"
        else:
            is_stuck, reason = self.is_abandoned, "abandoned"
        return ("done-not-closed" if self.has_met_criteria else reason) if is_stuck else None

    @property
    def reason_label(self) -> str:
        return REASONS[self.reason or ""]

    @property
    def looks_finished(self) -> bool:
        return self.reason in _LOOKS_FINISHED

    @property
    def cause(self) -> str | None:
        """Why the work stopped, in the words of a run, a lease or the task."""
        lease = self.facts.lease
        reported = self.last_run.cause if self.last_run else None
        if self.reason != "blocked":
            return reported
        return self.facts.stated_block or (lease.notes if lease else "") or reported or "No cause was stated."
