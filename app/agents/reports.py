"""Storing a run that has ended, and what follows for its task and its claim."""

import hashlib
import io
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import claims, holds
from app.agents.events.log import EventKind, add_event, transaction
from app.agents.results import Run
from app.agents.runs.reports import verdict_on
from app.agents.tip import catch_up_with_tip
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import AttemptRow, ClaimRow, HoldRow
from app.errors import BadInputError, RefusedError
from app.index.project_view import ProjectRef, ProjectView
from app.index.stages import Part, require
from app.model.skills import Outcome
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals.store import one_line
from app.triage.stuck.surveyor import Surveyor
from app.verdicts.model import Verdict
from app.verdicts.output import RunOutput, read_output
from app.verdicts.verdict import concerns_the_task, does_the_work, skill_named

ANY_SKILL = "agent"


@dataclass(frozen=True)
class Report:
    """It has either a skill and its output, from which the verdict is read, or an outcome."""

    task: str
    skill: str | None = None
    output: str | RunOutput | None = None
    outcome: Outcome | None = None
    reason: str = ""
    pull_request: int | None = None
    run_id: str | None = None
    """The reporter's own name for the run."""
    claim: str | None = None


class _Judged(NamedTuple):
    skill: str
    verdict: Verdict
    text: str
    fingerprint: object
    """Equal for equal reports."""
    is_work: bool
    concerns_the_task: bool


def report_run(caller: Caller, project: Project, report: Report) -> tuple[Run, bool]:
    """Gives the run, and whether it is new. A run that is reported again has no further effect."""
    caller.require(Role.PROPOSE)
    catch_up_with_tip(project)  # A hold is on the text as the run has left it.
    task = project.state.saved.catalog.find(report.task)
    judged = _stated(project, report, report.outcome) if report.outcome else _read(project, report, task)
    last_progress = None if report.run_id or report.claim else Surveyor(project).last_progress(task.path)
    with transaction(project) as session:
        require(session, project, Part.UNFINISHED)  # A task with no row could not be held.
        claims.settle(session, project)
        claim = claims.behind_report(session, project, caller, task.id, report.claim)
        key, known = _identify(session, project, report, task, judged, last_progress)
        if known:
            return Run.of(known), False
        agent = claim.agent if claim else caller.identity or "an agent"
        text = f"A run on {task.id} ended as `{judged.verdict.outcome}`. {judged.verdict.cause or ''}"
        add_event(session, project, EventKind.REPORTED, task.id, text.strip(), agent)
        attempt = holds.Attempt(
            task.id, judged.verdict.outcome, _cause(judged), agent, claim.id if claim else None, key
        )
        _draw_consequences(session, project, judged, attempt, claim, names_claim=report.claim is not None)
        row = RunRow(id=key, project_id=project.id, task_id=task.id, skill=judged.skill, output=judged.text)
        row.verdict, row.reported_by = asdict(judged.verdict), caller.identity
        row.run_id, row.claim_id = report.run_id, attempt.claim_id
        session.add(row)
    return Run.of(row), True


def _read(project: ProjectView, report: Report, task: TaskCard) -> _Judged:
    if report.skill is None or report.output is None or report.reason or report.pull_request:
        raise BadInputError("Give `skill` and `output`, or else an `outcome` with any `reason` and `pull_request`.")
    own, output = project.state.head.settings.skills, _as_output(report.output)
    skill = skill_named(report.skill, own)
    verdict = verdict_on(task, skill, output, project.state)
    concerns = concerns_the_task(skill, verdict.marker, own)
    return _Judged(skill, verdict, output.text, output.digest or output.text, does_the_work(skill, own), concerns)


def _stated(project: ProjectView, report: Report, outcome: Outcome) -> _Judged:
    """Any output is only kept for people to read. A skill that is not known is taken to do the work."""
    own, output = project.state.head.settings.skills, _as_output(report.output or "")
    try:
        skill = skill_named(report.skill or ANY_SKILL, own)
        is_work, concerns = does_the_work(skill, own), concerns_the_task(skill, None, own)
    except BadInputError:
        skill, is_work, concerns = one_line(report.skill or "") or ANY_SKILL, True, True
    verdict = Verdict(
        outcome,
        unverified=["The outcome, which was stated and not read from the run's output."],
        cause=one_line(report.reason) or None,
        pull_request=report.pull_request,
    )
    return _Judged(skill, verdict, output.text, (verdict, output.digest or output.text), is_work, concerns)


def _as_output(output: str | RunOutput) -> RunOutput:
    return read_output(io.BytesIO(output.encode(errors="replace"))) if isinstance(output, str) else output


def _cause(judged: _Judged) -> str:
    verdict = judged.verdict
    if verdict.outcome == "success":
        return f"Its work is in pull request #{verdict.pull_request}." if verdict.pull_request else "Its run succeeded."
    return verdict.cause or next(iter(verdict.problems), f"The run ended as `{verdict.outcome}`, and gave no reason.")


def _identify(
    session: Session,
    project: ProjectRef,
    report: Report,
    task: TaskCard,
    judged: _Judged,
    last_progress: datetime | None,
) -> tuple[str, RunRow | None]:
    """The run's id, and its row if it is known. Without a `run_id`, equal reports are one run until the task moves."""
    if report.run_id:
        key = _digest((project.id, report.run_id))
        known = session.scalar(select(RunRow).filter_by(id=key))
        if known and known.task_id != task.id:
            raise RefusedError(f"The run {report.run_id} was reported for {known.task_id} already.")
        return key, known
    key = _digest((project.id, task.id, judged.skill, judged.fingerprint, *([report.claim] if report.claim else [])))
    moved_at = None if report.claim else _moved_at(session, project, task, last_progress)
    while known := session.scalar(select(RunRow).filter_by(id=key)):
        if moved_at is None or known.reported_at >= moved_at:
            return key, known
        key = _digest(key)
    return key, None


def _moved_at(session: Session, project: ProjectRef, task: TaskCard, last_progress: datetime | None) -> datetime | None:
    last = (select(func.max(moment)) for moment in (ClaimRow.claimed_at, HoldRow.ended_at))
    moments = (session.scalar(query.filter_by(project_id=project.id, task_id=task.id)) for query in last)
    return max(filter(None, (last_progress, *moments)), default=None)


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


def _draw_consequences(
    session: Session,
    project: Project,
    judged: _Judged,
    attempt: holds.Attempt,
    claim: ClaimRow | None,
    *,
    names_claim: bool,
) -> None:
    if attempt.outcome == "success" and not judged.is_work:
        return  # After a gate the agent goes on to the work, and keeps its claim.
    if judged.concerns_the_task:
        holds.record_attempt(session, project, attempt._replace(pull_request=judged.verdict.pull_request))
    elif claim:
        claim.is_attempt = False
        session.execute(delete(AttemptRow).filter_by(project_id=project.id, claim_id=claim.id, outcome=holds.EXPIRED))
    # A run that was turned away may be anyone's, so only its own word ends a claim.
    if claim and (judged.concerns_the_task or names_claim):
        claims.end(claim)
