"""Placing and lifting holds, within a `transaction`. `index/hold_endings.py` says which commits end one."""

from typing import NamedTuple
from urllib.parse import quote

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.agents.events import add_event, mark_announced
from app.db.base import now
from app.db.decision_rows import ActivityRow
from app.db.dispatch_rows import EventKind, HoldKind, HoldRow, NoticeRow
from app.db.index_rows import ProjectRef, TaskRow
from app.errors import NotFoundError
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals import states
from app.snapshot.identity import Lives
from app.triage import dismissals


class NotHeldError(NotFoundError):
    pass


class Grounds(NamedTuple):
    """Why a task is to be held. These are columns of a `HoldRow`."""

    kind: HoldKind
    reason: str
    placed_by: str
    run_id: str | None
    pull_request: int | None
    is_mechanical: bool


class Lifted(NamedTuple):
    task: str
    was_held: bool
    is_overruled: bool
    """Evidence withheld the task, and no longer does."""


def holds_on(session: Session, task: TaskRow) -> list[HoldRow]:
    """A task's open holds: at most one that waits on a person, and one that waits on a review."""
    ours = select(HoldRow).filter_by(project_id=task.project_id, identity=task.identity, ended_at=None)
    return list(session.scalars(ours.order_by(HoldRow.id)))


def place(session: Session, project: Project, task: TaskRow, grounds: Grounds) -> HoldRow | None:
    """Hold the task, or give its hold the new grounds. None if the task is closed on the branch."""
    task_id, is_review = task.task_id, grounds.kind is HoldKind.REVIEW
    alike = (each for each in holds_on(session, task) if (each.kind == HoldKind.REVIEW) == is_review)
    hold = next(alike, None) or _new_hold(session, project, task, is_review=is_review)
    # A flag's evidence says more than the verdict of the run that raised it.
    if hold is None or (hold.kind == HoldKind.FLAGGED and grounds.kind is not HoldKind.FLAGGED):
        return hold
    if grounds.is_mechanical and hold.kind and not hold.is_mechanical:
        return hold  # A fix would then end a hold whose reason nobody has answered.
    is_news = (hold.kind, hold.reason) != (grounds.kind, grounds.reason)
    for column, value in grounds._replace(pull_request=grounds.pull_request or hold.pull_request)._asdict().items():
        setattr(hold, column, value)
    session.add(hold)
    session.flush()
    if is_news and is_review:
        add_event(session, project, EventKind.AWAITING_REVIEW, task_id, f"{task_id} awaits review. {hold.reason}")
    elif is_news:
        text = f"{task_id} is held for a person. {hold.reason}"
        add_event(session, project, EventKind.HELD, task_id, text, page=f"triage/{quote(task_id, safe='')}")
        mark_announced(session, project, EventKind.NEEDS_PERSON, task_id)
    return hold


def _new_hold(session: Session, project: Project, task: TaskRow, *, is_review: bool) -> HoldRow | None:
    committed, blob, saved_blob = project.state.committed, task.blob, task.blob
    is_closed = task.stage == Stage.CLOSED
    if task.is_uncommitted and (checkout := project.state.head.checkout):
        blob, saved_blob = committed.blob(task.path) or "", project.repository.blob_on_disk(checkout, task.path) or ""
        is_closed = bool(blob) and committed.catalog.cards[task.path].is_closed  # An edit on disk may be discarded.
    if is_closed:
        return None
    # The new hold takes the place of earlier ones, which a rewind of the branch must not bring back beside it.
    earlier = update(HoldRow).filter_by(project_id=project.id, identity=task.identity)
    session.execute(earlier.where((HoldRow.kind == HoldKind.REVIEW) == is_review).values(ended_by_commit=None))
    hold = HoldRow(project_id=project.id, identity=task.identity, task_id=task.task_id, began_at=now())
    hold.blob, hold.saved_blob = blob, saved_blob
    hold.known_blobs = [change.new_blob for change in Lives(committed).of(task.path).changes]
    return hold


def lift(session: Session, project: Project, task: TaskRow, actor: str) -> Lifted:
    """End a task's holds, and overrule any evidence that withholds it. The caller then syncs the project."""
    holds, card = holds_on(session, task), project.state.saved.catalog.cards.get(task.path)
    lifted = Lifted(task.task_id, bool(holds), bool(card and dismissals.dismiss(session, project, card, actor)))
    if not holds:
        if lifted.is_overruled:
            return lifted
        raise NotHeldError(f"{task.task_id} is neither held nor awaiting review, and has no evidence to overrule.")
    for hold in holds:
        hold.ended_at = now()
        states.reject_closing(session, project, hold, actor)
    note = f"It was held because: {holds[-1].reason}"
    session.add(ActivityRow(project_id=project.id, actor=actor, action="lifted", task_id=task.task_id, note=note))
    project.touch(session)
    return lifted


def withdraw(session: Session, project: ProjectRef, hold: HoldRow) -> None:
    """End a hold that a broken agent brought about. If people have yet to be told of it, they are not."""
    hold.ended_at = now()
    events = select(ActivityRow.id).filter_by(project_id=project.id, task_id=hold.task_id, action=EventKind.HELD)
    session.execute(delete(NoticeRow).where(NoticeRow.event_id.in_(events)))
    text = f"{hold.task_id} is no longer held: the fault was its agent's."
    add_event(session, project, EventKind.HOLD_ENDED, hold.task_id, text)
