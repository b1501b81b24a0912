"""The operator's first question: how many tasks could start now, and what would free the most."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.index.project_view import ProjectRef
from app.tasks import queues

MOST_ACTIONS = 3


class Action(NamedTuple):
    verb: str
    task_id: str
    basename: str
    page: str
    frees: int
    """Tasks that an agent could start at once."""
    unblocks: int
    """Tasks that wait on this one."""
    is_one_click: bool

    @property
    def rank(self) -> tuple[int, bool, int]:
        return -self.frees, not self.is_one_click, -self.unblocks


def best_fixes(session: Session, project: ProjectRef) -> list[Action]:
    frees = TaskRow.is_dispatchable & (TaskRow.waits_on == 0)
    query = queues.queued_tasks().where(queues.attention_is(project, drafts=False), queues.is_actionable())
    query = query.where(frees | (TaskRow.holds_up > 0))
    order = (frees.desc(), queues.lane_number(), TaskRow.holds_up.desc(), TaskRow.impact_rank, TaskRow.path)
    return [
        Action(
            "Approving" if lane == "approve" else "Deciding on",
            task.task_id,
            task.basename,
            "triage",
            int(task.is_dispatchable and not task.waits_on),
            task.holds_up,
            lane == "approve",
        )
        for task, lane, *_ in map(queues.as_queued, session.execute(query.order_by(*order).limit(MOST_ACTIONS)))
    ]
