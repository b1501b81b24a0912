"""The one task that a URL means."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.errors import NotFoundError
from app.index.project_view import ProjectView
from app.index.stages import Part, has_part, require
from app.tasks.queues import Queued, as_queued, queued_tasks


def find_task(session: Session, project: ProjectView, name: str) -> Queued:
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
