"""Filling in what a backlog recipe leaves to the repository: the day, a new id, the schema in use."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.index_rows import BacklogRow, TaskRow
from app.formats.backlog_edits import DecisionName, SchemaVersions
from app.index.project_view import ProjectView
from app.project.handle import Project
from app.tasks.backlog.recipes import Capture, Settle


def settle_recipe(session: Session, project: Project, item: BacklogRow, decision: DecisionName, target: str) -> Settle:
    versions = versions_to_write(session, project)
    recipe = Settle(
        path=item.path, decision=decision, day=now().date(), target=target.strip(), item_version=versions.item
    )
    if decision != "promote":
        return recipe
    return recipe.model_copy(update={"task_version": versions.task}).renewed(project)


def capture_recipe(session: Session, project: Project, title: str, text: str, tags: Sequence[str] = ()) -> Capture:
    version = versions_to_write(session, project).item
    capture = Capture(new_id="", title=title, text=text, tags=tuple(tags), day=now().date(), version=version)
    return capture.renewed(project)


def versions_to_write(session: Session, project: ProjectView) -> SchemaVersions:
    """The schema versions of the newest readable files, so that a repository that has migrated gets the new ones."""

    def newest(table: type[TaskRow] | type[BacklogRow]) -> int | None:
        is_readable = ~TaskRow.is_unreadable if table is TaskRow else BacklogRow.problem.is_(None)
        versions = select(table.version).where(table.project_id == project.id, is_readable)
        return session.scalar(versions.order_by(table.created.desc(), table.version.desc()).limit(1))

    return project.format.backlog.versions_to_write(newest(TaskRow), newest(BacklogRow))
