"""Charts and figures, for a period."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.tasks.board import stage_labels
from app.tasks.insights import get_insights
from app.tasks.run_history import KINDS
from app.web import charts
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/insights")
def insights(caller: Reader, request: Request, project: TheProject, db: Db, days: int = 0) -> Response:
    figures = get_insights(caller, db, project, days)
    words = {"stages": stage_labels(project.format), "kinds": KINDS}
    return render(request, db, project, "insights.html", "insights", figures=figures, charts=charts, days=days, **words)
