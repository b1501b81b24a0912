"""Compiling each SQL statement once for all tests. SQLAlchemy does so once for each engine, and each test has one."""

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.util import LRUCache


def share_between_engines():
    statements = LRUCache(5000)
    # A statement's key includes its engine's dialect, so two of one kind must count as the same.
    DefaultDialect.__eq__ = lambda one, other: type(one) is type(other)
    DefaultDialect.__hash__ = lambda dialect: hash(type(dialect))
    event.listen(Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=statements))
