"""What a task's form suggests: other tasks, and the tags, assignees and milestones that the project has."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.eligibility.filters import facet
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks.facets import facets_in_use

_MOST_TASKS = 1000
_MOST_ASSIGNEES = 50


class Suggestions(NamedTuple):
    titles: Mapping[str, str]
    """By task id, the unfinished first. A task that is left out can still be named by its id."""
    tags: Sequence[str]
    assignees: Sequence[str]
    milestones: Mapping[str, str]

    def id_for(self, typed: str) -> str:
        """The id of the one task with this title. Anything else is taken for an id already."""
        ids = [task_id for task_id, title in self.titles.items() if title.casefold() == typed.casefold()]
        return ids[0] if len(ids) == 1 else typed


def suggestions_for(session: Session, project: Project) -> Suggestions:
    tasks = select(TaskRow.task_id, TaskRow.title).filter_by(project_id=project.id)
    rows = session.execute(tasks.order_by(TaskRow.stage == Stage.CLOSED, TaskRow.path).limit(_MOST_TASKS))
    milestones = project.format.edits.milestones(project.state.committed)
    titles, tags = dict(rows.all()), facets_in_use(session, project)["label"]
    return Suggestions(titles, tags, _assignees(session, project), milestones)


def _assignees(session: Session, project: Project) -> list[str]:
    """The index has names without their `@` and in lower case, so one task of each is read for its spelling."""
    snapshot, opening = project.state.saved, facet("assignee", "")
    rows = select(TaskRow.tag_lines, func.min(TaskRow.path)).filter_by(project_id=project.id)
    examples = {
        each: path
        for lines, path in session.execute(rows.group_by(TaskRow.tag_lines))
        for each in lines.split("\n")
        if each.startswith(opening) and path in snapshot.catalog.cards
    }
    paths = dict.fromkeys(examples[each] for each in sorted(examples)[:_MOST_ASSIGNEES])
    names = {facet("assignee", name): name for path in paths for name in snapshot.task(path).assignees if name}
    return [names[each] for each in sorted(names)]
