"""Handing tasks out, each with a briefing.

Claims that arrive together share one look at the branch, and a transaction for each filter.
"""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, false, select
from sqlalchemy.orm import Session

from app.agents import attempts, claims, drafts, pauses
from app.agents.batching import Batcher
from app.agents.events import Alert, add_event, raise_alerts, transaction
from app.agents.results import CitedFileCommit, Claim, ClaimedTask
from app.agents.tip import catch_up_with_tip
from app.checks.context import CheckContext
from app.checks.report import FindingJson
from app.db.base import now
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import AgentRow, ClaimRow, EventKind
from app.db.index_rows import ProjectRef, TaskRow
from app.eligibility.filters import UNFILTERED, TaskFilter
from app.errors import RefusedError, TaskmendError
from app.index.stages import Part, require
from app.project.handle import Project
from app.tasks import pool
from app.tasks.listing import passes
from app.tasks.surroundings import commits_since_verified, surroundings_of

POOL_IS_DRY = Alert("", "The pool is dry: no task can start now.", "triage")
_MOST_COMMITS = 30


class Request(NamedTuple):
    agent: str
    claimed_by: str | None
    task: str | None
    """As the agent named it. None asks for the best."""
    seconds: int
    night: str | None = None
    define: bool = False
    """It asks for a task to rewrite, and not for one to do."""
    task_filter: TaskFilter = UNFILTERED


class NothingToClaimError(RefusedError):
    title = "There is no task to claim"


class AgentPausedError(NothingToClaimError):
    title = "The agent is paused"


class Grant(NamedTuple):
    claim: ClaimRow
    task: TaskRow
    failures: list[str]
    """Why the attempts just before this one failed."""
    earlier_branch: str | None


class Answer(NamedTuple):
    grant: Grant | None
    """None if that task cannot start, or if none can."""
    fetch_error: str | None
    pause: AgentPausedError | None = None


def hand_out(project: Project, request: Request) -> Answer:
    """Give the agent a claim on a task. Raises if the agent is paused."""
    answer = project.shared(_batcher)(request)
    if answer.pause:
        raise answer.pause
    return answer


def _batcher(project: Project) -> Batcher[Request, Answer]:
    return Batcher(partial(_hand_out_all, project))


def _hand_out_all(project: Project, requests: Sequence[Request]) -> list[Answer]:
    fetch_error = catch_up_with_tip(project)
    project.state.head.settings.require_sound()
    answers: dict[int, Answer] = {}
    for task_filter in dict.fromkeys(each.task_filter for each in requests):
        alike = {place: each for place, each in enumerate(requests) if each.task_filter == task_filter}
        answers.update(zip(alike, _hand_out_among(project, task_filter, [*alike.values()], fetch_error), strict=True))
    return [answers[place] for place in range(len(requests))]


def _hand_out_among(
    project: Project, task_filter: TaskFilter, requests: Sequence[Request], fetch_error: str | None
) -> list[Answer]:
    try:
        among = passes(task_filter, project)
    except TaskmendError:  # A bad parent must not fail the others in the batch. Its own caller finds out why.
        among = false()
    paths = {request.task: _path_of(project, request.task) for request in requests if request.task}
    named, wanted = list(paths.values()), sum(not (request.task or request.define) for request in requests)
    if project.state.head.settings.auto_define.enable:
        _mend_first(project, among, named, wanted)
    with transaction(project) as session:
        require(session, project, Part.QUEUE, current=True)
        at = claims.end_expired(session, project)
        agents = [pauses.row_of(session, project, request.agent) for request in requests]
        spare = max((len(agent.failed_on) for agent in agents if agent and wanted), default=0)
        free = pool.choose(session, project, pool.is_startable(project, at) & among, named, wanted + spare)
        answers = []
        for request, agent in zip(requests, agents, strict=True):
            if agent and pauses.paused_until(agent, at):
                answers.append(Answer(None, fetch_error, AgentPausedError(pauses.why_paused(agent))))
                continue
            if request.define:
                task = drafts.next_to_draft(session, project, request.night, at, among)
                answers.append(Answer(_grant(session, project, request, task, at) if task else None, fetch_error))
                continue
            asked_for = (each for each in free if request.task and each.path == paths[request.task])
            task = next(asked_for, None) if request.task else _best_for(agent, free)
            answers.append(Answer(_grant(session, project, request, task, at) if task else None, fetch_error))
            if task:
                free = [each for each in free if each.identity != task.identity]
            elif not request.task and not task_filter:
                raise_alerts(session, project, EventKind.POOL_DRY, [POOL_IS_DRY])
        return answers


def _best_for(agent: AgentRow | None, free: Sequence[TaskRow]) -> TaskRow | None:
    """The best task on which the agent has not just failed, or else the one on which it failed longest ago."""
    places = {identity: place for place, identity in enumerate(agent.failed_on if agent else ())}
    return min(free, key=lambda task: places.get(task.identity, -1), default=None)


def _path_of(project: Project, name: str) -> str:
    """The named task's path. It is empty for a bad name, which must not fail the others in the batch."""
    try:
        return project.state.saved.catalog.find(name).path
    except TaskmendError:
        return ""


def _mend_first(project: Project, among: ColumnElement[bool], named: Sequence[str], wanted: int) -> None:
    """Commit the safe fixes, as far as the policy allows, of the tasks that would be chosen but for their faults."""
    from app.proposals import unattended  # It brings the whole write path, which most claims do not need.

    is_mendable = (TaskRow.verdict == "mechanical") & (TaskRow.attention == "queue")
    while True:
        # In the same state of the repository, the policy would refuse the same fixes at every claim.
        tried: set[str] = project.remembered("fixes tried before a claim", project.state.digest, set)
        could_be_freed = pool.is_freed_by_mending(project, now()) & is_mendable & TaskRow.path.not_in(tried)
        candidates = pool.is_startable(project, now()) | could_be_freed
        with project.database.reading() as session:
            chosen = pool.choose(session, project, candidates & among, named, wanted)
        faulty = [row.path for row in chosen if row.verdict != "ready"]
        if not faulty or unattended.policy_obstacle(project):
            return
        for path in faulty:
            tried.add(path)
            unattended.try_fix(project, path)


def _grant(session: Session, project: ProjectRef, request: Request, task: TaskRow, at: datetime) -> Grant:
    claim = ClaimRow(
        id=secrets.token_hex(10),
        project_id=project.id,
        identity=task.identity,
        task_id=task.task_id,
        claimed_as=task.task_id,
        blob=task.blob,
        agent=request.agent,
        claimed_by=request.claimed_by,
        claimed_at=at,
        seconds=request.seconds,
        expires_at=at + timedelta(seconds=request.seconds),
        night=request.night,
        is_for_draft=request.define,
    )
    if request.night and not request.define:
        # A subtask keeps its dot, or the branch would be taken for its parent's.
        name = re.sub(r"(?:(?!(?<=[0-9])\.[0-9])[^A-Za-z0-9])+", "-", task.task_id[:60])
        claim.branch = f"taskmend-run/{name}/{claim.id[:8]}"
    session.add(claim)
    add_event(session, project, EventKind.CLAIMED, task.task_id, f"{claim.agent} claimed {task.task_id}.", claim.agent)
    left_work = select(RunRow.branch).filter_by(project_id=project.id, identity=task.identity)
    earlier_branch = session.scalar(left_work.where(RunRow.branch.is_not(None)).order_by(RunRow.number.desc()).limit(1))
    return Grant(claim, task, [each.cause for each in attempts.failures(session, task)], earlier_branch)


def briefing(project: Project, grant: Grant, fetch_error: str | None) -> ClaimedTask:
    """The claim with its task. The text is read by its blob, so it is the one that was checked."""
    row, state = grant.task, project.state
    snapshot, findings = state.committed, row.findings
    task = snapshot.format.read_task(row.path, snapshot.read(row.blob))
    touches = commits_since_verified(CheckContext(task, snapshot), snapshot)
    return ClaimedTask(
        **dict(Claim.of(grant.claim)),
        path=row.path,
        basename=row.basename,
        title=row.title,
        blob=row.blob,
        target=state.head.name,
        commit=state.head.commit,
        text=task.raw.decode(errors="replace"),
        notes=[_in_full(each) if grant.claim.is_for_draft else each["message"] for each in findings],
        commits=[
            CitedFileCommit(commit=commit.id, at=commit.moment, subject=commit.subject, paths=paths)
            for commit, paths in touches[:_MOST_COMMITS]
        ],
        more_commits=len(touches[_MOST_COMMITS:]),
        **surroundings_of(task.card, project.index.work_in(project.state)),
        failures=grant.failures,
        branch=grant.claim.branch,
        earlier_branch=grant.earlier_branch,
        fetch_error=fetch_error,
    )


def _in_full(finding: FindingJson) -> str:
    evidence = f" Evidence: {'; '.join(finding['evidence'])}." if finding["evidence"] else ""
    return f"Line {finding['line']}: {finding['message']}{evidence}"
