"""Which recoveries suit a stuck task, best first, and what each puts at risk."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from app.forges.choice import forge_of
from app.formats.vocabulary import Vocabulary
from app.model.findings import listing
from app.model.leases import Lease
from app.proposals.recipe import Recipe
from app.snapshot.repo_state import RepoState
from app.triage.renumbering import RemoveCopy
from app.triage.stuck.reasons import Diagnosis
from app.triage.stuck.recoveries import (
    CloseAsDone,
    OpenPullRequest,
    PushBranch,
    ReleaseLease,
    ReturnToReady,
    left_after_opening,
    pull_request_text,
    short_status,
)
from app.triage.stuck.survey import Survey

Remedy = Literal["push", "open-pr", "close", "return", "release", "remove", "remove-finished"]
SETTLING: tuple[Remedy, ...] = ("close", "remove", "remove-finished")
"""The remedies for a task that looks finished."""


class RemedyChoice(NamedTuple):
    name: Remedy
    label: str
    warning: str


class Link(NamedTuple):
    label: str
    url: str


def _label_of(remedy: Remedy, vocabulary: Vocabulary) -> str:
    return {
        "push": "Push the branch",
        "open-pr": "Open the pull request",
        "close": f"Close as {short_status(vocabulary.done)}",
        "return": f"Return to {short_status(vocabulary.ready)}",
        "release": "Release the lease",
        "remove": "Remove the leftover copy",
        "remove-finished": "Keep it, and remove the finished file",
    }[remedy]


def remedies_for(stuck: Diagnosis) -> list[Remedy]:
    facts, work = stuck.facts, stuck.facts.work
    has_no_run = stuck.running_lease is None
    if facts.original:  # Closing it would leave two files with one id.
        return ["remove", "remove-finished"] if has_no_run else []
    suits: dict[Remedy, object] = {
        "push": not stuck.merged and work and work.commits and not work.is_pushed,
        "open-pr": stuck.reason == "no-pr" and work and work.is_pushed and stuck.has_forge,
        "return": has_no_run and facts.card.is_in_progress,
        "release": has_no_run and facts.leases,
        # We may have missed a merge, but not of work that was never begun.
        "close": has_no_run and stuck.reason != "stale-claim",
    }
    names = [name for name, fits in suits.items() if fits]
    return sorted(names, key=lambda name: name != "close") if _seems_done(stuck) else names


def remedy_choices(stuck: Diagnosis) -> list[RemedyChoice]:
    words = stuck.settings.format.vocabulary
    return [RemedyChoice(each, _label_of(each, words), warning_for(stuck, each)) for each in remedies_for(stuck)]


def warning_for(stuck: Diagnosis, remedy: Remedy) -> str:
    """What a person should weigh first. Empty if the remedy loses nothing."""
    if remedy == "close":
        return _doubts_about_closing(stuck)
    if remedy == "remove-finished":
        return "The task is then open again, and what only the finished file says is gone."
    if remedy == "remove":
        return _doubts_about_removing(stuck)
    if remedy not in ("return", "release"):
        return ""
    work, on_target = stuck.facts.work, stuck.activity.work_on_target
    paused = next((lease for lease in stuck.facts.leases if lease.is_paused), None)
    risks = {
        "its work is merged already": stuck.merged,
        f"`{work and work.name}` has commits that it may not take up": not stuck.merged and work and work.commits,
        f"commit {on_target[:10]} may have done some of its work": not stuck.merged and on_target,
        "every acceptance criterion is ticked": stuck.has_met_criteria,
        "a run has finished its work": stuck.review_wait and not stuck.merged and not stuck.pull_request,
        "its worktree holds uncommitted work": stuck.has_unsaved_work,
        "its pull request may still be merged": not stuck.merged and stuck.pull_request,
        "what blocked it may still stand": stuck.reason == "blocked",
        f"the run that left its lease in phase `{paused and paused.phase}` cannot resume": paused,
    }
    found = [risk for risk, applies in risks.items() if applies]
    return f"A new run would start it afresh, but {'; '.join(found)}." if found else ""


def _seems_done(stuck: Diagnosis) -> bool:
    return bool(stuck.merged) or stuck.reason in ("done-not-closed", "subtasks-done")


def _doubts_about_removing(stuck: Diagnosis) -> str:
    return "It is in progress, so someone may have reopened it." if stuck.facts.card.is_in_progress else ""


def _doubts_about_closing(stuck: Diagnosis) -> str:
    unfinished = [card.id for card in stuck.activity.subtasks if not card.is_closed]
    place = stuck.facts.elsewhere
    doubts = {
        "No merge was found, so check that the work was delivered.": not _seems_done(stuck),
        f"Acceptance criteria not ticked: {stuck.unticked} of {stuck.facts.criteria}.": stuck.unticked,
        f"Work on it was taken up {place and place.place}.": place and stuck.reason == "subtasks-done",
        f"Subtasks not finished: {', '.join(unfinished)}.": unfinished,
        "Its worktree holds uncommitted work.": not stuck.merged and stuck.has_met_criteria and stuck.has_unsaved_work,
    }
    return " ".join(doubt for doubt, applies in doubts.items() if applies)


def preselected(stuck: Diagnosis) -> Remedy | None:
    """The remedy to preselect. One keystroke approves it, so it is the best one only if that risks nothing."""
    best = next(iter(remedies_for(stuck)), None)
    return None if best is None or warning_for(stuck, best) else best


def advice_for(task: Diagnosis) -> str:
    """What is left to do that no recovery can."""
    if task.reason and task.running_lease:
        return _how_to_end(task.running_lease)
    if task.reason and task.review_wait and not task.merged and not task.facts.card.is_in_progress:
        return f"It is not handed out while its work awaits review. `taskmend lift {task.facts.card.id}` ends the wait."
    facts = task.facts
    if task.reason and (facts.landing or facts.elsewhere) and not facts.card.is_in_progress and not facts.leases:
        return f"It is not handed out. If an agent should still do it, run `taskmend lift {facts.card.id}`."
    return left_after_opening(task.facts) if task.pull_request and not task.reason else ""


def recovery_for(stuck: Diagnosis, remedy: Remedy, state: RepoState) -> Recipe:
    path, warning = stuck.facts.card.path, warning_for(stuck, remedy)
    match remedy:
        case "push":
            return PushBranch(path=path)
        case "open-pr":
            return OpenPullRequest(path=path, with_footer=True)
        case "return":
            return ReturnToReady(path=path, releases=True, warning=warning)
        case "release":
            first, *others = (lease.ref for lease in stuck.facts.leases)
            return ReleaseLease(ref=first, others=tuple(others), warning=warning)
    if original := stuck.facts.original:
        gone, kept = (path, original.path) if remedy == "remove" else (original.path, path)
        return RemoveCopy(path=gone, kept_path=kept)
    pull_request = stuck.pull_request
    if stuck.merged:
        finding = f"Its work is on {state.head.name}: {stuck.merged}."
    elif subtasks := stuck.facts.finished_subtasks:
        finding = f"Its subtasks are finished: {listing(each.id for each in subtasks)}."
    else:
        finding = "Every criterion is ticked." if stuck.has_met_criteria else "Closed by hand; no merge was found."
    note = f"Delivered by {pull_request.label}. {finding}" if pull_request and pull_request.number else finding
    url, today = _pull_request_url(stuck, state) or "", datetime.now(UTC).date()
    return CloseAsDone(
        path=path, status=stuck.settings.format.vocabulary.done, note=note, day=today, pull_request=url, warning=warning
    )


def release_of(ref: str, survey: Survey) -> ReleaseLease:
    """The recovery that releases the lease with that ref. If it is a stuck task's, the same warning goes with it."""
    leased = next((each for each in survey.stuck if any(lease.ref == ref for lease in each.facts.leases)), None)
    return ReleaseLease(ref=ref, warning=warning_for(leased, "release") if leased else "")


def _pull_request_url(stuck: Diagnosis, state: RepoState) -> str | None:
    pull_request = stuck.pull_request
    if pull_request is None or pull_request.url or not pull_request.number:
        return pull_request.url if pull_request else None
    site = forge_of(state.branch, state.head.settings).site
    return site.pull_request(pull_request.number) if site else None


def forge_link(task: Diagnosis, state: RepoState) -> Link | None:
    """A link to the task's pull request, or to the forge's form for opening one."""
    facts, work = task.facts, task.facts.work
    if task.pull_request:
        url = _pull_request_url(task, state)
        return Link(f"View {task.pull_request.label}", url) if url and url.startswith(("https://", "http://")) else None
    if work and work.commits and work.is_pushed and (site := forge_of(state.branch, state.head.settings).site):
        form = site.new_pull_request(
            state.head.name, work.name, facts.title, pull_request_text(facts.card, facts.lease, task.settings)
        )
        return Link("Open a pull request on the forge", form)
    return None


def _how_to_end(lease: Lease) -> str:
    """Advice on ending a lease that has a heartbeat, which nobody else may take."""
    host = f" on `{lease.host}`" if lease.host else ""
    return (
        f"A run{host} holds its lease, in phase `{lease.phase}`, and taskmend takes no task from a run that is alive. "
        f"Stop that run. The lease then expires at {lease.expires_at:%Y-%m-%d %H:%M} UTC, which frees the task."
    )
