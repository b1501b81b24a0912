"""Telling that no database knows a repository, without the libraries that take most of a second to import."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from app.git.notes import read_note
from app.git.repository import Repository


def may_have_database(repository: Repository) -> bool:
    """Whether a database may know the repository, by its id or a path. If so, `registry.is_registered` decides."""
    settings = {name.upper(): value for name, value in os.environ.items() if value}
    if "TASKMEND_DATABASE_URL" in settings or read_note(repository, "database") or read_note(repository, "id"):
        return True
    file = Path(settings.get("TASKMEND_DATA_DIR") or user_data_path("taskmend", appauthor=False), "taskmend.db")
    try:
        if not file.is_file():
            return False
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True)) as connection:
            sources = [source for (source,) in connection.execute("SELECT source FROM projects")]
    except (OSError, sqlite3.Error):
        return True
    places = (repository.root, repository.common_dir, *(worktree.path for worktree in repository.worktrees()))
    return any(Path(source).is_relative_to(place) for source in sources for place in places)
