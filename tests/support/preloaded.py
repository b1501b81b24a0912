"""What the fork server of `forked.py` imports once, for all the commands that it starts."""

import gc
import pkgutil
from importlib import import_module

import pytest  # noqa: F401  # Each fork imports the program that started the tests.
from sqlalchemy.orm import configure_mappers

import app.cli
from tests.support import forked, migrated  # noqa: F401

for module in pkgutil.iter_modules(app.cli.__path__):
    if module.name != "mcp":  # Few tests need its SDK, which is large.
        import_module(f"app.cli.{module.name}")
configure_mappers()
migrated.copy_when_missing()
gc.freeze()
