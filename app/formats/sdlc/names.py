"""How files are named and linked: `T-AB12-slug.md`, and `[[T-AB12-slug]]`."""

import re

from app.model.task import TaskCard

_ID = re.compile(r"[A-Z]+-[0-9A-Z]{4}(?=-|$)")
_ID_OR_DATE = re.compile(r"^(?:[A-Z]+-[0-9A-Z]{4}|\d{4}-\d\d-\d\d)-")


def is_entity(file_name: str) -> bool:
    return (name := file_name.lower()).endswith(".md") and name not in ("readme.md", "index.md", "log.md")


def id_in(name: str) -> str | None:
    match = _ID.match(name)
    return match[0] if match else None


def link_target(link: str) -> str:
    """`[[T-AB12-slug|alias]]` gives `T-AB12-slug`."""
    return link.strip().strip("![]").partition("|")[0].partition("#")[0].strip().removesuffix(".md")


def keys_of(card: TaskCard) -> set[str]:
    return {card.id.casefold(), card.basename.casefold(), _slug_key(card.basename)}


def keys_for(name: str) -> tuple[str, str]:
    """A link may carry an outdated slug after the id, or the dated name that a task once had."""
    name = name.rpartition("/")[2]
    task_id = id_in(name)
    return name.casefold(), task_id.casefold() if task_id else _slug_key(name)


def _slug_key(name: str) -> str:
    """The slash keeps a slug apart from every file name."""
    return "/" + _ID_OR_DATE.sub("", name)
