"""Which loose ends are still loose."""

from typing import Literal, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import LooseEndRow, TextRow
from app.errors import NotFoundError
from app.formats.sdlc.names import id_in
from app.index.project import Project
from app.index.snapshot import Snapshot
from app.model.findings import digest
from app.model.loose_ends import DEFERRED

Kind = Literal["deferred-user", "friction"]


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


def key_of(path: str, text: str) -> str:
    return digest(path, text)


def follow_ups(session: Session, project: Project, kind: Kind | None) -> list[FollowUp]:
    """Deferred checks first. Whether a link dangles depends on the other files, so it is not stored."""
    query = select(LooseEndRow, TextRow).join(TextRow).where(TextRow.project_id == project.id)
    query = query.where(LooseEndRow.kind == kind) if kind else query
    names = linkable_names(project.state.saved)
    found = []
    for end, text in session.execute(query.order_by(LooseEndRow.kind, TextRow.path, LooseEndRow.line)):
        if end.kind == DEFERRED:
            state = "captured" if leads_somewhere(end.link, names) else "owed"
        elif leads_somewhere(end.link, names):
            continue
        else:
            state = "dangling" if end.link else "maybe-covered" if end.may_be_covered else "no-follow-up"
        about = (text.name, text.basename, text.title, text.path)
        found.append(FollowUp(key_of(text.path, end.words), end.kind, *about, end.line, end.words, end.link, state))
    return found


def find_follow_up(session: Session, project: Project, key: str) -> FollowUp:
    found = next((each for each in follow_ups(session, project, None) if each.id == key), None)
    if found is None:
        raise NotFoundError("That follow-up has been settled, or its text has changed.")
    return found


def leads_somewhere(link: str, names: set[str]) -> bool:
    return bool(link) and (id_in(link) or link) in names


def linkable_names(snapshot: Snapshot) -> set[str]:
    """A wikilink may name any markdown file by its basename, its id or its slug."""
    names = set()
    for path in snapshot.tree.files:
        if path.endswith(".md"):
            basename = path.rpartition("/")[2].removesuffix(".md")
            names |= {basename, id_in(basename) or basename, basename.removeprefix(f"{id_in(basename)}-")}
    return names
