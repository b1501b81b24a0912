"""What pages say about the pull request."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.index.project_view import ProjectRef
from app.proposals.states import GAVE_BACK


@dataclass(frozen=True)
class DeliveryStatus:
    branch: DeliveryBranchRow
    proposals: list[ProposalRow]
    """Those that wait for the merge, in the order of their approval."""

    def changes_to(self, path: str) -> list[ProposalRow]:
        return [each for each in self.proposals if any(changed == path for changed, _ in each.files)]

    def built_on(self, proposal: ProposalRow) -> list[ProposalRow]:
        """The later changes to the same files, which leave the pull request if this one does."""
        paths: set[str] = set()
        chain = []
        for each in self.proposals:
            theirs = {path for path, _ in each.files}
            if each.id == proposal.id or paths & theirs:
                paths |= theirs
                chain.append(each)
        return chain[1:]


def delivery_status(session: Session, project: ProjectRef) -> DeliveryStatus | None:
    if (branch := session.get(DeliveryBranchRow, project.id)) is None:
        return None
    waiting = select(ProposalRow).filter_by(project_id=project.id).join(SubmissionRow).where(SubmissionRow.is_waiting())
    proposals = list(session.scalars(waiting.order_by(SubmissionRow.id)))
    return DeliveryStatus(branch, proposals) if proposals or branch.was_pushed else None


def why_given_back(session: Session, project: ProjectRef, task_id: str) -> str | None:
    """If the last decision about the task is that the pull request could not keep its change."""
    decisions = select(ActivityRow).filter_by(project_id=project.id, task_id=task_id, is_decision=True)
    last = session.scalar(decisions.order_by(ActivityRow.id.desc()).limit(1))
    return last.note if last and last.action == GAVE_BACK else None
