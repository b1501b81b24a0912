"""Which backlog items a link, or a name that someone typed, means."""

from app.formats.sdlc.names import id_in, link_target
from app.index.snapshot import Snapshot


def basename_of(path: str) -> str:
    return path.rpartition("/")[2][: -len(".md")]


def items_named(snapshot: Snapshot, link: str) -> list[str]:
    """Their basenames. As for tasks, any letter case will do, and the slug after an id may be outdated."""
    name = link_target(link).upper()
    by_id, by_slug = [], []
    for basename in map(basename_of, snapshot.backlog_paths):
        if basename.upper() == name:
            return [basename]
        if (item_id := id_in(basename)) and item_id == id_in(name):
            by_id.append(basename)
        elif basename.upper() == f"{item_id}-{name}":
            by_slug.append(basename)
    return by_id or by_slug
