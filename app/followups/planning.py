"""The recipe for what the operator wants done with a follow-up."""

import re
import textwrap

from sqlalchemy.orm import Session

from app.backlog.planning import capturing
from app.db.base import now
from app.followups.listing import FollowUp
from app.followups.recipes import CaptureLooseEnd, LooseEndRecipe, Verify
from app.index.project import Project
from app.model.loose_ends import DEFERRED


def default_title(follow_up: FollowUp) -> str:
    if follow_up.kind == DEFERRED:
        label = re.match(r"AC-\d+", follow_up.text)
        return f"Verify {label[0] if label else 'a deferred check'} of {follow_up.task}"
    return textwrap.shorten(follow_up.text.partition(" — ")[0].replace("`", ""), 100, placeholder="…")


def resolving(session: Session, project: Project, follow_up: FollowUp, action: str, words: str) -> LooseEndRecipe:
    if action == "verify":
        return Verify(path=follow_up.path, key=follow_up.id, day=now().date(), note=words)
    text = f"From the post-mortem of [[{follow_up.basename}]]:\n\n> {follow_up.text}"
    capture = capturing(session, project, words.strip() or default_title(follow_up), text)
    return CaptureLooseEnd(path=follow_up.path, key=follow_up.id, capture=capture)
