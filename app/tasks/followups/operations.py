"""Listing follow-ups, and proposing to verify or capture one."""

from typing import Literal

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.project.handle import Project
from app.proposals.operations import Offer, offer, post
from app.tasks.backlog.planning import capture_recipe
from app.tasks.followups.listing import (
    FollowUp,
    FollowUpKind,
    default_title,
    find_follow_up,
    follow_ups,
    postmortems_of,
)
from app.tasks.followups.recipes import CaptureLooseEnd, LooseEndRecipe, Verify

Action = Literal["verify", "capture"]


def list_follow_ups(caller: Caller, session: Session, project: Project, kind: FollowUpKind | None) -> list[FollowUp]:
    """The open follow-ups, deferred checks first. A format without post-mortems has no such list."""
    caller.require(Role.READ)
    return follow_ups(session, project, kind)


def preview_resolution(
    caller: Caller, session: Session, project: Project, follow_up: FollowUp, action: Action, words: str
) -> Offer:
    caller.require(Role.READ)
    return offer(caller, project, [_recipe(session, project, follow_up, action, words)])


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
    return post(caller, project, _recipe(session, project, follow_up, action, words), author, reason)


def _recipe(session: Session, project: Project, follow_up: FollowUp, action: Action, words: str) -> LooseEndRecipe:
    if action == "verify":
        return Verify(path=follow_up.path, key=follow_up.id, day=now().date(), note=words)
    text = postmortems_of(project.format).item_text(follow_up.text, follow_up.basename)
    capture = capture_recipe(session, project, words.strip() or default_title(project, follow_up), text)
    return CaptureLooseEnd(path=follow_up.path, key=follow_up.id, capture=capture)
