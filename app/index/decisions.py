"""Keeping claims, holds and other decisions with their tasks, in the transaction that indexes those tasks."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import exists, null, select, union, update
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import ActivityRow, ProposalRow, RejectionRow, RunRow, SnoozeRow, unresolved_identity
from app.db.delivery_rows import SubmissionRow, SubmittedFileRow
from app.db.dispatch_rows import AttemptRow, ClaimRow, DismissalRow, EventKind, HoldKind, HoldRow
from app.index.hold_endings import ending_commit
from app.snapshot.identity import Life, Lives, first_path
from app.snapshot.snapshot import Snapshot

_WITH_AN_ID = (ClaimRow, HoldRow, DismissalRow, AttemptRow, RejectionRow, RunRow)


class _Indexed(NamedTuple):
    path: str
    task_id: str
    life: Life


def follow_tasks(session: Session, project_id: int, committed: Snapshot, ids_by_path: Mapping[str, str]) -> None:
    """Bring up to date the decisions about the tasks that were just indexed. A task that is gone keeps its own."""
    if not ids_by_path:
        return
    named = (select(each.identity, each.task_id).filter_by(project_id=project_id) for each in _WITH_AN_ID)
    snoozed = select(SnoozeRow.identity, null()).filter_by(project_id=project_id)
    if not (stored := session.execute(select(union(*named, snoozed).subquery())).all()):
        return
    lives = Lives(committed)
    tasks = [_Indexed(path, task_id, lives.of(path)) for path, task_id in ids_by_path.items()]
    by_name = {name: task for task in tasks for name in _names_of(task)}
    by_name = _rewritten(session, project_id, committed, tasks) | by_name
    outdated = {
        identity: task
        for identity, task_id in stored
        if (task := by_name.get(identity)) and (identity != task.life.identity or task_id not in (task.task_id, None))
    }
    for identity, task in outdated.items():
        _hand_over(session, project_id, identity, task)
    unlifted = select(HoldRow).filter_by(project_id=project_id).where(HoldRow.depends_on_history())
    for hold in session.scalars(unlifted.order_by(HoldRow.id)).all():
        if task := by_name.get(hold.identity):
            _judge(session, hold, task, committed)


def _names_of(task: _Indexed) -> list[str]:
    """Each identity that a decision may know a task by. A shallow clone or an uncommitted rename gives a later one."""
    return [*task.life.names, *map(unresolved_identity, (*task.life.names, task.path, task.task_id))]


def _rewritten(session: Session, project_id: int, committed: Snapshot, tasks: list[_Indexed]) -> dict[str, _Indexed]:
    """By their former identity, the claimed or held tasks whose first commit was amended or squashed away."""
    found = {}
    by_path = {task.path: task for task in tasks}
    for table in (ClaimRow, HoldRow):
        rows = select(table.identity, table.task_id, table.blob).filter_by(project_id=project_id, ended_at=None)
        for identity, task_id, blob in session.execute(rows.where(~exists().where(table.is_on_task()))):
            is_in_history = committed.history.touching(first_path(identity))
            if is_in_history or not blob or (raw := committed.tree.find(blob)) is None:
                continue
            for card in (each for each in committed.catalog.named(task_id) if each.path in by_path):
                old, new = committed.format.read_task(card.path, raw), committed.task(card.path)
                if old.created == new.created and (old.title == new.title or old.body_text == new.body_text):
                    found[identity] = by_path[card.path]
    return found


def _hand_over(session: Session, project_id: int, former: str, task: _Indexed) -> None:
    """Give the rows under a former identity the task's present identity and id."""
    identity, ours = task.life.identity, {"project_id": project_id, "identity": former}
    claimed = select(ClaimRow.id).filter_by(project_id=project_id, identity=identity, ended_at=None)
    if former != identity and session.scalar(claimed):
        session.execute(update(ClaimRow).filter_by(**ours, ended_at=None).values(ended_at=now()))
    for table in _WITH_AN_ID:
        session.execute(update(table).filter_by(**ours).values(identity=identity, task_id=task.task_id))
    session.execute(update(SnoozeRow).filter_by(**ours).values(identity=identity))


def _judge(session: Session, hold: HoldRow, task: _Indexed, committed: Snapshot) -> None:
    """End the hold if a commit has ended it, and bring it back if that commit has left the branch."""
    submitted = select(SubmittedFileRow.new_blob, ProposalRow.kind).select_from(SubmissionRow)
    submitted = submitted.join(SubmissionRow.proposal).join(SubmissionRow.files)
    submitted = submitted.where(ProposalRow.project_id == hold.project_id, SubmittedFileRow.path == task.path)
    kinds = {blob: kind for blob, kind in session.execute(submitted) if blob}
    had_ended = hold.ended_at is not None
    hold.ended_by_commit = commit = ending_commit(hold, task.path, task.life.changes, committed, kinds)
    if had_ended == (commit is not None):
        return
    hold.ended_at = now() if commit else None
    is_review = hold.kind == HoldKind.REVIEW
    if commit:
        why = "awaits review: it was closed or made ready again" if is_review else "is held: a commit has changed it"
        kind, text = EventKind.HOLD_ENDED, f"{task.task_id} no longer {why}."
    else:
        kind = EventKind.AWAITING_REVIEW if is_review else EventKind.HELD
        text = f"{task.task_id} waits again, as the commit that freed it has left the branch. {hold.reason}"
    session.add(ActivityRow.event(hold.project_id, kind, task.task_id, text))
