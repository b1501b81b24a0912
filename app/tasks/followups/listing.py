"""Which loose ends are still loose."""

from typing import Literal, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import LooseEndRow, TextRow
from app.errors import NotFoundError
from app.formats.postmortems import Postmortems
from app.formats.protocol import Format
from app.index.project_view import ProjectView
from app.model.findings import digest
from app.model.loose_ends import DEFERRED

FollowUpKind = Literal["deferred-user", "friction"]


class FollowUp(NamedTuple):
    id: str
    kind: str
    task: str
    basename: str
    title: str
    path: str
    line: int
    text: str
    link: str
    state: str
    """`owed` or `captured` for a check; `no-follow-up`, `maybe-covered` or `dangling` for friction."""


def follow_up_id(path: str, text: str) -> str:
    return digest(path, text)


def postmortems_of(task_format: Format) -> Postmortems:
    if task_format.postmortems is None:
        raise NotFoundError(f"The {task_format.name} format has no post-mortems, and so no follow-ups.")
    return task_format.postmortems


def follow_ups(session: Session, project: ProjectView, kind: FollowUpKind | None) -> list[FollowUp]:
    """The open follow-ups, deferred checks first. Dangling links are found here, as they depend on other files."""
    query = select(LooseEndRow, TextRow).join(TextRow).where(TextRow.project_id == project.id)
    query = query.where(LooseEndRow.kind == kind) if kind else query
    leads_somewhere = postmortems_of(project.format).link_checker(project.state.saved.tree.files)
    found = []
    for end, text in session.execute(query.order_by(LooseEndRow.kind, TextRow.path, LooseEndRow.line)):
        if end.kind == DEFERRED:
            state = "captured" if leads_somewhere(end.link) else "owed"
        elif leads_somewhere(end.link):
            continue
        else:
            state = "dangling" if end.link else "maybe-covered" if end.may_be_covered else "no-follow-up"
        about = (text.name, text.basename, text.title, text.path)
        found.append(
            FollowUp(follow_up_id(text.path, end.words), end.kind, *about, end.line, end.words, end.link, state)
        )
    return found


def find_follow_up(session: Session, project: ProjectView, key: str) -> FollowUp:
    found = next((each for each in follow_ups(session, project, None) if each.id == key), None)
    if found is None:
        raise NotFoundError("That follow-up has been settled, or its text has changed.")
    return found


def default_title(project: ProjectView, follow_up: FollowUp) -> str:
    return postmortems_of(project.format).item_title(follow_up.kind, follow_up.text, follow_up.task)
