"""Storing a run that has ended, and what follows for its task and its claim."""

import hashlib
import io
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import attempts, claims, drafts, pauses
from app.agents.events import add_event, transaction
from app.agents.results import Run
from app.agents.tip import catch_up_with_tip
from app.db.base import now
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimEnding, ClaimRow, EventKind, HoldRow
from app.db.index_rows import ProjectRef, TaskRow
from app.errors import BadInputError, NotFoundError, RefusedError
from app.model.skills import Outcome
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals.status import Close
from app.proposals.store import post
from app.text import one_line
from app.triage.stuck.surveyor import Surveyor
from app.work.verdicts.model import Verdict
from app.work.verdicts.output import MAX_OUTPUT_BYTES, RunOutput, read_output
from app.work.verdicts.verdict import (
    concerns_the_task,
    does_the_work,
    ends_on_a_marker,
    for_another_task,
    judge,
    skill_named,
)

ANY_SKILL = "agent"
MOST_FILES = 1000
LONGEST_CHECK_OUTPUT = 100_000
_MECHANICAL = re.compile(r"[\w-]+-MECHANICAL\b")
_TIME_OUTS_TO_WAIT = 4
"""A report may wait for two fetches, each of the branch and of its leases."""


@dataclass(frozen=True)
class Report:
    """What an agent reports of a run: a skill and its output, from which the verdict is read, or else an outcome."""

    task: str
    skill: str | None = None
    output: str | RunOutput | None = None
    outcome: Outcome | None = None
    reason: str = ""
    pull_request: int | None = None
    run_id: str | None = None
    """The reporter's own name for the run."""
    claim: str | None = None
    changed_files: bool = False
    """Whether the run changed any file, which makes its failure an attempt at the task."""
    stated_by_agent: bool = True
    """False if the `outcome` is the reporter's own judgement. A failure then needs changed files to show work."""
    interrupted: bool = False
    branch: str | None = None
    files: list[str] | None = None
    check_output: str | None = None
    seconds: float | None = None
    cost: float | None = None
    tokens: int | None = None
    draft: str | None = None
    """The task's new text, from a run that was to define it."""
    resets_at: datetime | None = None
    """With the outcome `unavailable`: when the usage limit passes."""


class _Judged(NamedTuple):
    skill: str
    verdict: Verdict
    output: RunOutput
    fingerprint: object
    """Equal for equal reports."""
    is_work: bool
    concerns_the_task: bool
    is_agents_word: bool
    """Whether the agent itself stated the outcome, as against its being made out from what is missing."""


def note_arrival(caller: Caller, project: Project, report: Report) -> None:
    """Keep the report's claim from expiring while the report waits for a fetch, so that it counts from now."""
    caller.require(Role.PROPOSE)
    if project.state.head.remote:
        with suppress(NotFoundError), transaction(project) as session:  # The task may be only on the remote yet.
            if claim := claims.meant(session, project, caller, report.task, report.claim)[1]:
                claims.extend(claim, _TIME_OUTS_TO_WAIT * project.config.remote_timeout)


def report_run(caller: Caller, project: Project, report: Report) -> tuple[Run, bool]:
    """Store a run and act on it. Gives the run, and whether it is new: one that is reported again changes nothing."""
    caller.require(Role.PROPOSE)
    note_arrival(caller, project, report)
    catch_up_with_tip(project)  # A hold is on the text as the run has left it.
    with project.database.reading() as session:
        if report.run_id and (known := _known_by_name(session, project, report)):
            return Run.of(known), False
        task, claim = claims.meant(session, project, caller, report.task, report.claim)
    if claim and not report.claim and claim.ending == ClaimEnding.EXPIRED:
        claim = None  # With no claim since, nothing says that this is not another run.
    if claim and report.run_id == claim.id:  # A runner's report, whose agent may have ended the claim itself.
        if claim.ending == ClaimEnding.REPORTED and (own := _complete_agents_own(project, claim, report)):
            return own, False
        if claim.ending == ClaimEnding.FLAGGED and report.outcome == "failed":
            report = replace(report, outcome="needs-definition", reason="The task was flagged.", interrupted=False)
    proposal = None
    if report.draft is not None:
        report, proposal = _post_draft(project, report, task, claim)
    judged = _stated(project, report, report.outcome) if report.outcome else _read(project, report, task, claim)
    is_done = judged.is_work and judged.verdict.outcome == "success"
    if is_done and claim and claim.branch and not claim.ended_at and not report.branch:
        raise RefusedError(
            f"`taskmend run` has {task.task_id}, and will judge and report the work once its agent ends."
        )
    last_progress = None if report.run_id or report.claim else Surveyor(project).last_progress(task.path)
    with transaction(project) as session:
        claims.end_expired(session, project)
        key, known = _identify(session, project, report, task, judged, last_progress)
        if known:
            return Run.of(known), False
        claim, verdict = claim and session.get_one(ClaimRow, claim.number), judged.verdict
        lacks_a_result = verdict.outcome == "blocked" and not judged.is_agents_word
        attempt = attempts.Attempt(
            "invalid" if lacks_a_result else verdict.outcome,
            _cause(judged, report.branch),
            claim.agent if claim else caller.identity or "an agent",
            claim,
            key,
            verdict.pull_request,
            shows_work=bool(report.changed_files or report.files or judged.is_agents_word or verdict.pull_request),
            is_mechanical=bool(_MECHANICAL.match(verdict.marker or "")),
            holds_at_once=lacks_a_result,
            resets_at=datetime.fromisoformat(verdict.resets_at) if verdict.resets_at else None,
        )
        text = f"A run on {task.task_id} ended as `{verdict.outcome}`. {verdict.cause or ''}"
        add_event(session, project, EventKind.REPORTED, task.task_id, text.strip(), attempt.agent)
        _draw_consequences(session, project, task, judged, attempt, names_claim=report.claim is not None)
        row = RunRow(id=key, project_id=project.id, identity=task.identity, task_id=task.task_id, skill=judged.skill)
        row.verdict, row.reported_by, row.run_id = asdict(verdict), caller.identity, report.run_id
        row.claim_id, row.agent = (claim.id, claim.agent) if claim else (None, None)
        row.interrupted, row.proposal = report.interrupted, proposal
        _keep_facts(row, report, judged.output)
        session.add(row)
        agent = pauses.row_of(session, project, claim.agent) if claim else None
        pause = pauses.why_paused(agent) if agent and pauses.paused_until(agent, now()) else None
    if verdict.outcome == "already-done" and judged.concerns_the_task and task.stage != Stage.CLOSED:
        _propose_closing(project, task, row, attempt)
    return Run.of(row).model_copy(update={"pause": pause}), True


def _keep_facts(row: RunRow, report: Report, output: RunOutput) -> None:
    row.output, row.check_output = output.text, report.check_output
    row.branch, row.files, row.seconds = report.branch, report.files, report.seconds
    row.cost = output.cost if report.cost is None else report.cost
    row.tokens = output.tokens if report.tokens is None else report.tokens


def _complete_agents_own(project: Project, claim: ClaimRow, report: Report) -> Run | None:
    """Add what the runner knows to the report with which its agent ended the claim. The two are one run."""
    with transaction(project) as session:
        row = session.scalar(select(RunRow).filter_by(claim_id=claim.id).order_by(RunRow.number.desc()).limit(1))
        if row is None:
            return None
        _keep_facts(row, report, _as_log(report.output))
        project.touch(session)
        return Run.of(row)


def _post_draft(project: Project, report: Report, task: TaskRow, claim: ClaimRow | None) -> tuple[Report, str | None]:
    """Post the run's draft, and give the report and the proposal's id. A draft that is refused fails the run."""
    if not (claim and claim.is_for_draft and report.outcome == "success"):
        raise BadInputError("A `draft` goes with the outcome `success`, under a claim that was made with `define`.")
    try:
        return report, drafts.post_draft(project, task, claim, report.draft or "", report.reason).id
    except (RefusedError, BadInputError) as obstacle:
        return replace(report, outcome="failed", reason=f"Its draft cannot be proposed. {obstacle}"), None


def _propose_closing(project: Project, task: TaskRow, run: RunRow, attempt: attempts.Attempt) -> None:
    """Propose closing the task. If that is refused, as for an uncommitted file, the hold still tells a person."""
    closing = Close(path=task.path, status=project.format.vocabulary.done, note=attempt.cause, day=now().date())
    with suppress(RefusedError, BadInputError):
        run.proposal = post(project, closing, attempt.agent, attempt.cause).id
        with transaction(project) as session:
            session.get_one(RunRow, run.number).proposal = run.proposal


def _known_by_name(session: Session, project: Project, report: Report) -> RunRow | None:
    """The run with that `run_id`, if it was reported for this task or under this claim."""
    known = session.scalar(select(RunRow).filter_by(id=_digest((project.id, report.run_id))))
    is_the_same = known and (known.task_id == report.task or (report.claim and known.claim_id == report.claim))
    return known if is_the_same else None


def _read(project: Project, report: Report, task: TaskRow, claim: ClaimRow | None) -> _Judged:
    if report.skill is None or report.output is None or report.reason or report.pull_request:
        raise BadInputError("Give `skill` and `output`, or else an `outcome` with any `reason` and `pull_request`.")
    own, output = project.state.head.settings.skills, _as_output(report.output)
    skill = skill_named(report.skill, own)
    verdict = judge(skill, output, own)
    if verdict.task and _names_another_task(project, verdict.task, task, claim, skill):
        verdict = for_another_task(verdict, skill, task.task_id, own)
    concerns = concerns_the_task(skill, verdict.marker, own)
    # A skill that ends on no marker states its outcome in a block, which is there if it names the task.
    is_agents_word = verdict.outcome != "invalid" and bool(verdict.marker or verdict.task)
    fingerprint = output.digest or output.text
    return _Judged(skill, verdict, output, fingerprint, does_the_work(skill, own), concerns, is_agents_word)


def _names_another_task(project: Project, written: str, task: TaskRow, claim: ClaimRow | None, skill: str) -> bool:
    name = written.rstrip(".,;").rpartition("/")[2].removesuffix(".md")
    if claim and claims.is_called(claim, name):
        return False
    if cards := project.state.saved.catalog.named(name):
        return all(card.path != task.path for card in cards)
    # The `taskId` of an SS-RESULT may be its dispatcher's own name for the job.
    own = project.state.head.settings.skills
    return ends_on_a_marker(skill, own) or project.format.workflow.id_in(name) is not None


def _stated(project: Project, report: Report, outcome: Outcome) -> _Judged:
    """The verdict of a report that states its outcome, so that its output is not read.

    An unknown skill does the work.
    """
    own, output = project.state.head.settings.skills, _as_log(report.output)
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
        resets_at=report.resets_at.isoformat() if report.resets_at and outcome == "unavailable" else None,
    )
    fingerprint = (verdict, output.digest or output.text)
    is_agents_word = outcome != "invalid" and (report.stated_by_agent or outcome != "failed")
    concerns = concerns and not report.interrupted
    return _Judged(skill, verdict, output, fingerprint, is_work, concerns, is_agents_word)


def _as_output(output: str | RunOutput) -> RunOutput:
    return read_output(io.BytesIO(output.encode(errors="replace"))) if isinstance(output, str) else output


def _as_log(given: str | RunOutput | None) -> RunOutput:
    """Output that is only for a person. A stream that did not end on the agent's answer is kept as it was printed."""
    output = _as_output(given or "")
    is_whole = output.text and not output.failure
    return replace(output, text=given[-MAX_OUTPUT_BYTES:]) if isinstance(given, str) and not is_whole else output


def _cause(judged: _Judged, branch: str | None) -> str:
    verdict, where = judged.verdict, f"Its work is on the branch {branch}." if branch else "Its run succeeded."
    if verdict.outcome == "success":
        return f"Its work is in pull request #{verdict.pull_request}." if verdict.pull_request else where
    return verdict.cause or next(iter(verdict.problems), f"The run ended as `{verdict.outcome}`, and gave no reason.")


def _identify(
    session: Session,
    project: ProjectRef,
    report: Report,
    task: TaskRow,
    judged: _Judged,
    last_progress: datetime | None,
) -> tuple[str, RunRow | None]:
    """The run's id, and its row if it is known. Without a `run_id`, equal reports are one run until the task moves."""
    if report.run_id:
        key = _digest((project.id, report.run_id))
        known = session.scalar(select(RunRow).filter_by(id=key))
        if known and known.identity != task.identity:
            raise RefusedError(f"The run {report.run_id} was reported for {known.task_id} already.")
        return key, known
    key = _digest(
        (project.id, task.task_id, judged.skill, judged.fingerprint, *([report.claim] if report.claim else []))
    )
    moved_at = None if report.claim else _moved_at(session, project, task, last_progress)
    while known := session.scalar(select(RunRow).filter_by(id=key)):
        if known.identity == task.identity and (moved_at is None or known.reported_at >= moved_at):
            return key, known
        key = _digest(key)
    return key, None


def _moved_at(session: Session, project: ProjectRef, task: TaskRow, last_progress: datetime | None) -> datetime | None:
    last = (select(func.max(moment)) for moment in (ClaimRow.claimed_at, HoldRow.ended_at))
    moments = (session.scalar(query.filter_by(project_id=project.id, identity=task.identity)) for query in last)
    return max(filter(None, (last_progress, *moments)), default=None)


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


def _draw_consequences(
    session: Session, project: Project, task: TaskRow, judged: _Judged, attempt: attempts.Attempt, *, names_claim: bool
) -> None:
    claim = attempt.claim
    if attempt.outcome == "success" and not judged.is_work:
        return  # After a gate the agent goes on to the work, and keeps its claim.
    if judged.concerns_the_task:
        attempts.record(session, project, task, attempt)
    elif claim:
        claim.is_attempt = False
        attempts.withdraw(session, project, [claim.id])
    # A run that was turned away may be anyone's, so only its own word ends a claim.
    if claim and (judged.concerns_the_task or names_claim):
        claims.end(claim, ClaimEnding.REPORTED)
