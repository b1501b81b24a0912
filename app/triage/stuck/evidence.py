"""A diagnosis in words: one sentence on what is wrong, and the events that led there."""

from collections.abc import Iterator
from datetime import timedelta

from app.model.findings import listing
from app.triage.stuck.reasons import Diagnosis
from app.work.activity import Event

_COMMITS_SHOWN = 5
_CONFLICTS_NAMED = 2
_FILES_NAMED = 5


def summary_of(stuck: Diagnosis) -> str:
    work, status, quiet = stuck.facts.work, stuck.facts.card.status, _span(stuck.idle_for)
    match stuck.reason:
        case "merged-not-closed":
            return f"Its work is on the target branch ({stuck.merged}), but the task is not closed."
        case "leftover-copy" if original := stuck.facts.original:
            return f"It is a leftover copy of `{original.path}`, which is finished."
        case "subtasks-done":
            subtasks = listing(each.id for each in stuck.facts.finished_subtasks)
            return f"It is still `{status}`, but its subtasks are finished: {subtasks}."
        case "blocked":
            return f"It is blocked, and has not moved for {quiet}."
        case "no-pr" if work and work.commits and not _is_on_a_shared_branch(stuck):
            where = "pushed" if work.is_pushed else "not pushed"
            count = f"{len(work.commits)} commit{'s' * (len(work.commits) != 1)}"
            return f"`{work.name}` has {count} of its own, {where}, and {_no_review(stuck)}."
        case "no-pr" if elsewhere := stuck.facts.elsewhere:
            return f"It was taken up {elsewhere.place}, and has not moved for {quiet}."
        case "review-stale" if stuck.pull_request and stuck.pull_request.state == "MERGED":
            merge = f"{stuck.pull_request.label} was merged into `{stuck.pull_request.base}`"
            return f"The forge says that {merge}, but its merge commit is not on the target branch here."
        case "review-stale" if stuck.pull_request and stuck.run_died_since(stuck.last_progress):
            return f"Its last run did not finish, and it is waiting on {stuck.pull_request.label}.{_drift(stuck)}"
        case "review-stale" if stuck.pull_request:
            return f"It is waiting on {stuck.pull_request.label}, and nothing has moved for {quiet}.{_drift(stuck)}"
        case "review-stale":
            return f"A run finished its work, but nothing has landed for {quiet}, and no pull request is known."
        case "done-not-closed":
            return f"Every acceptance criterion is ticked, but it is still `{status}` and has not moved for {quiet}."
        case "abandoned" if not stuck.settings.format.workflow.works_on_branches:
            return (
                f"It is `{status}`, {_silence(stuck)}.{_ticks(stuck)}{_worktree(stuck) if stuck.facts.worktree else ''}"
            )
        case "stale-claim":
            return f"A run claimed it {quiet} ago and began no work. The lease has expired."
    return f"It has no commits to show, and has not moved for {quiet}.{_worktree(stuck)}"


def _is_on_a_shared_branch(stuck: Diagnosis) -> bool:
    """Whether its work is on a branch such as `develop`, whose other commits say nothing of this task."""
    work, elsewhere, workflow = stuck.facts.work, stuck.facts.elsewhere, stuck.settings.format.workflow
    if not work or not elsewhere or workflow.tasks_of_branch(work.name) & workflow.names_of(stuck.facts.card):
        return False
    return any(commit.id not in elsewhere.signs for commit in work.commits)


def _silence(stuck: Diagnosis) -> str:
    if stuck.last_run:
        return f"but its last run ended as `{stuck.last_run.outcome}`, and nothing has moved since"
    if stuck.is_left_behind:
        return "but whoever started it has stopped, and no work has followed"
    subtasks = ", nor has a subtask moved" if stuck.activity.subtasks else ""
    return f"but for {_span(stuck.idle_for)} no commit has changed its file or named it{subtasks}"


def _ticks(stuck: Diagnosis) -> str:
    facts = stuck.facts
    return f" Acceptance criteria ticked: {facts.ticked} of {facts.criteria}." if facts.criteria else ""


def _no_review(stuck: Diagnosis) -> str:
    forge = stuck.forge
    return f"{forge.label} was closed unmerged" if forge and forge.state == "CLOSED" else "no pull request is known"


def _drift(stuck: Diagnosis) -> str:
    work = stuck.facts.work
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


def unnamed_conflicts_of(stuck: Diagnosis) -> list[str]:
    """The conflicting files, if they are too many for the summary to name."""
    conflicts = (stuck.facts.work.conflicts or []) if stuck.facts.work and stuck.reason == "review-stale" else []
    return conflicts if len(conflicts) > _CONFLICTS_NAMED else []


def _worktree(stuck: Diagnosis) -> str:
    if stuck.facts.worktree is None:
        return " No worktree of it is here."
    return f" Its worktree holds {'uncommitted work' if stuck.has_unsaved_work else 'nothing unsaved'}."


def timeline_of(stuck: Diagnosis) -> list[Event]:
    return sorted(_events(stuck), key=lambda event: event.at)


def _events(stuck: Diagnosis) -> Iterator[Event]:
    facts, lease, work = stuck.facts, stuck.facts.lease, stuck.facts.work
    if facts.began:
        yield Event(facts.began.moment, f"Set to `{facts.card.status}` by {facts.began.id[:10]}.")
    if lease and lease.claimed_at and not lease.is_unbegun:
        yield Event(lease.claimed_at, "A run claimed it.")
    if lease and facts.phase_began:
        yield Event(facts.phase_began, f"The lease entered phase `{lease.phase}`.")
    if lease and lease.expires_at:
        is_live = lease.is_live(stuck.now)
        yield Event(
            lease.expires_at,
            "The lease expires, unless a heartbeat renews it." if is_live else "The lease expired.",
        )
    if landing := facts.landing:
        more = len(landing.files) - _FILES_NAMED
        files = [*(f"`{path}`" for path in landing.files[:_FILES_NAMED]), *([f"{more:,} more"] if more > 0 else ())]
        yield Event(landing.commit.moment, f"Commit {landing.commit.id[:10]} brought changes to {listing(files)}.")
    if elsewhere := facts.elsewhere:
        yield Event(elsewhere.last_sign, f"It was taken up {elsewhere.place}: {elsewhere.deed}")
    for commit in reversed(work.commits[:_COMMITS_SHOWN]) if work and not _is_on_a_shared_branch(stuck) else ():
        yield Event(commit.moment, f"Commit {commit.id[:10]} on its branch: {commit.subject}")
    shown = [*filter(None, [facts.began, landing and landing.commit]), *(work.commits if work else ())]
    if (sign := stuck.activity.last_sign) and all(commit.moment < sign.at for commit in shown):
        yield sign
    if stuck.forge and stuck.forge.updated_at:
        yield Event(
            stuck.forge.updated_at,
            f"The forge last saw activity on {stuck.forge.label}, now {stuck.forge.state.lower()}.",
        )
    if stuck.run:
        yield Event(stuck.run.at, f"A {stuck.run.skill} run ended as `{stuck.run.outcome}`, says {stuck.run.source}.")


def evidence_of(stuck: Diagnosis) -> list[str]:
    events = (f"{event.at:%Y-%m-%d %H:%M} UTC: {event.text}" for event in timeline_of(stuck))
    cause = [f"Cause: {stuck.cause}"] if stuck.cause else []
    return [summary_of(stuck), *cause, *(f"Conflicts: {path}" for path in unnamed_conflicts_of(stuck)), *events]


def _span(length: timedelta) -> str:
    units = ((timedelta(days=1), "day"), (timedelta(hours=1), "hour"), (timedelta(minutes=1), "minute"))
    number, name = next(((length // size, name) for size, name in units if length >= size), (0, ""))
    return f"{number} {name}{'s' * (number != 1)}" if number else "under a minute"
