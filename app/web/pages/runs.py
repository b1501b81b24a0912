"""Reported runs, the orchestrator's log, and the repository's skills."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window
from app.runs import reports
from app.runs.text import as_displayed
from app.skills.in_repository import linted
from app.stuck.survey import log_events
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)
_EVENTS_SHOWN = 20
_OUTPUT_SHOWN = 50_000


@router.get("/runs")
def list_runs(request: Request, project: TheProject, db: Db, task: str = "", cursor: str | None = None) -> Response:
    events = log_events(project.state)[::-1]
    ticks = [event for event in events if event.kind == "tick" and task in event.line][:5]
    others = [event for event in events if event.kind != "tick" and task in event.line][:_EVENTS_SHOWN]
    page = reports.runs(db, project, task, Window(cursor=cursor))
    return render(
        request,
        db,
        project,
        "runs/list.html",
        "runs",
        page=page,
        task=task,
        ticks=ticks,
        events=others,
        log=project.format.workflow.orchestrator_log,
    )


@router.get("/runs/{run_id}")
def one_run(request: Request, project: TheProject, db: Db, run_id: str) -> Response:
    run = reports.find_run(db, project, run_id)
    output = as_displayed(run.output)
    tail, is_cut = output[-_OUTPUT_SHOWN:], len(output) > _OUTPUT_SHOWN
    return render(request, db, project, "runs/run.html", f"runs/{run.id}", run=run, tail=tail, is_cut=is_cut)


@router.get("/skills")
def skills(request: Request, project: TheProject, db: Db) -> Response:
    count, findings = linted(project.state.committed)
    return render(request, db, project, "runs/skills.html", "skills", count=count, findings=findings)
