"""One database for a repository, whatever environment a process was started with.

An MCP client, cron or an editor drops variables such as `XDG_DATA_HOME`. With a second database there would be a
second set of claims, so a repository notes where its database is.
"""

from collections.abc import Iterable
from pathlib import Path

from app.config import Config
from app.db.database import Database, DatabaseAwayError, location_of
from app.git.notes import notes_locked, read_note, write_note
from app.git.repository import Repository

_NOTE = "database"


def config_for(repository: Repository, config: Config) -> Config:
    """The config for a command: with the database that the repository has noted, unless a variable names one."""
    noted = _other_database(repository, config)
    if noted is None or config.names_a_database:
        return config
    if not Path(noted).is_absolute():  # The note has no password.
        raise _elsewhere(repository, noted)
    return config.model_copy(update={"database_url": f"sqlite:///{noted}"})


def database_for_command(repository: Repository, config: Config) -> Database:
    with notes_locked(repository):
        database = Database(config := config_for(repository, config))
        if _noted(repository) is None:
            write_note(repository, _NOTE, location_of(config))
        return database


def database_for_server(repositories: Iterable[Repository], config: Config) -> Database:
    """Open a server's database. It ignores the note, since its tokens and other projects are in its own."""
    database = Database(config)
    for repository in repositories:
        with notes_locked(repository):
            if (noted := _other_database(repository, config)) and not config.names_a_database:
                raise _elsewhere(repository, noted)
            write_note(repository, _NOTE, location_of(config))
    return database


def _other_database(repository: Repository, config: Config) -> str | None:
    noted = _noted(repository)
    return None if noted == location_of(config) else noted


def _noted(repository: Repository) -> str | None:
    """The database that the repository has noted, unless it is a SQLite file that is known to be gone."""
    noted = read_note(repository, _NOTE)
    try:
        return None if noted and Path(noted).is_absolute() and not Path(noted).exists() else noted
    except PermissionError:
        return noted


def _elsewhere(repository: Repository, noted: str) -> DatabaseAwayError:
    url = f"sqlite:///{noted}" if Path(noted).is_absolute() else noted
    return DatabaseAwayError(
        f"The claims and decisions of {repository.root} are in another database, and with two, two agents could get "
        f"one task. Set TASKMEND_DATABASE_URL to {url}, or delete {repository.state_folder / _NOTE} to start afresh."
    )
