"""Which tasks need attention, in which queue, and in what order."""

from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, Select, case, exists, func, or_, select, union_all
from sqlalchemy.orm import Session

from app.db.decision_rows import ProposalRow, RejectionRow, RunRow, SnoozeRow
from app.db.delivery_rows import SubmissionRow
from app.db.dispatch_rows import HoldRow
from app.db.index_rows import BlockerRow, ProjectRef, SafeFixRow, TaskRow
from app.db.paging import Page, Window, paginate
from app.proposals.states import PENDING

Lane = Literal["approve", "decide", "unreadable", "held", "submitted", "snoozed"]
LANES: dict[Lane, str] = {
    "approve": "Ready to approve",
    "decide": "Needs a decision",
    "unreadable": "Cannot be read",
    "held": "Not ours to change now",  # The API's word for a leased or uncommitted task. It is no hold.
    "submitted": "Waiting for its merge",
    "snoozed": "Snoozed",
}
_LANE_NAMES = list(LANES)
APPROVE, _DECIDE, UNREADABLE, _NOT_OURS, _SUBMITTED, _SNOOZED = range(len(LANES))

BEST_FIRST = (TaskRow.order_key, TaskRow.path)


class Queued(NamedTuple):
    task: TaskRow
    lane: Lane
    is_under_way: bool
    """It is in progress, or under a live lease."""
    hold_reason: str | None
    """Why a run, or an agent's flag, has left it for a person."""

    @property
    def needs_attention(self) -> bool:
        return bool(self.task.attention or self.hold_reason)


def is_under_way() -> ColumnElement[bool]:
    return BlockerRow.blocks_task("under-way")


def hold_reason() -> ScalarSelect[str]:
    return select(HoldRow.reason).where(HoldRow.waits_on_person()).correlate(TaskRow).limit(1).scalar_subquery()


@cache
def lane_number() -> ColumnElement[int]:
    has_rejected_fix = exists().where(
        SafeFixRow.task == TaskRow.id,
        RejectionRow.is_on_task(),
        RejectionRow.fingerprint == SafeFixRow.fingerprint,
    )
    needs_an_answer = exists().where(HoldRow.waits_on_person(), ~HoldRow.is_mechanical).correlate(TaskRow)
    return case(
        (SubmissionRow.covers_task(), _SUBMITTED),
        (SnoozeRow.covers_task(), _SNOOZED),
        (TaskRow.is_unreadable, UNREADABLE),
        (or_(TaskRow.is_uncommitted, BlockerRow.has_live_lease()), _NOT_OURS),
        ((TaskRow.verdict == "mechanical") & ~has_rejected_fix & ~needs_an_answer, APPROVE),
        else_=_DECIDE,
    )


def is_actionable() -> ColumnElement[bool]:
    return lane_number() <= _DECIDE


def waits_on_a_person() -> ColumnElement[bool]:
    return (lane_number() <= UNREADABLE) | hold_reason().is_not(None)


def attention_is(project: ProjectRef, *, drafts: bool) -> ColumnElement[bool]:
    """A condition for the tasks in the queue, or for the drafts. A held task is in the queue even without a fault."""
    ours = select(TaskRow.id).where(TaskRow.project_id == project.id).correlate(None)
    held = ours.join(HoldRow, HoldRow.waits_on_person()).where(HoldRow.is_open(project.id))
    if drafts:
        return (TaskRow.project_id == project.id) & (TaskRow.attention == "draft") & TaskRow.id.not_in(held)
    return TaskRow.id.in_(union_all(ours.where(TaskRow.attention == "queue"), held))


@cache
def queued_tasks() -> Select[TaskRow, int, bool, str]:
    return select(TaskRow, lane_number(), is_under_way(), hold_reason())


def as_queued(row: Any) -> Queued:
    return Queued(row[0], _LANE_NAMES[row[1]], row[2], row[3])


def queue(
    session: Session, project: ProjectRef, window: Window, *, drafts: bool = False, lane: Lane | None = None
) -> Page[Queued]:
    """The triage queue, by lane, and within each lane in the order in which tasks are offered."""
    query = queued_tasks().where(attention_is(project, drafts=drafts))
    if lane:
        query = query.where(lane_number() == _LANE_NAMES.index(lane))
    return paginate(session, query, (lane_number(), *BEST_FIRST), window, as_queued)


def lane_counts(session: Session, project: ProjectRef, *, drafts: bool = False) -> dict[str, int]:
    lanes = select(lane_number().label("lane")).where(attention_is(project, drafts=drafts)).subquery()
    counts = session.execute(select(lanes.c.lane, func.count()).group_by(lanes.c.lane).order_by(lanes.c.lane))
    return {_LANE_NAMES[lane]: count for lane, count in counts}


def size(session: Session, project: ProjectRef, *, drafts: bool) -> int:
    return session.scalar(select(func.count(TaskRow.id)).where(attention_is(project, drafts=drafts))) or 0


def drafted(project: ProjectRef) -> Select[ProposalRow]:
    """The drafts that runs have made for tasks in the queue. The desk shows each with its task, as one question."""
    by_a_run = ProposalRow.id.in_(select(RunRow.proposal).filter_by(project_id=project.id))
    waiting = select(ProposalRow).filter_by(project_id=project.id, state=PENDING).where(by_a_run)
    return waiting.join(TaskRow, ProposalRow.is_draft_of_task()).where(attention_is(project, drafts=False))


def posted(session: Session, project: ProjectRef, window: Window, *, with_drafted: bool = True) -> Page[ProposalRow]:
    """Proposals that agents have posted, oldest first."""
    query = select(ProposalRow).filter_by(project_id=project.id, state=PENDING, is_posted=True)
    if not with_drafted:
        query = query.where(ProposalRow.id.not_in(drafted(project).with_only_columns(ProposalRow.id).correlate(None)))
    return paginate(session, query, [ProposalRow.number], window, lambda row: row[0])
