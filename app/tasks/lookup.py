"""Finding the one task that a URL means, even if its file was renamed while its page was open."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.errors import NotFoundError
from app.index.stages import Part, has_part, require
from app.project.handle import Project
from app.snapshot.snapshot import Snapshot
from app.tasks.queues import Queued, as_queued, queued_tasks


def find_task(session: Session, project: Project, name: str) -> Queued:
    """The task with that id, basename or path. An id that two files share is refused as ambiguous."""
    exact = select(TaskRow.id).where(TaskRow.project_id == project.id, TaskRow.task_id == name)
    rows = session.execute(queued_tasks().where(TaskRow.id.in_(exact))).all()
    if len(rows) != 1 or not has_part(session, project, Part.ALL):
        path = project.state.saved.catalog.find(name).path
        rows = session.execute(queued_tasks().where(TaskRow.project_id == project.id, TaskRow.path == path)).all()
    if not rows:
        require(session, project, Part.ALL)  # A build may have yet to reach it.
        raise NotFoundError(f"There is no task {name}.")
    return as_queued(rows[0])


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
