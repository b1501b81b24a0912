"""Running the Alembic migrations."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from app.errors import RefusedError
from app.resources import MIGRATIONS, known_migrations

if TYPE_CHECKING:
    from alembic.config import Config


def migrate(connection: Connection) -> None:
    known = known_migrations()
    has_version = inspect(connection).has_table("alembic_version")
    current = connection.scalar(text("SELECT version_num FROM alembic_version")) if has_version else None
    if current is not None and current not in known:
        raise RefusedError(f"The database is at version {current}, from a newer taskmend. Upgrade taskmend.")
    if current != known[-1]:
        from alembic import command

        command.upgrade(alembic_config(connection), "head")


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
