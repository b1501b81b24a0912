from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AwareDatetime, Field

from app.agents import reports
from app.agents.operations import LONGEST_NAME, LONGEST_REASON
from app.agents.results import Run
from app.model.skills import Outcome
from app.web.api.shapes import PREFIX, Body
from app.web.dependencies import Proposer, TheProject, turn_at
from app.web.large_bodies import LargeBodyRoute, large_output
from app.work.verdicts.output import MAX_STREAM_BYTES

router = APIRouter(prefix=PREFIX, tags=["Runs and skills"], route_class=LargeBodyRoute)

# Reports that wait together share a fetch, but each holds one of the server's worker threads meanwhile.
_REPORTS_AT_ONCE = 8


class Report(Body):
    """Give `skill` and `output`, from which the verdict is read, or else an `outcome`."""

    task: str = Field(description="An id, a basename or a path.")
    skill: str | None = Field(None, max_length=LONGEST_NAME)
    output: str | None = Field(
        None, max_length=MAX_STREAM_BYTES, description="All that the run printed, or at least its end."
    )
    outcome: Outcome | None = None
    reason: str = Field("", max_length=LONGEST_REASON, description="With `outcome`: why, for a person to read.")
    pull_request: int | None = Field(None, ge=1, lt=2**31, description="With `outcome`: its number.")
    run_id: str | None = Field(None, max_length=LONGEST_NAME, description="Your name for the run. One name is one run.")
    claim: str | None = Field(None, description="The id of the claim that the run was made under.")
    changed_files: bool = Field(False, description="Whether the run changed files. Its failure is then an attempt.")
    stated_by_agent: bool = Field(True, description="False if `failed` is your judgement, and not the agent's word.")
    interrupted: bool = Field(False, description="With `outcome`: the run was stopped from outside, so is no attempt.")
    branch: str | None = Field(None, max_length=LONGEST_NAME, description="Where its work is.")
    files: list[str] | None = Field(None, max_length=reports.MOST_FILES, description="The paths that it changed.")
    check_output: str | None = Field(None, max_length=reports.LONGEST_CHECK_OUTPUT, description="What checks printed.")
    seconds: float | None = Field(None, ge=0, le=1e9)
    cost: float | None = Field(None, ge=0, le=1e9, description="In US dollars.")
    tokens: int | None = Field(None, ge=0, le=2**53)
    resets_at: AwareDatetime | None = Field(None, description="With `unavailable`: when the usage limit passes.")
    draft: str | None = Field(
        None, description="With `success`, under a claim made with `define`: the task's new text."
    )


@router.post("/runs", status_code=201, responses={200: {"model": Run, "description": "It was reported before."}})
async def report_run(caller: Proposer, request: Request, response: Response, project: TheProject, body: Report) -> Run:
    """Report a run that has ended, and get its verdict. The same run again answers 200, and changes nothing."""
    report = reports.Report(**{**dict(body), "output": large_output(request) or body.output})
    await run_in_threadpool(reports.note_arrival, caller, project, report)
    async with turn_at(("reporting", project), _REPORTS_AT_ONCE):
        run, is_new = await run_in_threadpool(reports.report_run, caller, project, report)
    response.status_code = 201 if is_new else 200
    return run
