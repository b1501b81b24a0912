"""What all tables share."""

from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from sqlalchemy import JSON, Date, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator, bindparam
from sqlalchemy.orm import DeclarativeBase, mapped_column

Key = Annotated[int, mapped_column(primary_key=True)]
ProjectKey = Annotated[int, mapped_column(ForeignKey("projects.id", ondelete="CASCADE"))]


class UtcDateTime(TypeDecorator[datetime]):
    """Aware in Python, and UTC without a zone in the database, as SQLite keeps none."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class StorableText(TypeDecorator[str]):
    """PostgreSQL refuses a NUL, which a URL or a run's output may well hold."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")

    @property
    def python_type(self) -> type[str]:
        return str


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: StorableText,
        datetime: UtcDateTime,
        list[str]: JSON,
        list[Any]: JSON,
        dict[str, Any]: JSON,
    }


def now() -> datetime:
    return datetime.now(UTC)


NOW = bindparam("now", callable_=now, type_=UtcDateTime)
TODAY = bindparam("today", callable_=lambda: now().date(), type_=Date)
"""These two are read when a query runs, so a query that holds them can be built once."""
