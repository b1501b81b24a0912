"""Remembering the fixes that were turned down, so that they are not offered again."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.decision_rows import ProposalRow, RejectionRow, unresolved_identity
from app.db.index_rows import TaskRow
from app.index.project_view import ProjectRef
from app.trailers import FIX


def remember_rejection(session: Session, row: ProposalRow, reason: str) -> None:
    """Remember each fix on its own, so that an unrelated edit to the task does not bring one back."""
    tasks = select(TaskRow.identity).filter_by(project_id=row.project_id)
    identity = session.scalar(tasks.filter_by(path=row.path)) or unresolved_identity(row.path)
    for fingerprint in row.fingerprints:
        keys = {"proposal_id": row.id, "fingerprint": fingerprint, "identity": identity}
        session.merge(RejectionRow(**keys, project_id=row.project_id, task_id=row.task_id, reason=reason))


def forget_rejection(session: Session, row: ProposalRow) -> None:
    session.execute(delete(RejectionRow).filter_by(proposal_id=row.id))


def undo_rejects(row: ProposalRow) -> bool:
    """Whether undoing a proposal rejects its fixes. Undoing a decision spares the safe fixes that came along."""
    return row.kind == FIX


def rejections_of(session: Session, project: ProjectRef, task_id: str) -> dict[str, RejectionRow]:
    return {row.fingerprint: row for row in session.scalars(RejectionRow.of_task(project.id, task_id))}
