"""Previewing, posting, approving, rejecting and undoing proposals."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.paging import Page, Window, paginate
from app.errors import BadInputError, RefusedError
from app.project.handle import Project
from app.proposals import approval, outdated, states, store
from app.proposals.approval import Approver
from app.proposals.delivery import following
from app.proposals.delivery.submissions import delivery_status
from app.proposals.mend import Rewrite
from app.proposals.recipe import Context, Recipe


@dataclass
class Offer:
    """Proposals to show, and why any other could not be made."""

    proposals: list[ProposalRow] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)

    @property
    def pending(self) -> list[ProposalRow]:
        return [proposal for proposal in self.proposals if proposal.state == states.PENDING]


def offer(caller: Caller, project: Project, recipes: Iterable[Recipe], context: Context | None = None) -> Offer:
    """Preview each recipe. Readers may, since a preview enters no queue and changes no file."""
    caller.require(Role.READ)
    made, context = Offer(), context or store.current_context(project)
    for recipe in recipes:
        try:
            made.proposals.append(store.preview(project, recipe, context))
        except (RefusedError, BadInputError) as obstacle:
            if str(obstacle) not in made.obstacles:
                made.obstacles.append(str(obstacle))
    return made


def post(caller: Caller, project: Project, recipe: Recipe, author: str, reason: str) -> ProposalRow:
    """Put a proposal in the queue, to wait for a person. `author` counts only for a caller without a token."""
    caller.require(Role.PROPOSE)
    if isinstance(recipe, Rewrite) and recipe.base_blob == project.state.committed.blob(recipe.path):
        recipe = outdated.merged(project, recipe)  # Its author cannot read what waits in a pull request.
    return store.post(project, recipe, caller.identity or author, reason)


def post_previewed(caller: Caller, project: Project, proposal_id: str, reason: str) -> ProposalRow:
    """Put a preview in the queue. One that no longer gives the diff that was shown is given back, not posted."""
    caller.require(Role.PROPOSE)
    row = store.get(project, proposal_id)
    recipe = Recipe.load(row.recipe)
    if [each.id for each in offer(caller, project, [recipe]).pending] != [row.id]:
        return row
    return store.post(project, recipe, caller.name_in(project.repository), reason)


def list_proposals(
    caller: Caller, session: Session, project: Project, state: str | None, window: Window
) -> Page[ProposalRow]:
    """The proposals that were posted or previewed, newest first."""
    caller.require(Role.READ)
    query = select(ProposalRow).filter_by(project_id=project.id, **({"state": state} if state else {}))
    return paginate(session, query, [-ProposalRow.number], window, lambda row: row[0])


def list_submitted(caller: Caller, session: Session, project: Project) -> list[ProposalRow]:
    """The proposals that wait for their merge, in the order of their approval."""
    caller.require(Role.READ)
    status = delivery_status(session, project)
    return status.proposals if status else []


def get_proposal(caller: Caller, project: Project, proposal_id: str) -> ProposalRow:
    caller.require(Role.READ)
    return store.get(project, proposal_id)


def approve(caller: Caller, project: Project, proposal_id: str) -> ProposalRow:
    caller.require(Role.APPROVE)
    return approval.approve(project, proposal_id, Approver(caller.identity))


def reject(caller: Caller, project: Project, proposal_id: str, reason: str) -> ProposalRow:
    caller.require(Role.APPROVE)
    if store.get(project, proposal_id).state == states.SUBMITTED:
        withdraw(caller, project, proposal_id)
    return states.reject(project, proposal_id, caller.name_in(project.repository), reason.strip())


def withdraw(caller: Caller, project: Project, proposal_id: str) -> ProposalRow:
    """Take a submitted proposal out of its pull request."""
    caller.require(Role.APPROVE)
    return following.withdraw(project, proposal_id, caller.name_in(project.repository))


def reconsider(caller: Caller, project: Project, proposal_id: str) -> ProposalRow:
    """Offer the fixes of a rejected or undone proposal again."""
    caller.require(Role.APPROVE)
    states.reconsider(project, store.get(project, proposal_id), caller.name_in(project.repository))
    outdated.review(project)  # Its file may have changed while it lay rejected.
    return store.get(project, proposal_id)


def undo(caller: Caller, project: Project, proposal_id: str) -> ProposalRow:
    """Undo a proposal and return it. One that still waits for its merge is withdrawn."""
    caller.require(Role.APPROVE)
    following.look(project)
    if store.get(project, proposal_id).state == states.SUBMITTED:
        return withdraw(caller, project, proposal_id)
    return approval.undo(project, proposal_id, Approver(caller.identity))
