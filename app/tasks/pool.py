"""The pool: the tasks that an agent could start now, as queries on the index.

A task may start if its files allow it and it has no reservation. `startable.py` says why the files do not.
"""

from collections import defaultdict
from datetime import datetime

from sqlalchemy import ColumnElement, Select, and_, case, func, literal, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import SubmissionRow, SubmittedFileRow
from app.db.dispatch_rows import ClaimRow, HoldRow
from app.db.index_rows import LeaseRow, TaskRow
from app.db.paging import Page, Window, paginate
from app.index.project_view import ProjectRef
from app.model.stage import Stage
from app.tasks.queues import Queued, as_queued, queued_tasks

BEST_FIRST = (
    case((TaskRow.is_priority, 0), else_=1),
    TaskRow.impact_rank,
    -TaskRow.holds_up,
    TaskRow.created,
    TaskRow.path,
)


def _reservations(project: ProjectRef, at: datetime) -> tuple[Select[str, str], ...]:
    """Every reason that only the database knows. Each query gives task ids, and a sentence for each."""

    def holds(covers: ColumnElement[bool], lead: str) -> Select[str, str]:
        query = select(HoldRow.task_id, literal(lead) + HoldRow.reason).select_from(HoldRow)
        return query.join(TaskRow, covers).where(HoldRow.is_open(project.id))

    # By path, since with `covers_task` SQLite would read every task to find these few.
    submitted = SubmissionRow.waiting_files().where(ProposalRow.project_id == project.id)
    submitted_paths = submitted.with_only_columns(SubmittedFileRow.path)
    return (
        select(ClaimRow.task_id, "It is claimed by " + ClaimRow.agent + ".").where(ClaimRow.is_live(project.id, at)),
        holds(HoldRow.waits_on_person(), "It is held for a person. "),
        holds(HoldRow.waits_on_review(), "It awaits review. "),
        select(TaskRow.task_id, literal("An approved change to it waits for its merge.")).where(
            TaskRow.project_id == project.id, TaskRow.path.in_(submitted_paths)
        ),
    )


def reservations(session: Session, project: ProjectRef, only: str | None = None) -> dict[str, list[str]]:
    """By task id, why it is not to be handed out, whatever its file says. `only` narrows it to one task."""
    found = defaultdict(list)
    for query in _reservations(project, now()):
        for task_id, reason in session.execute(query.where(query.selected_columns[0] == only) if only else query):
            found[task_id].append(reason)
    return dict(found)


def is_unreserved(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    reserved = (query.with_only_columns(query.selected_columns[0]) for query in _reservations(project, at))
    return and_(*(TaskRow.task_id.not_in(query.correlate(None)) for query in reserved))


def is_free(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    """Nothing keeps it from starting, unless it has faults."""
    return and_(
        TaskRow.project_id == project.id,
        TaskRow.is_dispatchable,
        TaskRow.waits_on == 0,
        ~TaskRow.is_uncommitted,
        ~LeaseRow.holds_task(),
        is_unreserved(project, at),
    )


def is_startable(project: ProjectRef, at: datetime) -> ColumnElement[bool]:
    return and_(TaskRow.stage == Stage.READY, TaskRow.verdict == "ready", is_free(project, at))


def startable_count(session: Session, project: ProjectRef) -> int:
    return session.scalar(select(func.count(TaskRow.id)).where(is_startable(project, now()))) or 0


def next_up(session: Session, project: ProjectRef, window: Window) -> Page[Queued]:
    return paginate(session, queued_tasks().where(is_startable(project, now())), BEST_FIRST, window, as_queued)
