"""Reading a project's figures."""

from datetime import timedelta

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.errors import BadInputError
from app.project.handle import Project
from app.tasks.insights.figures import Insights, Period, insights_at

MOST_DAYS = 3660


def get_insights(caller: Caller, session: Session, project: Project, days: int = 0) -> Insights:
    """Of the last so many days, today among them. With 0, of all time."""
    caller.require(Role.READ)
    if not 0 <= days <= MOST_DAYS:
        raise BadInputError(f"A period has from 1 to {MOST_DAYS:,} days, or 0 for all time.")
    today = now().date()
    period = Period(today - timedelta(days=days - 1), today) if days else None
    return insights_at(project, period, project.row(session).revision)
