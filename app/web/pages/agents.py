"""The Agents page, for the morning after a night of runs; one reported run; and the repository's skills."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from app.agents import operations, run_operations
from app.agents.holds import NotHeldError
from app.agents.morning import Choice, get_morning
from app.agents.run_operations import list_log_events
from app.agents.skills.operations import lint_project_skills
from app.db.paging import Window
from app.text import as_displayed
from app.web.charts import MOST_BARS, timeline_of
from app.web.dependencies import SYNCS, Db, FormText, Operator, Reader, TheProject
from app.web.rendering import PREFIX, render, see_other

router = APIRouter(prefix=PREFIX)
_TICKS_SHOWN, _EVENTS_SHOWN = 5, 20
_OUTPUT_SHOWN = 50_000


@router.get("/agents")
@router.get("/runs")
def morning(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    days: int | None = None,
    night: str = "",
    task: str = "",
    kind: str = "",
    cursor: str = "",
    held: str = "",
    review: str = "",
) -> Response:
    """The Agents page. Each of its lists has a cursor of its own."""
    twin = "runs" if request.url.path.endswith("/runs") else "claims"
    choice = Choice(0 if days is None and twin == "runs" else days, night, task, kind)
    found = get_morning(caller, db, project, choice, *(Window(cursor=each) for each in (cursor, held, review)))
    log = project.format.workflow.orchestrator_log
    events = [event for event in list_log_events(caller, project) if task in event.line] if log else []
    return render(
        request,
        db,
        project,
        "agents/morning.html",
        twin,
        **vars(found),
        choice=choice,
        timeline=timeline_of(found.runs) if found.runs else None,
        most_bars=MOST_BARS,
        log_events=[
            *[event for event in events if event.kind == "tick"][:_TICKS_SHOWN],
            *[event for event in events if event.kind != "tick"][:_EVENTS_SHOWN],
        ],
        has_skills=project.state.head.settings.has_skills,
    )


@router.post("/agents/lift", dependencies=SYNCS)
def lift_together(
    caller: Operator,
    project: TheProject,
    next: FormText,
    task: Annotated[list[str] | None, Form()] = None,
) -> Response:
    for name in (task or [])[: operations.MOST_LIFTED]:
        lift(caller, project, name, next)
    return see_other(next)


@router.post("/agents/{name}/lift", dependencies=SYNCS)
def lift(caller: Operator, project: TheProject, name: str, next: FormText) -> Response:
    with suppress(NotHeldError):  # A second click, or another person, was first.
        operations.lift_holds(caller, project, [name])
    return see_other(next)


@router.post("/claims/{claim_id}/release", dependencies=SYNCS)
def release(caller: Operator, project: TheProject, claim_id: str, next: FormText) -> Response:
    operations.release_claim(caller, project, claim_id)
    return see_other(next)


@router.get("/runs/{run_id}")
def one_run(caller: Reader, request: Request, project: TheProject, db: Db, run_id: str) -> Response:
    run = run_operations.get_run(caller, db, project, run_id)
    output = as_displayed(run.output)
    tail, is_cut = output[-_OUTPUT_SHOWN:], len(output) > _OUTPUT_SHOWN
    return render(request, db, project, "agents/run.html", f"runs/{run.id}", run=run, tail=tail, is_cut=is_cut)


@router.get("/skills")
def skills(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    count, findings = lint_project_skills(caller, project)
    return render(request, db, project, "agents/skills.html", "skills", count=count, findings=findings)
