"""Reading a project's figures."""

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.project.handle import Project
from app.tasks.insights.figures import Insights, insights_at


def get_insights(caller: Caller, session: Session, project: Project) -> Insights:
    caller.require(Role.READ)
    return insights_at(project, project.row(session).revision)
