"""Folders that a wheel holds inside the package, and a checkout at its top level."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def _folder(in_wheel: str, in_checkout: str) -> Path:
    packaged = _PACKAGE / in_wheel
    return packaged if packaged.is_dir() else _PACKAGE.parent / in_checkout


TEMPLATES = _folder("templates", "templates")
STATIC = _folder("static", "static")
MIGRATIONS = _folder("migrations", "alembic")
