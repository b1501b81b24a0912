"""Running the migrations once for all tests: a new SQLite database starts as a copy of one that they made."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine, event

from app.config import Config
from app.db.database import Database

TEMPLATE = "MIGRATED_SQLITE"
"""The environment variable that names the file to copy. Without it, a database is migrated as a user's is."""


def migrate(url):
    Database(Config(database_url=url)).close()


def copy_when_missing():
    @event.listens_for(Engine, "do_connect")
    def copy(dialect, _record, arguments, _options):
        if dialect.name == "sqlite" and TEMPLATE in os.environ and not (file := Path(arguments[0])).exists():
            # A link appears whole or not at all, also when several commands start at once.
            with tempfile.NamedTemporaryFile(dir=file.parent) as draft, suppress(FileExistsError):
                os.link(shutil.copy(os.environ[TEMPLATE], draft.name), file)
