"""Which tasks need attention, in which queue, and in what order."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, case, exists, func, or_, select
from sqlalchemy.orm import Session

from app.db.decision_rows import ProposalRow, RejectionRow, SnoozeRow
from app.db.index_rows import LeaseRow, SafeFixRow, TaskRow
from app.db.paging import Page, Window, paginate
from app.index.project import Project
from app.model.stage import Stage
from app.proposals.store import PENDING

LANES = {
    "approve": "Ready to approve",
    "decide": "Needs a decision",
    "unreadable": "Cannot be read",
    "held": "Not ours to change now",
    "snoozed": "Snoozed",
}
_LANE_NAMES = list(LANES)
_APPROVE, _DECIDE, _UNREADABLE, _HELD, _SNOOZED = range(len(LANES))


class Queued(NamedTuple):
    task: TaskRow
    lane: str
    is_held: bool


def is_held() -> ColumnElement[bool]:
    return or_(TaskRow.stage == Stage.IN_PROGRESS, LeaseRow.holds_task())


def lane_number() -> ColumnElement[int]:
    has_rejected_fix = exists().where(
        SafeFixRow.task == TaskRow.id,
        RejectionRow.project_id == TaskRow.project_id,
        RejectionRow.task_id == TaskRow.task_id,
        RejectionRow.fingerprint == SafeFixRow.fingerprint,
    )
    return case(
        (SnoozeRow.covers_task(), _SNOOZED),
        (TaskRow.is_unreadable, _UNREADABLE),
        (or_(TaskRow.is_uncommitted, LeaseRow.holds_task()), _HELD),
        ((TaskRow.verdict == "mechanical") & ~has_rejected_fix, _APPROVE),
        else_=_DECIDE,
    )


def is_actionable() -> ColumnElement[bool]:
    return lane_number() <= _DECIDE


def attention_is(project: Project, *, drafts: bool) -> ColumnElement[bool]:
    return (TaskRow.project_id == project.id) & (TaskRow.attention == ("draft" if drafts else "queue"))


def queued_tasks() -> Select[TaskRow, int, bool]:
    return select(TaskRow, lane_number(), is_held())


def as_queued(row: Any) -> Queued:
    return Queued(row[0], _LANE_NAMES[row[1]], row[2])


def queue(
    session: Session, project: Project, window: Window, *, drafts: bool = False, lane: str | None = None
) -> Page[Queued]:
    """By queue, then impact, then how many tasks wait on each, then age."""
    query = queued_tasks().where(attention_is(project, drafts=drafts))
    if lane in LANES:
        query = query.where(lane_number() == _LANE_NAMES.index(lane or ""))
    order = (lane_number(), TaskRow.impact_rank, -TaskRow.holds_up, TaskRow.created, TaskRow.path)
    return paginate(session, query, order, window, as_queued)


def lane_counts(session: Session, project: Project, *, drafts: bool = False) -> dict[str, int]:
    lanes = select(lane_number().label("lane")).where(attention_is(project, drafts=drafts)).subquery()
    counts = session.execute(select(lanes.c.lane, func.count()).group_by(lanes.c.lane).order_by(lanes.c.lane))
    return {_LANE_NAMES[lane]: count for lane, count in counts}


def size(session: Session, project: Project, *, drafts: bool) -> int:
    return session.scalar(select(func.count(TaskRow.id)).where(attention_is(project, drafts=drafts))) or 0


def posted(session: Session, project: Project, window: Window) -> Page[ProposalRow]:
    """Proposals that agents have posted, oldest first."""
    query = select(ProposalRow).filter_by(project_id=project.id, state=PENDING, is_posted=True)
    return paginate(session, query, [ProposalRow.number], window, lambda row: row[0])
