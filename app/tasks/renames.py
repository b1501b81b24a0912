"""Following a task whose file was renamed while one of its pages was open."""

from app.snapshot.snapshot import Snapshot


def current_name(snapshot: Snapshot, name: str) -> str:
    """The path of the one task that has this id or basename, or once had that basename. Otherwise the name as given."""
    cards = snapshot.catalog.named(name)
    if not any(card.basename == name for card in cards) and (path := _renamed_to(snapshot, name)):
        return path
    return cards[0].path if len(cards) == 1 else name


def _renamed_to(snapshot: Snapshot, basename: str) -> str | None:
    """The path of the task that once had this basename.

    Git's guess at a rename counts if the id or the title was kept. So does the same id with the same day of creation.
    """
    paths = (f"{folder}/{basename}.md" for folder in snapshot.format.task_folders)
    path, last = next(
        ((each, changes[-1]) for each in paths if (changes := snapshot.history.touching(each))), ("", None)
    )
    if last is None:
        return None
    # The last change still has the old name if the rename is not committed.
    before = snapshot.format.read_task(path, snapshot.read(last.new_blob if last.new == path else last.old_blob))
    if last.new and last.new in snapshot.catalog.cards:
        moved = snapshot.task(last.new)
        if moved.id == before.id or moved.title == before.title:
            return moved.path
    same = [
        card.path for card in snapshot.catalog.named(before.id) if snapshot.task(card.path).created == before.created
    ]
    return same[0] if len(same) == 1 else None
