"""Remembering the fixes that were turned down, so that they are not offered again."""

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from app.db.decision_rows import ProposalRow, RejectionRow, unresolved_identity
from app.db.index_rows import ProjectRef, TaskRow
from app.trailers import FIX

_LONGEST_SUMMARY = 400
"""A fingerprint is part of a key, whose size PostgreSQL limits."""


def remember_rejection(session: Session, row: ProposalRow, reason: str) -> None:
    """Remember each fix on its own, so that an unrelated edit to the task does not bring one back."""
    tasks = select(TaskRow.identity).filter_by(project_id=row.project_id)
    identity = session.scalar(tasks.filter_by(path=row.path)) or unresolved_identity(row.path)
    of_draft = select(draft_fingerprint()).join(ProposalRow, ProposalRow.is_draft_of_task())
    is_on_this_text = TaskRow.blob.in_([blob for _, blob in row.files])
    for fingerprint in (*row.fingerprints, *session.scalars(of_draft.where(ProposalRow.id == row.id, is_on_this_text))):
        keys = {"proposal_id": row.id, "fingerprint": fingerprint, "identity": identity}
        session.merge(RejectionRow(**keys, project_id=row.project_id, task_id=row.task_id, reason=reason))


def draft_fingerprint() -> ColumnElement[str]:
    """A draft's fingerprint, as SQL. Rejecting one draft rejects all, until the task's text or faults change."""
    return TaskRow.blob.concat(" ").concat(func.substr(TaskRow.summary, 1, _LONGEST_SUMMARY))


def forget_rejection(session: Session, row: ProposalRow) -> None:
    session.execute(delete(RejectionRow).filter_by(proposal_id=row.id))


def undo_rejects(row: ProposalRow) -> bool:
    """Whether undoing a proposal rejects its fixes. Undoing a decision spares the safe fixes that came along."""
    return row.kind == FIX


def rejections_of(session: Session, project: ProjectRef, task_id: str) -> dict[str, RejectionRow]:
    return {row.fingerprint: row for row in session.scalars(RejectionRow.of_task(project.id, task_id))}
