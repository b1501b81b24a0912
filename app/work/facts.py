"""What git says of every task that is under way, or whose work shows in git. It reads no clock and no database."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType

from app.checks.copies import finished_original
from app.formats.workflow import Workflow
from app.git.branches import tasks_of_ref
from app.git.repository import Repository
from app.model.leases import Lease
from app.model.task import TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.activity import Activity, activity_of
from app.work.branch_work import read_work, try_merges
from app.work.commit_messages import merges_by_number
from app.work.task_facts import FactFinder, KnownOfTask, ReviewWait, TaskFacts
from app.work.work import ELSEWHERE, LANDED, PARENT, Dismissed, Work
from app.work.work_files import WorkFiles


@dataclass(frozen=True)
class Facts:
    under_way: list[TaskFacts]
    left_over: list[tuple[Lease, TaskCard | None]]
    """Leases on tasks that are closed, or that do not exist."""
    activity: Mapping[str, Activity]
    """By path. Empty for a format whose work is all on task branches."""
    snapshot: Snapshot = field(repr=False)
    known: Mapping[str, KnownOfTask] = field(repr=False)
    files: WorkFiles = field(repr=False)


def gather(
    work: Work,
    only: str | None = None,
    earlier: Facts | None = None,
    in_review: Mapping[str, ReviewWait] = MappingProxyType({}),
    dismissed: Dismissed = MappingProxyType({}),
) -> Facts:
    """The facts of every task that is under way or looks finished, or of the unfinished task at the path `only`.

    What still holds of `earlier` facts is kept.
    `in_review` has the ids of tasks whose work a run has finished, whatever their status.
    """
    repository, snapshot, workflow = work.repository, work.snapshot, work.snapshot.format.workflow
    worktrees = _worktrees_by_task(repository, workflow)
    owners = {name: next(iter(snapshot.catalog.named(name)), None) for name in {lease.task for lease in work.leases}}
    leased = {card.path for card in owners.values() if card}
    known = {}
    for path, card in snapshot.catalog.cards.items():
        if card.is_closed or (only and path != only):
            continue
        landed = work.landed(card)
        is_overruled = work.is_dismissed(card, LANDED, [each.commit.id for each in landed], dismissed)
        places = [p for p in work.elsewhere.get(path, ()) if not work.is_dismissed(card, ELSEWHERE, p.signs, dismissed)]
        landing, place = None if is_overruled else next(iter(landed), None), next(iter(places), None)
        original, subtasks = _original_of(card, snapshot), _finished_subtasks(card, work, dismissed)
        is_under_way = card.is_in_progress or path in leased or card.id in in_review
        if only or is_under_way or landing or place or original or subtasks:
            named, worktree = (
                work.branches_of(card),
                next(filter(None, map(worktrees.get, workflow.names_of(card))), None),
            )
            known[path] = KnownOfTask(
                card,
                work.leases_on(card),
                place.refs if place and place.refs.keys().isdisjoint(named) else named,
                (place and place.worktree) or worktree,
                in_review.get(card.id),
                landing,
                is_overruled,
                place,
                original,
                subtasks,
            )
    kept = _still_true(earlier, known, snapshot) if earlier else {}
    works = read_work(work.unmerged, snapshot.history, {path: known[path].refs for path in known if path not in kept})
    try_merges(repository, snapshot.history, works.values())
    finder = FactFinder(work)
    under_way = [kept.get(path) or finder.facts_of(each, works.get(path)) for path, each in known.items()]
    left_over = [(each, owner) for each in work.leases if (owner := owners[each.task]) is None or owner.is_closed]
    shows_activity = not only and not workflow.works_on_branches
    activity = {path: activity_of(each.card, work) for path, each in known.items() if shows_activity}
    return Facts(under_way, left_over, activity, snapshot, known, work.files)


def _original_of(card: TaskCard, snapshot: Snapshot) -> TaskCard | None:
    has_finished_twin = any(each.is_closed for each in snapshot.catalog.named(card.id))
    original = finished_original(snapshot, snapshot.task(card.path)) if has_finished_twin else None
    return original.card if original else None


def _finished_subtasks(card: TaskCard, work: Work, dismissed: Dismissed) -> list[TaskCard]:
    subtasks = work.snapshot.catalog.wanted_subtasks(card.path)
    is_done = all(each.is_closed for each in work.snapshot.catalog.subtasks_below(card.path))
    return (
        subtasks if is_done and not work.is_dismissed(card, PARENT, [each.id for each in subtasks], dismissed) else []
    )


def _worktrees_by_task(repository: Repository, workflow: Workflow) -> dict[str, Path]:
    """Each task's worktree. One with no task's branch checked out is known by its folder's name."""
    found: dict[str, Path] = {}
    for path, branch, _ in repository.worktrees():
        by_folder = {workflow.id_in(path.name) or path.name} if path.parent.name == "worktrees" else set()
        found |= dict.fromkeys(tasks_of_ref(workflow, branch or "") or by_folder, path)
    return found


def _still_true(earlier: Facts, known: Mapping[str, KnownOfTask], snapshot: Snapshot) -> dict[str, TaskFacts]:
    """By path, the tasks that nothing has happened to, but for their branches falling further behind."""
    added = snapshot.history.since(earlier.snapshot.history)
    if added is None:
        return {}
    touched = snapshot.paths_changed_since(earlier.snapshot, added)
    # A branch may still know a file by an earlier name.
    touched |= {change.old for path in touched for change in snapshot.versions(path) if change.old}
    merges, landed = merges_by_number(added), {commit.id for commit in added}
    kept = {}
    for task in earlier.under_way:
        path, work, number = task.card.path, task.work, task.pull_request.number if task.pull_request else None
        if known.get(path) != earlier.known[path] or path in touched:
            continue
        if known[path].pull_request_number(number) in merges:
            continue
        if work and not (touched.isdisjoint(work.paths) and landed.isdisjoint(work.beyond)):
            continue
        kept[path] = replace(task, work=replace(work, behind=work.behind + len(added))) if work and work.fork else task
    return kept
