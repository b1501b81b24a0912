"""The project that a repository is in the database, for the commands that share a server's claims and proposals."""

from pathlib import Path

from app.agents import claims
from app.agents.events import transaction
from app.cli.terminal import warn, with_progress
from app.config import read_config
from app.db.database import Database, DatabaseAwayError, database_exists
from app.git.remote import is_url
from app.git.repository import Repository
from app.index.source import address_in
from app.project.database_choice import config_for, database_for_command
from app.project.handle import Project
from app.project.registry import is_registered
from app.snapshot.project_folders import only_one


def project_at(source: str) -> Project:
    """The project that a folder or a git URL means. It is registered if it is new, but not indexed."""
    config = read_config()
    if not is_url(source):
        repository = Repository(Path(source))
        return Project(database_for_command(repository, config), config, address_in(repository), repository)
    projects = Project(Database(config), config, source).unfolded()
    return projects[only_one(list(projects))]


def dispatching_project(repo: Path) -> Project:
    """The project for a claim or a report: up to date, and registered if it is new."""
    return _settled(project_at(str(repo)))


def existing_project(repository: Repository) -> Project | None:
    """The project, up to date, or None if no database knows it. It creates neither a database nor a project."""
    try:
        config = config_for(repository, read_config())
        if not database_exists(config):
            return None
        database, address = Database(config), address_in(repository)
        main = address.repository(repository)
        return _settled(Project(database, config, address, main)) if is_registered(database, address, main) else None
    except DatabaseAwayError as error:
        warn(f"taskmend: claims, holds and reported runs are left out. {error}")
        return None


def _settled(project: Project) -> Project:
    project.sync(with_progress)
    project.index.finish_build(with_progress)
    with transaction(project) as session:
        claims.end_expired(session, project)
    return project
