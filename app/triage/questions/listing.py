"""Which questions are open, and which tasks each concerns."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.checks.questions import OpenQuestion
from app.db.base import now
from app.db.index_rows import TaskRow
from app.project.handle import Project
from app.tasks import pool, queues


class Concerned(NamedTuple):
    path: str
    blob: str
    id: str
    basename: str
    title: str
    message: str


@dataclass
class Question:
    id: str
    blocks: bool
    tasks: list[Concerned] = field(default_factory=list)
    frees: int = 0
    """How many tasks an agent could start after the answer that is offered first."""

    @property
    def message(self) -> str:
        """The shortest wording, as a longer one adds what is particular to its task."""
        return min((task.message for task in self.tasks), key=len)

    @property
    def is_shared(self) -> bool:
        return len(self.tasks) > 1


def list_open(session: Session, project: Project, *, drafts: bool) -> list[Question]:
    """The open questions, first those that free the most tasks. Snoozed tasks and those under way are left out."""
    query = select(
        TaskRow.path,
        TaskRow.blob,
        TaskRow.task_id,
        TaskRow.basename,
        TaskRow.title,
        pool.is_freed_by_mending(project, now()),
        (TaskRow.holds_up > 0) & ~TaskRow.is_freed_by_mending,
        TaskRow.open_questions,
    )
    query = query.where(queues.attention_is(project, drafts=drafts), queues.is_actionable())
    # A task comes before those that it waits on, since a change to them can change what its own checks find.
    query = query.order_by(TaskRow.holds_up, TaskRow.path)
    found: dict[str, Question] = {}
    may_close: dict[str, list[str]] = defaultdict(list)
    for path, blob, task_id, basename, title, is_freed, may_free_others, stored in session.execute(query):
        asked = [OpenQuestion(*each[: len(OpenQuestion._fields)]) for each in stored]
        for each in asked:
            question = found.setdefault(each.id, Question(each.id, each.blocks))
            question.tasks.append(Concerned(path, blob, task_id, basename, title, each.message))
            if each.blocks and not each.is_risky and sum(other.blocks for other in asked) == 1:
                question.frees += bool(is_freed)
                may_close[each.id] += [path] if may_free_others else []
    for question_id, frees in pool.waiters_freed_by_mending(session, project, may_close).items():
        found[question_id].frees += frees
    return sorted(found.values(), key=lambda each: (-each.frees, not each.blocks, -len(each.tasks), each.id))
