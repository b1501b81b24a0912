"""Which row of the database is a project's. A repository is known by an id that it keeps, and not by its path."""

import posixpath
import re
import secrets
from itertools import count
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.index_rows import ProjectRef, ProjectRow
from app.git.notes import read_note, write_note
from app.git.remote import is_url
from app.git.repository import Repository
from app.index.source import Address, repository_at

_NOTE = "id"


def is_registered(database: Database, address: Address, repository: Repository | None) -> bool:
    with database.reading() as session:
        rows = _rows(session)
    return _row_of(rows, address, repository, _own_id(rows, repository)) is not None


def register(database: Database, address: Address, repository: Repository | None) -> tuple[ProjectRef, str]:
    """Finds the project's row, or adds one. Also gives the place under which its repository is stored."""
    with database.lock("projects"), database.writing() as session:
        rows = _rows(session)
        own_id = _own_id(rows, repository)
        if repository and not own_id and write_note(repository, _NOTE, new_id := secrets.token_hex(16)):
            own_id = new_id
        row = _row_of(rows, address, repository, own_id)
        if row is None or (repository and row.source != address.shown):
            for displaced in (each for each in rows if each.source == address.shown):
                displaced.source += f" (replaced, {displaced.slug})"  # It is found by its id if it turns up again.
            session.flush()
            session.add(row := row or ProjectRow(slug=_free_slug(rows, address), folder=address.folder))
            row.source, row.name = address.shown, _name_of(address)
        if repository:
            row.repository = own_id
        session.flush()
        return ProjectRef(row.id, row.slug, row.name), _place_of(row)


def _rows(session: Session) -> list[ProjectRow]:
    return list(session.scalars(select(ProjectRow).order_by(ProjectRow.id)))


def _own_id(rows: list[ProjectRow], repository: Repository | None) -> str | None:
    """The id that the repository has noted. None if it has none, or `cp -r` took it from one that still exists."""
    if repository is None or (noted := read_note(repository, _NOTE)) is None:
        return None
    places = {_place_of(row) for row in rows if row.repository == noted} - {str(repository.root)}
    for other in filter(None, map(repository_at, places)):
        if read_note(other, _NOTE) == noted and not other.common_dir.samefile(repository.common_dir):
            return None
    return noted


def _row_of(
    rows: list[ProjectRow], address: Address, repository: Repository | None, own_id: str | None
) -> ProjectRow | None:
    rows = [row for row in rows if row.folder == address.folder]
    here = [row for row in rows if row.source == address.shown]
    if repository is None:
        found = [*here, *(row for row in rows if _url_key(_place_of(row)) == _url_key(address.shown_place))]
        return next(iter(found), None)
    if own_id and (row := next((row for row in rows if row.repository == own_id), None)):
        return row
    # A repository that was deleted and cloned again takes over from the one that stood here. A stranger does not.
    found = [row for row in here if not (row.repository and row.commit) or repository.resolve(row.commit)]
    # A row without an id is known by its path alone, and that may be any worktree's.
    checkouts = {worktree.path for worktree in repository.worktrees()}
    found += [row for row in rows if not row.repository and Path(_place_of(row)) in checkouts]
    return next(iter(found), None)


def _place_of(row: ProjectRow) -> str:
    return row.source.removesuffix(Address.ending(row.source, row.folder))


def _url_key(place: str) -> str:
    """The URL as it is compared. A forge ignores a final `.git`, but on a disk it makes another folder."""
    place = place.rstrip("/")
    return place.removesuffix(".git") if is_url(place) and not place.startswith("file:") else place


def _name_of(address: Address) -> str:
    repository = re.split(r"[/:]", address.shown_place.rstrip("/"))[-1].removesuffix(".git")
    return posixpath.basename(address.folder) or repository or "project"


def _free_slug(rows: list[ProjectRow], address: Address) -> str:
    base = re.sub(r"[^a-z0-9]+", "-", _name_of(address).lower()).strip("-") or "project"
    taken = {row.slug for row in rows}
    return next(slug for slug in (base if n == 1 else f"{base}-{n}" for n in count(1)) if slug not in taken)
