"""One reported run, and the repository's skills."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.agents import run_operations
from app.agents.skills.operations import lint_project_skills
from app.tasks.run_history import KINDS
from app.text import as_displayed
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)
_OUTPUT_SHOWN = 50_000


@router.get("/runs/{run_id}")
def one_run(caller: Reader, request: Request, project: TheProject, db: Db, run_id: str) -> Response:
    run = run_operations.get_run(caller, db, project, run_id)
    output = as_displayed(run.output)
    tail, is_cut = output[-_OUTPUT_SHOWN:], len(output) > _OUTPUT_SHOWN
    return render(
        request, db, project, "agents/run.html", f"runs/{run.id}", run=run, tail=tail, is_cut=is_cut, kinds=KINDS
    )


@router.get("/skills")
def skills(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    count, findings = lint_project_skills(caller, project)
    return render(request, db, project, "agents/skills.html", "skills", count=count, findings=findings)
