"""Filling in what a backlog recipe leaves to the repository: the day, a new id, the schema in use."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from app.backlog.ids import new_id
from app.backlog.items import item_version_in_use, task_version_in_use
from app.backlog.recipes import Capture, Decision, Settle
from app.db.base import now
from app.db.index_rows import BacklogRow
from app.index.project import Project


def settling(session: Session, project: Project, item: BacklogRow, decision: Decision, target: str) -> Settle:
    version = item_version_in_use(session, project)
    recipe = Settle(path=item.path, decision=decision, day=now().date(), target=target.strip(), item_version=version)
    if decision != "promote":
        return recipe
    task = {
        "new_id": new_id("T", item.basename, project.state.saved),
        "task_version": task_version_in_use(session, project),
    }
    return recipe.model_copy(update=task)


def capturing(session: Session, project: Project, title: str, text: str, tags: Sequence[str] = ()) -> Capture:
    item_id, version = new_id("B", title, project.state.saved), item_version_in_use(session, project)
    return Capture(new_id=item_id, title=title, text=text, tags=tuple(tags), day=now().date(), version=version)
