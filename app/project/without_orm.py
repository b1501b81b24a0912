"""Asking a SQLite database without SQLAlchemy and pydantic, which take longer to import than `next` takes to run.

Nothing here writes. In any doubt it gives way, and the command opens the `Project`.
"""

import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path

from app.db.plain_sql import SQLITE_FILE, read_json, rows
from app.eligibility.situation import Situation
from app.environment import setting
from app.errors import BadInputError
from app.git.notes import read_note
from app.git.repository import Repository
from app.index.reservations import read_situation
from app.resources import known_migrations
from app.snapshot.branch import Branch
from app.snapshot.identity import Lives
from app.snapshot.recording import Answers
from app.snapshot.repo_state import RepoState, checks_version
from app.work.work import Work

_PROJECT = """
    SELECT id, source, state FROM projects
    WHERE repository = :repository AND folder = :folder AND branch = :branch AND checks_version = :checks
    AND problem IS NULL AND (SELECT version_num FROM alembic_version) = :schema
    AND NOT EXISTS (SELECT 1 FROM claims WHERE project_id = projects.id AND ended_at IS NULL AND expires_at <= :at)
"""
"""A claim that has run out must be ended first, since that may hold its task."""
_DECIDED = """
    SELECT identity, task_id, FALSE FROM claims WHERE project_id = :project
    UNION SELECT identity, task_id, FALSE FROM dismissals WHERE project_id = :project
    UNION SELECT identity, task_id, TRUE FROM holds
    WHERE project_id = :project AND (ended_at IS NULL OR ended_by_commit IS NOT NULL)
"""
_TASKS = "SELECT path, identity, blob, is_uncommitted FROM tasks WHERE project_id = :project"
_LOOKUPS = "SELECT questions, answers FROM tasks WHERE project_id = :project AND path = :path"


def may_have_database(repository: Repository) -> bool:
    """Whether a database may know the repository, by its id or a path. If so, `registry.is_registered` decides."""
    if setting("database_url") or read_note(repository, "database") or read_note(repository, "id"):
        return True
    try:
        if not _usual_file().is_file():
            return False
        with _opened(_usual_file()) as connection:
            sources = [source for (source,) in connection.execute("SELECT source FROM projects")]
    except (OSError, sqlite3.Error):
        return True
    places = (repository.root, repository.common_dir, *(worktree.path for worktree in repository.worktrees()))
    return any(Path(source).is_relative_to(place) for source in sources for place in places)


def stored_situation(repository: Repository) -> Situation | None:
    """The situation with the database's claims and holds. None if it takes a sync to know them, or PostgreSQL."""
    if (file := _chosen_file(repository)) is None:
        return None
    try:
        with _opened(file) as connection:
            state = RepoState.of(Branch(repository), with_snapshot=True)
            connection.execute("BEGIN")
            project_id = _project_id(connection, state)
            if project_id is None or _sync_may_change_decisions(connection, project_id, state):
                return None
            return read_situation(connection, project_id, state, Work.of(state))
    except (sqlite3.Error, BadInputError):  # A linked worktree may not tell which branch is the main one.
        return None


def _opened(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True))


def _usual_file() -> Path:
    return Path(setting("data_dir") or user_data_path("taskmend", appauthor=False), SQLITE_FILE)


def _chosen_file(repository: Repository) -> Path | None:
    """The SQLite file that `database_choice.config_for` would choose. None for a URL that would have to be parsed."""
    noted = read_note(repository, "database") or ""
    if url := setting("database_url"):
        return Path(noted) if noted and url == f"sqlite:///{noted}" else None
    if setting("data_dir") or not noted:
        return _usual_file()
    return Path(noted) if Path(noted).is_absolute() else None


def _project_id(connection: sqlite3.Connection, state: RepoState) -> int | None:
    """The project's id, if today's code and settings have indexed this branch of this very repository."""
    repository, head, folder = state.branch.repository, state.head, state.head.settings.project_folder
    wanted = {"repository": read_note(repository, "id"), "folder": folder, "branch": head.name}
    wanted |= {"checks": checks_version(head.settings), "schema": known_migrations()[-1]}
    for project_id, source, digest in rows(connection, _PROJECT, **wanted, at=datetime.now(UTC)):
        # A copy of a repository has its id too. And a sync would fetch the remote that a project follows.
        is_here = source in (str(repository.root / folder), str(repository.main_checkout / folder))
        if is_here and (head.remote is None or digest == state.digest):
            return int(project_id)
    return None


def _sync_may_change_decisions(connection: sqlite3.Connection, project_id: int, state: RepoState) -> bool:
    """Whether `index/decisions.py` may have work to do: a sync would check a held task, or find a decided one moved."""
    if not (decisions := rows(connection, _DECIDED, project=project_id)):
        return False
    decided, held = {name for name, *_ in decisions}, {name for name, _, is_hold in decisions if is_hold}
    stored = {path: row for path, *row in rows(connection, _TASKS, project=project_id)}
    catalog, lives, indexed = state.saved.catalog, Lives(state.committed), {row[0] for row in stored.values()}
    answers = {snapshot: Answers(snapshot) for snapshot in (state.committed, state.saved)}
    # The decisions about a task that is gone may go to one that comes with its id.
    awaited = defaultdict(set)
    for name, task_id, _ in decisions:
        for card in () if name in indexed else catalog.named(task_id):
            awaited[card.path].add(name)

    def has_same_answers(path: str) -> bool:
        ((lookups, digest),) = rows(connection, _LOOKUPS, project=project_id, path=path)
        return bool(digest) and answers[state.snapshot_for(path)].digest(read_json(lookups)) == digest

    for path, card in catalog.cards.items():
        identity, *file = stored.pop(path, (None,))
        if file == [state.snapshot_for(path).tree.files[path].blob, path in state.uncommitted]:
            matters = not card.is_closed and (identity in decided or path in awaited)
            if not matters or has_same_answers(path):
                continue
        life = lives.of(path)
        # Only a hold ends by an edit. Any other decision stays as it is while its task keeps its identity.
        harmless = {identity} - held if identity == life.identity else set()
        if decided & {identity, *life.names, *awaited.get(path, ())} - harmless:
            return True
    return any(identity in decided for identity, *_ in stored.values())
