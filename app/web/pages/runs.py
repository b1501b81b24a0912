"""Reported runs, the orchestrator's log, and the repository's skills."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.agents.runs import operations
from app.agents.skills.operations import lint_project_skills
from app.db.paging import Window
from app.verdicts.text import as_displayed
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)
_EVENTS_SHOWN = 20
_OUTPUT_SHOWN = 50_000


@router.get("/runs")
def list_runs(
    caller: Reader, request: Request, project: TheProject, db: Db, task: str = "", cursor: str | None = None
) -> Response:
    log = project.format.workflow.orchestrator_log
    events = operations.list_log_events(caller, project) if log else []
    ticks = [event for event in events if event.kind == "tick" and task in event.line][:5]
    others = [event for event in events if event.kind != "tick" and task in event.line][:_EVENTS_SHOWN]
    page = operations.list_runs(caller, db, project, task, Window(cursor=cursor))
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
        log=log,
        has_skills=project.state.head.settings.has_skills,
    )


@router.get("/runs/{run_id}")
def one_run(caller: Reader, request: Request, project: TheProject, db: Db, run_id: str) -> Response:
    run = operations.get_run(caller, db, project, run_id)
    output = as_displayed(run.output)
    tail, is_cut = output[-_OUTPUT_SHOWN:], len(output) > _OUTPUT_SHOWN
    return render(request, db, project, "runs/run.html", f"runs/{run.id}", run=run, tail=tail, is_cut=is_cut)


@router.get("/skills")
def skills(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    count, findings = lint_project_skills(caller, project)
    return render(request, db, project, "runs/skills.html", "skills", count=count, findings=findings)
