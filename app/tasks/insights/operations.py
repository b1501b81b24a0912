"""Reading a project's figures."""

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.project.handle import Project
from app.tasks.insights.figures import Insights, Period, insights_of


def get_insights(caller: Caller, session: Session, project: Project, days: int = 0) -> Insights:
    """The figures for the last so many days, including today. With 0, they cover all time."""
    caller.require(Role.READ)
    period = Period.of_last(days)
    return project.remembered("insights", (period, project.row(session).revision), lambda: insights_of(project, period))
