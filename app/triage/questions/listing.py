"""Which questions are open, and which tasks each concerns."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.checks.questions import OpenQuestion
from app.db.index_rows import TaskRow
from app.index.project_view import ProjectRef
from app.tasks import queues


class Concerned(NamedTuple):
    path: str
    blob: str
    id: str
    basename: str
    title: str
    message: str
    is_freed: bool
    """Whether an agent could start the task once this question is answered."""


@dataclass
class Question:
    id: str
    blocks: bool
    tasks: list[Concerned] = field(default_factory=list)

    @property
    def message(self) -> str:
        """The shortest wording, as a longer one adds what is particular to its task."""
        return min((task.message for task in self.tasks), key=len)

    @property
    def is_shared(self) -> bool:
        return len(self.tasks) > 1

    @property
    def frees(self) -> int:
        return sum(task.is_freed for task in self.tasks)


def list_open(session: Session, project: ProjectRef, *, drafts: bool) -> list[Question]:
    """Those that free the most tasks come first. Tasks that are snoozed or being worked on are left out."""
    could_start = TaskRow.is_dispatchable & (TaskRow.waits_on == 0)
    query = select(
        TaskRow.path,
        TaskRow.blob,
        TaskRow.task_id,
        TaskRow.basename,
        TaskRow.title,
        could_start,
        TaskRow.open_questions,
    )
    query = query.where(queues.attention_is(project, drafts=drafts), queues.is_actionable())
    # A task comes before those that it waits on, since a change to them can change what its own checks find.
    query = query.order_by(TaskRow.holds_up, TaskRow.path)
    found: dict[str, Question] = {}
    for path, blob, task_id, basename, title, is_wanted, stored in session.execute(query):
        asked = [OpenQuestion(*each) for each in stored]
        is_last = sum(each.blocks for each in asked) == 1
        for each in asked:
            is_freed = bool(is_wanted) and is_last and each.blocks and not each.leaves_it_waiting
            task = Concerned(path, blob, task_id, basename, title, each.message, is_freed)
            found.setdefault(each.id, Question(each.id, each.blocks)).tasks.append(task)
    return sorted(found.values(), key=lambda each: (-each.frees, not each.blocks, -len(each.tasks), each.id))
