"""Several proposals as one decision: one approval and one undo, though a commit each."""

import logging
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.batch_rows import BatchMemberRow
from app.db.decision_rows import ProposalRow
from app.errors import TaskmendError
from app.index.project_view import ProjectRef
from app.model.findings import digest
from app.project.handle import Project
from app.proposals.approval import Approver, approve
from app.proposals.store import COMMITTED, SUBMITTED

log = logging.getLogger(__name__)


def group(project: Project, proposal_ids: Collection[str]) -> str:
    """Gives the batch's id. Ids of no proposal are passed over, and a proposal leaves any earlier batch."""
    batch = digest(project.id, list(proposal_ids))
    with project.database.writing() as session:
        project.touch(session)  # First, so that two processes take turns.
        ours = select(ProposalRow.id).filter_by(project_id=project.id).where(ProposalRow.id.in_(proposal_ids))
        known = set(session.scalars(ours))
        for position, proposal_id in enumerate(each for each in proposal_ids if each in known):
            session.merge(BatchMemberRow(proposal_id=proposal_id, batch=batch, position=position))
    return batch


def members(session: Session, project: ProjectRef, batch: str) -> list[ProposalRow]:
    ours = select(ProposalRow).filter_by(project_id=project.id).join(BatchMemberRow)
    return list(session.scalars(ours.where(BatchMemberRow.batch == batch).order_by(BatchMemberRow.position)))


def approved_with(session: Session, project: ProjectRef, proposal_id: str) -> list[str]:
    """The proposal, and the others of its batch that still stand, the last first."""
    member = session.get(BatchMemberRow, proposal_id)
    others = members(session, project, member.batch) if member else []
    return [row.id for row in reversed(others) if row.state in (COMMITTED, SUBMITTED)] or [proposal_id]


def approve_each(project: Project, proposal_ids: Collection[str], approver: Approver) -> dict[str, Exception]:
    """Gives the failures by id. Each stops no other, and its reason is kept on its proposal."""
    if len(proposal_ids) > 1:
        group(project, proposal_ids)
    failures: dict[str, Exception] = {}
    for proposal_id in proposal_ids:
        try:
            approve(project, proposal_id, approver)
        except Exception as error:
            if not isinstance(error, TaskmendError):
                log.exception("%s: could not approve %s", project.name, proposal_id)
            failures[proposal_id] = error
    return failures
