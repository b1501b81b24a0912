"""The pool: the tasks that an agent could start now, as queries on the index.

A task is in it if it has no stored blocker and no reservation. `eligibility/blockers.py` decides what is stored.
"""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, bindparam, column, func, select, text
from sqlalchemy.orm import Session

from app.db.base import UtcDateTime, now
from app.db.bulk import batches
from app.db.index_rows import BlockerRow, ProjectRef, TaskRow
from app.eligibility.assessment import load_assessment
from app.eligibility.blockers import freed_by
from app.eligibility.order import best_to_claim
from app.eligibility.situation import Situation
from app.index.reservations import RESERVED, read_situation
from app.project.handle import Project
from app.tasks.queues import BEST_FIRST


def _is_among(reserved: str, project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    """A condition for the tasks that one of the `RESERVED` queries gives."""
    paths = text(f"SELECT path FROM ({reserved}) AS reserved").bindparams(bindparam("project", project.id, unique=True))
    if ":at" in reserved:
        paths = paths.bindparams(bindparam("at", at, UtcDateTime, unique=True))
    return TaskRow.path.in_(paths.columns(column("path")))


def situation(session: Session, project: Project) -> Situation:
    return read_situation(session, project.id, state := project.state, project.index.work_in(state))


def is_blocked_by(cause: str, project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    """A condition for the project's tasks that have that one of the `CAUSES`."""
    is_ours = TaskRow.project_id == project.id
    if cause not in RESERVED:
        return is_ours & BlockerRow.blocks_task(cause)
    return is_ours & _is_among(RESERVED[cause], project, at) & ~BlockerRow.blocks_task("finished")


def is_unreserved(project: ProjectRef, at: datetime, reserved: Mapping[str, str] = RESERVED) -> ColumnElement[bool]:
    return ~_is_among(" UNION ALL ".join(reserved.values()), project, at)


def is_startable(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    # The second test follows from the third. It is there because it rules most rows out without a lookup.
    is_unblocked = and_(TaskRow.project_id == project.id, TaskRow.is_freed_by_mending, ~BlockerRow.blocks_task())
    return is_unblocked & is_unreserved(project, at)


def is_freed_by_mending(project: ProjectRef, at: datetime, *, lifts_hold: bool = False) -> ColumnElement[bool]:
    """A condition for the tasks that could start once mended. Mending ends a hold that asked only for that."""
    reserved = RESERVED | {"held": f"{RESERVED['held']} AND {'FALSE' if lifts_hold else 'NOT is_mechanical'}"}
    is_unblocked = and_(TaskRow.project_id == project.id, TaskRow.is_freed_by_mending, ~BlockerRow.has_live_lease())
    return is_unblocked & is_unreserved(project, at, reserved)


def waiters_freed_by_mending(session: Session, project: Project, groups: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """For each group of paths, how many other tasks could start once those are mended, since a fix may close a task."""
    query = select(TaskRow.path, TaskRow.assessment).filter_by(project_id=project.id).where(TaskRow.answers != "")
    closed = {
        path: card
        for paths in batches({path for group in groups.values() for path in group})
        for path, stored in session.execute(query.where(TaskRow.path.in_(paths)))
        if (card := load_assessment(stored).mended) and card.meets_dependencies
    }
    if not closed:
        return {}
    present = situation(session, project)
    changes = {name: [closed[path] for path in group if path in closed] for name, group in groups.items()}
    return {name: len(freed_by(cards, present)) for name, cards in changes.items() if cards}


def startable_count(session: Session, project: ProjectRef) -> int:
    return session.scalar(select(func.count(TaskRow.id)).where(is_startable(project, now()))) or 0


def choose(
    session: Session, project: ProjectRef, among: ColumnElement[bool], named: Sequence[str], wanted: int
) -> list[TaskRow]:
    """The tasks for some claims: as many of the best as are wanted, and then those at the named paths."""
    plans = select(TaskRow.id, TaskRow.assessment).where(TaskRow.answers != "")

    def changes_of(query: Select[int, list[Any]]) -> Generator[tuple[int, Sequence[str]], None, None]:
        with session.execute(query.execution_options(yield_per=50)) as rows:
            yield from ((number, load_assessment(stored).planned_changes) for number, stored in rows)

    asked_for = dict(changes_of(plans.where(among, TaskRow.path.in_(named)))) if named else {}
    best = []
    if wanted:
        claimed = dict(changes_of(plans.where(is_blocked_by("claimed", project, now())))) | asked_for
        with closing(changes_of(plans.where(among, TaskRow.path.not_in(named)).order_by(*BEST_FIRST))) as others:
            best = best_to_claim(others, (path for paths in claimed.values() for path in paths), wanted)
    rows = {row.id: row for row in session.scalars(select(TaskRow).where(TaskRow.id.in_([*best, *asked_for])))}
    return [rows[number] for number in (*best, *asked_for)]
