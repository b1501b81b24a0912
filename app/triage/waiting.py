"""How much waits for a person, for the top bar. Every page shows it, so it only counts rows."""

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.index_rows import TaskRow
from app.db.paging import Window
from app.index.stages import Part, has_part
from app.project.handle import Project
from app.tasks import pool, queues
from app.triage.stuck.surveyor import Surveyor

_LAST_OPEN_LANE = list(queues.LANES).index("unreadable")


def waiting_counts(session: Session, project: Project) -> dict[str, int]:
    """How much waits for a person, by the page that lists it. What is snoozed or submitted does not count."""
    if project.row(session).problem or not has_part(session, project, Part.QUEUE):
        return {}

    def count(*conditions: ColumnElement[bool]) -> int:
        return session.scalar(select(func.count(TaskRow.id)).where(*conditions)) or 0

    queued = count(queues.attention_is(project, drafts=False), queues.lane_number() <= _LAST_OPEN_LANE)
    return {
        "triage": queued + queues.posted(session, project, Window(1), with_drafted=False).total,
        "stuck": Surveyor(project).last_stuck_count,
        "agents": count(pool.is_blocked_by("review", project, now())),
    }
