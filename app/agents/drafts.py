"""A draft is new text for a task, which an agent has posted as a proposal. Only a person approves one."""

from datetime import datetime

from sqlalchemy import ColumnElement, exists, or_, select
from sqlalchemy.orm import Session

from app.agents.attempts import UNAVAILABLE
from app.checks.rules import recorded_gap
from app.db.decision_rows import ProposalRow, RejectionRow, RunRow
from app.db.dispatch_rows import ClaimRow
from app.db.index_rows import BlockerRow, ProjectRef, TaskRow
from app.errors import RefusedError
from app.project.handle import Project
from app.proposals import store
from app.proposals.mend import Rewrite
from app.proposals.rejection import draft_fingerprint
from app.proposals.states import APPLYING, PENDING, SUBMITTED
from app.tasks import pool
from app.tasks.queues import BEST_FIRST

_LEFT_ALONE = ("finished", "under-way", "uncommitted", "parked", "copy", "landed", "elsewhere")
"""The causes for which no agent should rewrite a task, or for which new text would not help."""


def may_be_drafted() -> ColumnElement[bool]:
    """A condition for the tasks that have no draft waiting, nor one rejected for their present text and faults."""
    waiting = exists().where(ProposalRow.is_draft_of_task(), ProposalRow.state.in_((PENDING, APPLYING, SUBMITTED)))
    rejected = exists().where(RejectionRow.is_on_task(), RejectionRow.fingerprint == draft_fingerprint())
    return ~waiting & ~rejected


def next_to_draft(
    session: Session, project: ProjectRef, night: str | None, at: datetime, among: ColumnElement[bool]
) -> TaskRow | None:
    """The best task that needs a judgement, is flagged or is empty. A night takes each once, unless it changes."""
    is_in_need = (TaskRow.verdict == "judgement") | BlockerRow.blocks_task("flagged", "empty")
    is_taken = or_(*(pool.is_blocked_by(cause, project, at) for cause in ("claimed", "review", "submitted")))
    query = select(TaskRow).filter_by(project_id=project.id).where(among, is_in_need, ~is_taken, may_be_drafted())
    if night:
        never_ran = exists().where(RunRow.claim_id == ClaimRow.id, RunRow.verdict["outcome"].as_string() == UNAVAILABLE)
        tonight = (ClaimRow.is_on_task(), ClaimRow.night == night, ClaimRow.blob == TaskRow.blob, ~never_ran)
        query = query.where(~exists().where(*tonight))
    return session.scalar(query.where(~BlockerRow.blocks_task(*_LEFT_ALONE)).order_by(*BEST_FIRST).limit(1))


def post_draft(project: Project, task: TaskRow, claim: ClaimRow, text: str, reason: str) -> ProposalRow:
    """Post an agent's draft. If only a flag would then keep the task from agents, the proposal lifts that too."""
    recipe = Rewrite(path=task.path, text=text, base_blob=claim.blob)
    left = (each.finding.rule for each in recipe.derive(store.current_context(project)).reported if each.is_open)
    if set(left) == {recorded_gap.NAME}:
        recipe = recipe.model_copy(update={"accept": True})
    proposal = store.post(project, recipe, claim.agent, reason)
    if proposal.state != PENDING:
        raise RefusedError(f"The same text was proposed before, and is {proposal.state}.")
    return proposal
