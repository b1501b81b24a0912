"""Following a task whose file was renamed while one of its pages was open."""

from app.snapshot.snapshot import Snapshot


def current_name(snapshot: Snapshot, name: str) -> str:
    """The task's path, if the name fits one task by its basename or else by its id. Otherwise the name as given."""
    cards = snapshot.catalog.named(name)
    return cards[0].path if len(cards) == 1 else name
