from dataclasses import asdict
from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.db.decision_rows import RunRow
from app.db.paging import paginate_list
from app.runs import operations, reports
from app.skills.operations import lint_project_skills
from app.stuck.board import board_of
from app.web.access import PROPOSERS
from app.web.api.shapes import PREFIX, Body, Listing
from app.web.dependencies import Db, Paging, Reader, TheProject

router = APIRouter(prefix=PREFIX, tags=["Runs and skills"])


class Report(Body):
    task: str = Field(description="An id, a basename or a path.")
    skill: str = Field(max_length=200)
    output: str = Field(description="All that the run printed, or at least its end.")


class Run(BaseModel):
    id: str
    task: str
    skill: str
    outcome: str = Field(description="`success`, `blocked`, `needs-definition`, `failed` or `invalid`.")
    problems: list[str]
    unverified: list[str] = Field(description="What the text alone cannot prove.")
    marker: str | None
    cause: str | None
    pull_request: int | None
    reported_at: datetime
    reported_by: str | None

    @classmethod
    def of(cls, row: RunRow) -> "Run":
        facts = {"id": row.id, "task": row.task_id, "skill": row.skill}
        return cls(**{**row.verdict, **facts}, reported_at=row.reported_at, reported_by=row.reported_by)


class RunWithOutput(Run):
    output: str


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


@router.post("/runs", status_code=201, openapi_extra=PROPOSERS)
def report_run(request: Request, response: Response, project: TheProject, body: Report) -> Run:
    """Report a run that has ended, and get its verdict. The same report again answers 200, until the task moves."""
    moved_at = board_of(project).last_progress(project.state.saved.catalog.find(body.task).path)
    row, is_new = reports.report(project, body.task, body.skill, body.output, request.state.caller.identity, moved_at)
    response.status_code = 201 if is_new else 200
    return Run.of(row)


@router.get("/runs")
def list_runs(caller: Reader, project: TheProject, db: Db, window: Paging, task: str = "") -> Listing[Run]:
    """Reported runs, newest first."""
    return Listing.of(operations.list_runs(caller, db, project, task, window).map(Run.of))


@router.get("/runs/{run_id}")
def get_run(caller: Reader, project: TheProject, db: Db, run_id: str) -> RunWithOutput:
    """One run, with its output."""
    row = operations.get_run(caller, db, project, run_id)
    return RunWithOutput(**dict(Run.of(row)), output=row.output)


@router.get("/orchestrator-log")
def orchestrator_log(caller: Reader, project: TheProject, window: Paging) -> Listing[LogLine]:
    """Ticks and anomalies from the end of the orchestrator's log, newest first. 404 if the format has no such log."""
    page = paginate_list(operations.list_log_events(caller, project), window)
    return Listing.of(page.map(lambda event: LogLine(**asdict(event))))


@router.get("/skills")
def skill_findings(caller: Reader, project: TheProject, window: Paging) -> Listing[SkillFinding]:
    """What `lint-skills` finds in the repository. 404 if the format has no skills and the project declares none."""
    page = paginate_list(lint_project_skills(caller, project).findings, window)
    return Listing.of(page.map(lambda each: SkillFinding(**asdict(each))))
