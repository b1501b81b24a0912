"""Folders that a wheel holds inside the package, and a checkout at its top level."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def _folder(in_wheel: str, in_checkout: str) -> Path:
    packaged = _PACKAGE / in_wheel
    return packaged if packaged.is_dir() else _PACKAGE.parent / in_checkout


TEMPLATES = _folder("templates", "templates")
STATIC = _folder("static", "static")
MIGRATIONS = _folder("migrations", "alembic")


def known_migrations() -> list[str]:
    """Their numbers, oldest first. Each file's name starts with its number, so Alembic need not be loaded."""
    return sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
