"""The project that a repository is in the database, for the commands that share a server's claims and proposals."""

from pathlib import Path

from sqlalchemy import select

from app.agents import claims
from app.agents.events.log import transaction
from app.cli.terminal import warn, with_progress
from app.config import read_config
from app.db.database import Database, DatabaseAwayError, database_exists
from app.db.index_rows import ProjectRow
from app.git.remote import is_url
from app.git.repository import Repository
from app.project.handle import Project
from app.proposals.upkeep import catch_up


def dispatching_project(repo: Path) -> Project:
    """Up to date, and registered if it is new."""
    return _settled(_project_at(_checkouts(repo)))


def deciding_project(source: str) -> Project:
    """A folder or a git URL: fetched, recovered after any crash, and up to date."""
    project = _project_at([source] if is_url(source) else _checkouts(Path(source)))
    catch_up(project, with_progress, fetch=True)
    return project


def existing_project(repo: Path) -> Project | None:
    """Up to date, or None if no database knows the repository. It creates neither a database nor a project."""
    config = read_config()
    try:
        if not database_exists(config):
            return None
        database = Database(config)
        source = _registered(database, _checkouts(repo))
        return _settled(Project(database, config, source)) if source else None
    except DatabaseAwayError as error:
        warn(f"taskmend: claims, holds and reported runs are left out. {error}")
        return None


def _project_at(sources: list[str]) -> Project:
    config = read_config()
    database = Database(config)
    return Project(database, config, _registered(database, sources) or sources[0])


def _checkouts(repo: Path) -> list[str]:
    """Agents work in linked worktrees, and all of a repository's must share one set of claims."""
    repository = Repository(repo)
    return [*(str(worktree.path) for worktree in repository.worktrees()), str(repository.root)]


def _registered(database: Database, sources: list[str]) -> str | None:
    with database.reading() as session:
        known = set(session.scalars(select(ProjectRow.source)))
    return next((source for source in sources if source in known), None)


def _settled(project: Project) -> Project:
    project.sync(with_progress)
    project.index.finish_build(with_progress)
    with transaction(project) as session:
        claims.end_expired(session, project)
    return project
