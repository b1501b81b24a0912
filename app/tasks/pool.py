"""The pool: the tasks that an agent could start now, as queries on the index.

A task is in it if it has no stored blocker and no reservation. `eligibility/blockers.py` decides what is stored.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, false, func, literal, select, union_all
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.bulk import batches
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import SubmissionRow, SubmittedFileRow
from app.db.dispatch_rows import ClaimRow, HoldRow
from app.db.index_rows import BlockerRow, TaskRow
from app.eligibility.assessment import load_assessment
from app.eligibility.freeing import freed_by
from app.eligibility.order import best_to_claim
from app.eligibility.situation import Situation
from app.index.dismissed import read_dismissed
from app.index.project_view import ProjectRef
from app.project.handle import Project
from app.tasks.queues import BEST_FIRST


def _reservations(project: ProjectRef, at: datetime) -> dict[str, Select[str, str]]:
    """A query for each cause that only the database knows. It gives the paths of tasks, each with a detail."""
    claims = select(TaskRow.path, ClaimRow.agent).select_from(ClaimRow).where(ClaimRow.is_live(project.id, at))
    holds = select(TaskRow.path, HoldRow.reason).select_from(HoldRow).where(HoldRow.is_open(project.id))
    submitted = SubmissionRow.waiting_files().where(ProposalRow.project_id == project.id)
    return {
        "claimed": claims.join(TaskRow, ClaimRow.is_on_task()),
        "held": holds.join(TaskRow, HoldRow.waits_on_person()),
        "review": holds.join(TaskRow, HoldRow.waits_on_review()),
        "submitted": submitted.with_only_columns(SubmittedFileRow.path, ProposalRow.subject),
    }


def _is_among(reserved: Select[str, str]) -> ColumnElement[bool]:
    return TaskRow.path.in_(reserved.with_only_columns(reserved.selected_columns[0]).correlate(None))


def situation(session: Session, project: Project) -> Situation:
    """All that `blockers_of` needs: the project's repository, with its claims, holds and dismissals."""
    queries = (query.add_columns(literal(cause)) for cause, query in _reservations(project, now()).items())
    reserved = {(cause, path): detail for path, detail, cause in session.execute(union_all(*queries))}
    work = project.index.work_in(state := project.state)
    return Situation.of(state, work, reserved, read_dismissed(session, project.id, work))


def is_blocked_by(cause: str, project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    """A condition for the project's tasks that have that one of the `CAUSES`."""
    reserved = _reservations(project, at).get(cause)
    if reserved is None:
        return (TaskRow.project_id == project.id) & BlockerRow.blocks_task(cause)
    return (TaskRow.project_id == project.id) & _is_among(reserved) & ~BlockerRow.blocks_task("finished")


def is_unreserved(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    return _is_in_none(_reservations(project, at).values())


def _is_in_none(reserved: Iterable[Select[str, str]]) -> ColumnElement[bool]:
    return and_(*(~_is_among(query) for query in reserved))


def is_startable(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    # The second test follows from the third. It is there because it rules most rows out without a lookup.
    is_unblocked = and_(TaskRow.project_id == project.id, TaskRow.is_freed_by_mending, ~BlockerRow.blocks_task())
    return is_unblocked & is_unreserved(project, at)


def is_freed_by_mending(project: ProjectRef, at: datetime, *, lifts_hold: bool = False) -> ColumnElement[bool]:
    """A condition for the tasks that could start once mended. Mending ends a hold that asked only for that."""
    reserved = _reservations(project, at)
    reserved["held"] = reserved["held"].where(false() if lifts_hold else ~HoldRow.is_mechanical)
    is_unblocked = and_(TaskRow.project_id == project.id, TaskRow.is_freed_by_mending, ~BlockerRow.has_live_lease())
    return is_unblocked & _is_in_none(reserved.values())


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
