"""Fixing with nobody watching, under the project's `auto_define` policy. The CLI and the server share it."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, select

from app import trailers
from app.db.base import now
from app.db.decision_rows import ActivityRow, ProposalRow, SnoozeRow
from app.db.delivery_rows import SubmissionRow
from app.db.dispatch_rows import ClaimRow, HoldRow
from app.db.index_rows import TaskRow
from app.errors import NotKnownYetError, RefusedError
from app.project.handle import Project
from app.proposals import policy, states, store
from app.proposals.approval import Approver, approve
from app.proposals.mend import Mend


@dataclass(frozen=True)
class FixResult:
    proposal: ProposalRow | None
    obstacle: str | None
    """Why a person is needed. None if the fix was committed."""


def policy_obstacle(project: Project) -> str | None:
    by_people = _squashed(project, ProposalRow.decided_by != trailers.NOBODY, ProposalRow.state == states.COMMITTED)
    return policy.project_obstacle(project.state.committed, by_people)


def _squashed(project: Project, *conditions: ColumnElement[bool]) -> int:
    """How many such fixes were merged without their trailers, which is how git would have counted them."""
    fixes = select(ProposalRow.id, ProposalRow.commit).filter_by(project_id=project.id, kind=trailers.FIX)
    with project.database.reading() as session:
        merged = session.execute(fixes.where(ProposalRow.branch.is_not(None), *conditions)).all()
    log = project.state.committed.history.log
    return sum(log[commit][0].trailer(trailers.PROPOSAL) != fix for fix, commit in merged if commit and commit in log)


def try_fix(project: Project, path: str) -> FixResult:
    """Commit a task's safe fixes, if the policy allows that."""
    try:
        proposal = store.preview(project, Mend(path=path))
    except RefusedError as refusal:
        return FixResult(None, str(refusal))
    obstacle = _task_obstacle(project, proposal) or policy_obstacle(project)
    if obstacle is None:
        try:
            proposal = approve(project, proposal.id, Approver(is_unattended=True))
        except (RefusedError, NotKnownYetError) as refusal:
            obstacle = str(refusal)
    return FixResult(proposal, obstacle)


def _task_obstacle(project: Project, proposal: ProposalRow) -> str | None:
    snapshot = project.state.committed
    obstacle = policy.finding_obstacle(proposal.remaining)
    squashed = _squashed(project, ProposalRow.decided_by == trailers.NOBODY, ProposalRow.path == proposal.path)
    if obstacle := obstacle or policy.task_obstacle(snapshot, proposal.path, proposal.classes, squashed):
        return obstacle
    with project.database.reading() as session:
        task = select(TaskRow.id).filter_by(project_id=project.id, path=proposal.path)
        reasons = {
            "A person has snoozed it.": SnoozeRow.covers_task(),
            "A change to it waits for its merge.": SubmissionRow.covers_task(),
            "A person withdrew this fix.": exists().where(
                ActivityRow.proposal_id == proposal.id, ActivityRow.action == states.WITHDREW
            ),
            "An agent has claimed it.": exists().where(ClaimRow.is_live(project.id, now()), ClaimRow.is_on_task()),
            "It is held for a person, or awaits review.": exists().where(HoldRow.covers_task(), ~HoldRow.is_mechanical),
        }
        return next((reason for reason, applies in reasons.items() if session.scalar(task.where(applies))), None)


def fix_queue(project: Project) -> None:
    """Commit the queue's safe fixes that the policy allows. The server calls this after each index."""
    if policy_obstacle(project):
        return
    with project.database.reading() as session:
        queued = select(TaskRow.path).filter_by(project_id=project.id, attention="queue", verdict="mechanical")
        paths = session.scalars(queued.where(~SubmissionRow.covers_task()).order_by(TaskRow.path)).all()
    for path in paths:
        try_fix(project, path)
