"""What pages say about the pull request."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.index.project import Project


@dataclass(frozen=True)
class DeliveryStatus:
    branch: DeliveryBranchRow
    proposals: list[ProposalRow]
    """Those that wait for the merge, in the order of their approval."""

    def changes_to(self, path: str) -> list[ProposalRow]:
        return [each for each in self.proposals if any(changed == path for changed, _ in each.files)]


def delivery_status(session: Session, project: Project) -> DeliveryStatus | None:
    if (branch := session.get(DeliveryBranchRow, project.id)) is None:
        return None
    waiting = select(ProposalRow).filter_by(project_id=project.id).join(SubmissionRow).where(SubmissionRow.is_waiting())
    proposals = list(session.scalars(waiting.order_by(SubmissionRow.id)))
    return DeliveryStatus(branch, proposals) if proposals or branch.was_pushed else None
