"""Handing tasks out. Claims that arrive together share one look at the branch and one transaction."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import lru_cache, partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.agents import claims
from app.agents.batching import Batcher
from app.agents.events import alerts
from app.agents.events.log import EventKind, add_event, transaction
from app.agents.tip import catch_up_with_tip
from app.db.base import now
from app.db.dispatch_rows import AttemptRow, ClaimRow
from app.db.index_rows import TaskRow
from app.errors import TaskmendError
from app.index.project_view import ProjectRef, ProjectView
from app.index.stages import Part, require
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals import unattended
from app.tasks import pool

POOL_IS_DRY = alerts.Alert("", "The pool is dry: no task can start now.", "triage")


class Request(NamedTuple):
    agent: str
    claimed_by: str | None
    task: str | None
    """As the agent named it. None asks for the best."""
    seconds: int


class Grant(NamedTuple):
    claim: ClaimRow
    task: TaskRow
    failures: list[str]
    """Why the attempts just before this one failed."""


def hand_out(project: Project, request: Request) -> Grant | None:
    """None if that task cannot start, or if none can."""
    return _batcher_of(project)(request)


@lru_cache(maxsize=256)
def _batcher_of(project: Project) -> Batcher[Request, Grant | None]:
    return Batcher(partial(_hand_out_all, project))


def _hand_out_all(project: Project, requests: Sequence[Request]) -> list[Grant | None]:
    catch_up_with_tip(project)
    paths = {request.task: _path_of(project, request.task) for request in requests if request.task}
    named, wanted = list(paths.values()), sum(not request.task for request in requests)
    if project.state.head.settings.auto_define.enable:
        _mend_first(project, named, wanted)
    with transaction(project) as session:
        require(session, project, Part.QUEUE, current=True)
        at = claims.settle(session, project)
        free = {task.path: task for task in _choose(session, pool.is_startable(project, at), named, wanted)}
        failures = _failures(session, project, [task.task_id for task in free.values()])
        grants: list[Grant | None] = []
        for request in requests:
            task = free.pop(paths[request.task] if request.task else next(iter(free), ""), None)
            claim = _claim(session, project, request, task, at) if task else None
            grants.append(Grant(claim, task, failures[task.task_id]) if claim and task else None)
            if task is None and not request.task:
                alerts.raise_alerts(session, project, EventKind.POOL_DRY, [POOL_IS_DRY])
        return grants


def _path_of(project: ProjectView, name: str) -> str:
    """Empty for a bad name, which must not fail the others in the batch. Its own caller finds out why."""
    try:
        return project.state.saved.catalog.find(name).path
    except TaskmendError:
        return ""


def _choose(session: Session, among: ColumnElement[bool], named: Sequence[str], wanted: int) -> list[TaskRow]:
    """Those that were named, and as many of the best others as are wanted. Best first."""
    ids = select(TaskRow.id).where(among)  # Ids alone, as sorting whole rows would read every task's findings.
    asked_for = session.scalars(ids.where(TaskRow.path.in_(named))).all() if named else []
    others = ids.where(TaskRow.path.not_in(named)).order_by(*pool.BEST_FIRST).limit(wanted)
    chosen = [*asked_for, *(session.scalars(others) if wanted else [])]
    return list(session.scalars(select(TaskRow).where(TaskRow.id.in_(chosen)).order_by(*pool.BEST_FIRST)))


def _mend_first(project: Project, named: Sequence[str], wanted: int) -> None:
    """Commit the safe fixes, as far as the policy allows, of the tasks that would be chosen but for their faults."""
    is_sound = (TaskRow.verdict == "ready") & (TaskRow.stage == Stage.READY)
    is_mendable = (TaskRow.verdict == "mechanical") & (TaskRow.attention == "queue")
    while True:
        tried = _tried_at(project, project.state.digest)
        candidates = pool.is_free(project, now()) & (is_sound | (is_mendable & TaskRow.path.not_in(tried)))
        with project.database.reading() as session:
            faulty = [row.path for row in _choose(session, candidates, named, wanted) if row.verdict != "ready"]
        if not faulty or unattended.policy_obstacle(project):
            return
        for path in faulty:
            tried.add(path)
            unattended.attempt(project, path)


@lru_cache(maxsize=16)
def _tried_at(_project: Project, _state_digest: str) -> set[str]:
    """What the policy has refused in this state of the repository, it would refuse at each claim."""
    return set()


def _failures(session: Session, project: ProjectRef, task_ids: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {task_id: [] for task_id in task_ids}
    streaks = select(AttemptRow.task_id, AttemptRow.cause).filter_by(project_id=project.id, is_in_streak=True)
    for task_id, cause in session.execute(streaks.where(AttemptRow.task_id.in_(task_ids)).order_by(AttemptRow.id)):
        found[task_id].append(cause)
    return found


def _claim(session: Session, project: ProjectRef, request: Request, task: TaskRow, at: datetime) -> ClaimRow:
    claim = ClaimRow(
        id=secrets.token_hex(10),
        project_id=project.id,
        task_id=task.task_id,
        agent=request.agent,
        claimed_by=request.claimed_by,
        claimed_at=at,
        seconds=request.seconds,
        expires_at=at + timedelta(seconds=request.seconds),
    )
    session.add(claim)
    add_event(session, project, EventKind.CLAIMED, task.task_id, f"{claim.agent} claimed {task.task_id}.", claim.agent)
    return claim
