"""Turning a proposal down, and thinking better of it."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.bulk import updated_any
from app.db.decision_rows import ProposalRow, RejectionRow, unresolved_identity
from app.db.index_rows import TaskRow
from app.errors import RefusedError
from app.index.project_view import ProjectRef
from app.project.handle import Project
from app.proposals import outdated, store
from app.proposals.store import PENDING, REJECTED, STALE


def reject(project: Project, proposal_id: str, actor: str, reason: str) -> ProposalRow:
    with project.database.writing() as session:
        open_states = ProposalRow.state.in_((PENDING, STALE))
        claim = update(ProposalRow).where(open_states).filter_by(id=proposal_id, project_id=project.id)
        decided = claim.values(state=REJECTED, decided_by=actor, decided_at=now(), refusal=None)
        is_claimed = updated_any(session, decided)
        row = store.find(session, project, proposal_id)
        if is_claimed:
            remember_rejection(session, row, reason.strip())
            store.record(session, project, actor, "rejected", row, note=reason.strip())
        elif row.state != REJECTED:
            raise RefusedError(f"That proposal is {row.state}, so it cannot be rejected.")
    return row


def remember_rejection(session: Session, row: ProposalRow, reason: str) -> None:
    """Fix by fix, so that an unrelated edit to the task does not bring one back."""
    tasks = select(TaskRow.identity).filter_by(project_id=row.project_id)
    identity = session.scalar(tasks.filter_by(path=row.path)) or unresolved_identity(row.path)
    for fingerprint in row.fingerprints:
        keys = {"proposal_id": row.id, "fingerprint": fingerprint, "identity": identity}
        session.merge(RejectionRow(**keys, project_id=row.project_id, task_id=row.task_id, reason=reason))


def forget_rejection(session: Session, row: ProposalRow) -> None:
    session.execute(delete(RejectionRow).filter_by(proposal_id=row.id))


def reconsider(project: Project, proposal_id: str, actor: str) -> None:
    """Forget that a proposal was rejected or undone, so that its fixes are offered again."""
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        forget_rejection(session, row)
        if row.state == REJECTED:
            row.state, row.decided_by, row.decided_at = PENDING, None, None
            row.branch = row.pull_request = None
        store.record(session, project, actor, "reconsidered", row)
    outdated.review(project)  # Its file may have changed while it lay rejected.


def rejections_of(session: Session, project: ProjectRef, task_id: str) -> dict[str, RejectionRow]:
    return {row.fingerprint: row for row in session.scalars(RejectionRow.of_task(project.id, task_id))}
