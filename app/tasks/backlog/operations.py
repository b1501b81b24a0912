"""Listing, reading, capturing and settling backlog items."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.index_rows import BacklogRow, TextRow
from app.db.paging import Page, Window
from app.formats.backlog_edits import DecisionName
from app.project.handle import Project
from app.proposals.operations import Offer, offer, post
from app.tasks.backlog import items
from app.tasks.backlog.planning import capture_recipe, settle_recipe
from app.tasks.profile import backlinks
from app.tasks.search import Hit
from app.tasks.similar import similar_to


@dataclass(frozen=True)
class ItemDetails:
    row: BacklogRow
    text: str
    similar: list[Hit]
    backlinks: list[TextRow]


@dataclass(frozen=True)
class CapturePreview:
    offer: Offer
    similar: list[Hit]


def list_items(caller: Caller, session: Session, project: Project, status: str, window: Window) -> Page[BacklogRow]:
    """The backlog items with that status, oldest first. An empty status gives them all."""
    caller.require(Role.READ)
    return items.list_items(session, project, status, window)


def get_item(caller: Caller, session: Session, project: Project, name: str) -> ItemDetails:
    caller.require(Role.READ)
    row = items.find_item(session, project, name)
    text = project.state.saved.backlog_item(row.path).body_text
    return ItemDetails(
        row,
        text,
        similar_to(session, project, row.title, project.format.without_markers(text), but=row.path),
        backlinks(session, project, row.path, row.item_id, row.basename),
    )


def preview_decision(
    caller: Caller, session: Session, project: Project, name: str, decision: DecisionName, target: str
) -> Offer:
    caller.require(Role.READ)
    item = items.find_item(session, project, name)
    return offer(caller, project, [settle_recipe(session, project, item, decision, target)])


def propose_decision(
    caller: Caller,
    session: Session,
    project: Project,
    name: str,
    *,
    decision: DecisionName,
    target: str,
    author: str,
    reason: str,
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    item = items.find_item(session, project, name)
    return post(caller, project, settle_recipe(session, project, item, decision, target), author, reason)


def preview_capture(
    caller: Caller, session: Session, project: Project, *, title: str, text: str, tags: Sequence[str]
) -> CapturePreview:
    """Preview a new item, with those most like it, as the idea may have been captured before."""
    caller.require(Role.PROPOSE)
    offered = offer(caller, project, [capture_recipe(session, project, title, text, tags)])
    return CapturePreview(offered, similar_to(session, project, title, text))


def propose_capture(
    caller: Caller,
    session: Session,
    project: Project,
    *,
    title: str,
    text: str,
    tags: Sequence[str],
    author: str,
    reason: str,
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    return post(caller, project, capture_recipe(session, project, title, text, tags), author, reason)
