"""Listing follow-ups, and proposing to verify or capture one."""

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.project.handle import Project
from app.proposals.operations import Offer, offer, post
from app.tasks.followups.listing import FollowUp, FollowUpKind, find_follow_up, follow_ups
from app.tasks.followups.planning import Action, resolve_recipe


def list_follow_ups(caller: Caller, session: Session, project: Project, kind: FollowUpKind | None) -> list[FollowUp]:
    """The open follow-ups, deferred checks first. A format without post-mortems has no such list."""
    caller.require(Role.READ)
    return follow_ups(session, project, kind)


def preview_resolution(
    caller: Caller, session: Session, project: Project, follow_up: FollowUp, action: Action, words: str
) -> Offer:
    caller.require(Role.READ)
    return offer(caller, project, [resolve_recipe(session, project, follow_up, action, words)])


def propose_resolution(
    caller: Caller,
    session: Session,
    project: Project,
    follow_up_id: str,
    *,
    action: Action,
    words: str,
    author: str,
    reason: str,
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    follow_up = find_follow_up(session, project, follow_up_id)
    return post(caller, project, resolve_recipe(session, project, follow_up, action, words), author, reason)
