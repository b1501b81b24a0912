"""What a task's page says beside its text: its paths, dependencies, links and history."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.context import Absence, CheckContext
from app.db.index_rows import ProjectRef, StatusIntervalRow, TaskRow, TextRow
from app.eligibility.waits import Waits
from app.git.branches import branch_name
from app.model.history import Commit
from app.model.leases import Lease, leases_on
from app.model.task import Task, TaskCard
from app.project.handle import Project
from app.proposals.delivery.submissions import snapshot_to_change
from app.tasks.changes import legal_statuses
from app.tasks.lookup import find_task
from app.tasks.queues import Queued, as_queued, queued_tasks
from app.tasks.search import backlinks
from app.tasks.surroundings import Surroundings, surroundings_of

_LONGEST_CHAIN = 200
_PATH_STATES = {None: "present", Absence.MOVED: "moved", Absence.DELETED: "gone", Absence.AWAITED: "awaited"}


class CitedPath(NamedTuple):
    path: str
    state: str
    """`present`, `moved`, `gone`, `awaited`, `new` or `missing`."""
    moved_to: str | None


class Linked(NamedTuple):
    task: Queued
    is_direct: bool


@dataclass(frozen=True)
class Profile:
    queued: Queued
    task: Task
    to_change: Task
    """The task with the changes that wait in a pull request, from which a further change starts."""
    legal_statuses: list[str]
    paths: dict[str, CitedPath]
    waits_on: list[Linked]
    """All its dependencies, closed ones too."""
    awaited: list[Linked]
    """The dependencies that are not met yet."""
    missing_dependencies: list[str]
    holds_up: list[Linked]
    parents: list[Linked]
    """Its parent. There are several only if the parent's name is ambiguous."""
    subtasks: list[Linked]
    backlinks: list[TextRow]
    timeline: list[tuple[str, Commit]]
    branches: list[str]
    leases: list[Lease]
    pull_requests: list[str]


def get_profile(caller: Caller, session: Session, project: Project, name: str) -> Profile:
    caller.require(Role.READ)
    queued = find_task(session, project, name)
    row, state = queued.task, project.state
    snapshot = state.snapshot_for(row.path)
    catalog, waits = snapshot.catalog, Waits(snapshot)
    task = snapshot.task(catalog.find(row.path).path)
    context, card = CheckContext(task, snapshot), task.card
    direct = {other.path for name in card.depends_on for other in catalog.named(name)}
    parents = list(catalog.named(card.parent)) if card.parent else []
    subtasks = catalog.subtasks(card.path)
    waiters = waits.waiters_of(card)
    waiting = {other.path for other in waits.waiting_on(card)}
    intervals = session.execute(
        select(StatusIntervalRow.status, StatusIntervalRow.commit)
        .filter_by(task=row.id)
        .order_by(StatusIntervalRow.position)
    )
    log = snapshot.history.log
    leases, workflow = leases_on(card, state.leases), snapshot.format.workflow
    branches = sorted({ref for name in workflow.names_of(card) for ref in state.branches_by_task.get(name, ())})
    recorded = task.pull_requests
    numbers = {lease.pull_request for lease in leases if lease.pull_request}
    waits_on, awaited = list(context.dependencies(with_closed=True)), list(context.dependencies())
    rows = _rows_of(session, project, waits_on, awaited, waiters, parents, subtasks)
    submitted = snapshot_to_change(project, task.path)
    return Profile(
        queued=queued,
        task=task,
        to_change=submitted.task(task.path),
        legal_statuses=legal_statuses(submitted.task(task.path), submitted.format),
        paths={} if task.fault or task.excess else _cited_paths(context),
        waits_on=_linked(rows, waits_on, direct),
        awaited=_linked(rows, awaited, direct),
        missing_dependencies=[name for name in card.depends_on if not catalog.named(name)],
        holds_up=_linked(rows, waiters, waiting),
        parents=_linked(rows, parents, {each.path for each in parents}),
        subtasks=_linked(rows, subtasks, {each.path for each in subtasks}),
        backlinks=backlinks(session, project, task.path, task.id, task.basename),
        timeline=[(status, log[commit][0]) for status, commit in intervals if commit in log],
        branches=[branch_name(ref, with_remote=True) for ref in branches],
        leases=leases,
        pull_requests=[*recorded, *(f"#{n}" for n in numbers if not any(url.endswith(f"/{n}") for url in recorded))],
    )


def _cited_paths(context: CheckContext[Task]) -> dict[str, CitedPath]:
    paths = {}
    for cited in context.task.cited_paths:
        absence = context.absence(cited)
        state = "new" if absence and context.creates(cited.path) else _PATH_STATES.get(absence)
        history = context.path_history(cited.path) if state == "moved" else None
        if state or cited.entries:  # In prose, what never was a path may be anything.
            paths[cited.path] = CitedPath(cited.shown, state or "missing", history.targets[0] if history else None)
    return paths


def _rows_of(session: Session, project: ProjectRef, *chains: list[TaskCard]) -> dict[str, Queued]:
    paths = {card.path for cards in chains for card in cards[:_LONGEST_CHAIN]}
    query = queued_tasks().where(TaskRow.project_id == project.id, TaskRow.path.in_(paths))
    return {row[0].path: as_queued(row) for row in session.execute(query)} if paths else {}


def _linked(rows: dict[str, Queued], cards: list[TaskCard], direct: set[str]) -> list[Linked]:
    return [Linked(rows[card.path], card.path in direct) for card in cards[:_LONGEST_CHAIN] if card.path in rows]


def get_surroundings(caller: Caller, project: Project, name: str) -> Surroundings:
    caller.require(Role.READ)
    return surroundings_of(project.state.saved.catalog.find(name), project.index.work_in(project.state))
