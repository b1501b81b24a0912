"""A small night of agents for each sample. Its runs are reported as any are, under claims that are dated back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import update

from app.access.callers import LOCAL_OPERATOR
from app.agents import claims
from app.agents.reports import Report, report_run
from app.db.base import now
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimRow, HoldRow
from app.project.handle import Project

_BEGAN_AGO = timedelta(hours=4)


class SampleRun(NamedTuple):
    agent: str
    begins: int
    """In minutes after the night began."""
    minutes: int
    report: Report
    draft: tuple[str, str] | None = None
    """A passage of the task, and what the agent put in its place."""


def _success(task: str, branch: str, path: str) -> Report:
    log = f"I changed {path}, and the tests pass.\n"
    return Report(task, None, log, "success", branch=branch, files=[path], check_output="42 passed\n", cost=1.84)


def _failure(task: str, path: str) -> Report:
    check = "FAILED tests/test_invoice.py::test_total - assert 119.01 == 119.0\n1 failed, 41 passed\n"
    why = "The check failed: `pytest` exited with 1."
    return Report(task, None, "All done.\n", "failed", why, files=[path], check_output=check, cost=2.31)


def _limit(task: str) -> Report:
    return Report(task, "task-work", "ERROR: You've hit your usage limit. Try again later.\n")


def _draft(task: str) -> Report:
    why = "`statement` in `src/customers.py` is the only code that builds one, so the task now sets it a limit."
    return Report(task, None, f"{why}\n", "success", why, cost=0.42)


def _printed(task: str, output: str) -> Report:
    return Report(task, "task-work", output, changed_files=True)


_COLLISION = (
    "Tests pass. Wrote the post-mortem.\nSpawning a follow-up for the slow test card.\n"
    "DONE pr=https://example.com/pull/41 target=example/invoicing branch=meta-task/speed-up-test-cards\n"
)
_DENIED = "Checking that the task is ready.\nPermission to use Skill has been denied.\nI cannot go on without it.\n"
_LIMIT = "A statement of 500 invoices is built in under a second."
_UNCLEAR = "`dist/` is not in git, so I cannot tell what makes the bundle large. Which parts may load later?"

SDLC = (
    SampleRun("claude-1", 0, 48, _printed("T-REF9", _COLLISION)),
    SampleRun("claude-2", 1, 19, _printed("T-NUM1", _DENIED)),
    SampleRun("codex", 2, 34, _printed("T-REM3", "Pushed, and opened a pull request.\nDONE pr=#38\n")),
    SampleRun("claude-2", 21, 57, _success("T-QRC5", "task/T-QRC5-payment-code", "src/pdf.py")),
    SampleRun("codex", 37, 61, _failure("T-CUR1", "src/invoice.py")),
    SampleRun("claude-1", 50, 27, _draft("T-FST7"), ("All statements feel fast.", _LIMIT)),
    SampleRun("claude-1", 78, 22, Report("T-ZIP4", outcome="needs-definition", reason=_UNCLEAR, cost=0.37)),
    SampleRun("codex", 99, 3, _limit("T-CUR1")),
)
BACKLOG_MD = (
    SampleRun("claude", 0, 44, _success("TASK-12", "task-12", "src/tax.py")),
    SampleRun("codex", 1, 58, _failure("TASK-2.1", "src/pdf.py")),
    SampleRun("claude", 45, 17, _draft("TASK-13"), ("TBD", _LIMIT)),
    SampleRun("codex", 60, 2, _limit("TASK-1")),
)


def report_night(project: Project, runs: Sequence[SampleRun]) -> None:
    project.sync()
    for number, run in enumerate(runs):
        began, length = now() - _BEGAN_AGO + timedelta(minutes=run.begins), timedelta(minutes=run.minutes)
        claim = ClaimRow(
            id=f"sample-{number}", project_id=project.id, agent=run.agent, claimed_at=began, night="sample"
        )
        claim.seconds, claim.expires_at, claim.is_for_draft = 3600, now() + length, run.draft is not None
        with project.database.writing() as session:
            task = claims.task_named(session, project, run.report.task)
            claim.identity, claim.blob = task.identity, task.blob
            claim.task_id = claim.claimed_as = task.task_id
            session.add(claim)
        draft = run.draft and project.state.committed.task(task.path).raw.decode().replace(*run.draft)
        report = replace(run.report, claim=claim.id, seconds=length.seconds, draft=draft)
        stored, _ = report_run(LOCAL_OPERATOR, project, report)
        with project.database.writing() as session:
            session.execute(update(RunRow).filter_by(id=stored.id).values(reported_at=began + length))
            session.execute(update(ClaimRow).filter_by(id=claim.id).values(ended_at=began + length))
            session.execute(update(HoldRow).filter_by(run_id=stored.id).values(began_at=began + length))
