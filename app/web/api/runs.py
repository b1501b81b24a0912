from dataclasses import asdict
from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from app.agents import run_operations
from app.agents.results import Run
from app.agents.skills.operations import lint_project_skills
from app.db.paging import paginate_list
from app.web.api.shapes import PREFIX
from app.web.dependencies import Db, Paging, Reader, TheProject
from app.wire import Listing

router = APIRouter(prefix=PREFIX, tags=["Runs and skills"])


class RunWithOutput(Run):
    output: str
    check_output: str | None


class LogLine(BaseModel):
    at: datetime
    kind: str
    skill: str | None
    slug: str | None
    fields: dict[str, str]
    line: str


class SkillFinding(BaseModel):
    path: str
    line: int
    rule: str
    severity: str
    message: str
    diff: str | None


@router.get("/runs")
def list_runs(caller: Reader, project: TheProject, db: Db, window: Paging, task: str = "") -> Listing[Run]:
    """Reported runs, newest first."""
    return Listing.of(run_operations.list_runs(caller, db, project, task, window).map(Run.of))


@router.get("/runs/{run_id}")
def get_run(caller: Reader, project: TheProject, db: Db, run_id: str) -> RunWithOutput:
    """One run, with its output."""
    row = run_operations.get_run(caller, db, project, run_id)
    return RunWithOutput(**dict(Run.of(row)), output=row.output, check_output=row.check_output)


@router.get("/orchestrator-log")
def orchestrator_log(caller: Reader, project: TheProject, window: Paging) -> Listing[LogLine]:
    """Ticks and anomalies from the end of the orchestrator's log, newest first. 404 if the format has no such log."""
    page = paginate_list(run_operations.list_log_events(caller, project), window)
    return Listing.of(page.map(lambda event: LogLine(**event._asdict())))


@router.get("/skills")
def skill_findings(caller: Reader, project: TheProject, window: Paging) -> Listing[SkillFinding]:
    """What `lint-skills` finds in the repository. 404 if the format has no skills and the project declares none."""
    page = paginate_list(lint_project_skills(caller, project).findings, window)
    return Listing.of(page.map(lambda each: SkillFinding(**asdict(each))))
