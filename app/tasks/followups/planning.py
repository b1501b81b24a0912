"""The recipe for what the operator wants done with a follow-up."""

from typing import Literal

from sqlalchemy.orm import Session

from app.db.base import now
from app.index.project_view import ProjectView
from app.project.handle import Project
from app.tasks.backlog.planning import capture_recipe
from app.tasks.followups.listing import FollowUp, postmortems_of
from app.tasks.followups.recipes import CaptureLooseEnd, LooseEndRecipe, Verify

Action = Literal["verify", "capture"]


def default_title(project: ProjectView, follow_up: FollowUp) -> str:
    return postmortems_of(project.format).item_title(follow_up.kind, follow_up.text, follow_up.task)


def resolve_recipe(
    session: Session, project: Project, follow_up: FollowUp, action: Action, words: str
) -> LooseEndRecipe:
    if action == "verify":
        return Verify(path=follow_up.path, key=follow_up.id, day=now().date(), note=words)
    text = postmortems_of(project.format).item_text(follow_up.text, follow_up.basename)
    capture = capture_recipe(session, project, words.strip() or default_title(project, follow_up), text)
    return CaptureLooseEnd(path=follow_up.path, key=follow_up.id, capture=capture)
