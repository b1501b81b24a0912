"""Reading a project's `Records` from the database."""

from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.bulk import batches
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimRow, awaiting_review, live_claims
from app.db.index_rows import TaskRow
from app.model.skills import SkillSet
from app.model.stage import Stage
from app.triage.stuck.records import EndedRun, Records
from app.work.task_facts import ReviewWait
from app.work.verdicts.verdict import SKILLS, does_the_work


def read_records(session: Session, project_id: int, own: SkillSet) -> Records:
    return Records(
        _last_runs(session, project_id, own),
        {task_id: claim.agent for task_id, claim in live_claims(session, project_id).items()},
        _review_waits(session, project_id),
        _claims_ended(session, project_id),
    )


def _review_waits(session: Session, project_id: int) -> dict[str, ReviewWait]:
    holds = awaiting_review(session, project_id)
    claims = select(RunRow.id, ClaimRow.claimed_at).join(ClaimRow, ClaimRow.id == RunRow.claim_id)
    claimed_at: dict[str | None, datetime] = {
        run: at.replace(microsecond=0)
        for runs in batches(hold.run_id for hold in holds.values())
        for run, at in session.execute(claims.where(RunRow.id.in_(runs)))
    }
    return {
        task: ReviewWait(hold.began_at, hold.pull_request, claimed_at.get(hold.run_id)) for task, hold in holds.items()
    }


def _claims_ended(session: Session, project_id: int) -> dict[str, datetime]:
    ends = select(TaskRow.task_id, func.max(func.coalesce(ClaimRow.ended_at, ClaimRow.expires_at)))
    ends = ends.join(ClaimRow, ClaimRow.is_on_task()).group_by(TaskRow.task_id)
    rows = session.execute(ends.where(TaskRow.project_id == project_id, TaskRow.stage == Stage.IN_PROGRESS))
    return {task_id: ended for task_id, ended in rows if ended}


def _last_runs(session: Session, project_id: int, own: SkillSet) -> dict[str, EndedRun]:
    """Each task's last run of a skill that does its work. An inner skill's end says nothing of the outer one."""
    others = [skill for skill in (*own.names, *SKILLS) if not does_the_work(skill, own)]
    ours = select(func.max(RunRow.number)).filter_by(project_id=project_id).where(RunRow.skill.not_in(others))
    latest = ours.group_by(RunRow.identity)
    rows = session.scalars(select(RunRow).join(TaskRow, RunRow.is_on_task()).where(RunRow.number.in_(latest)))
    return {row.task_id: _as_ended(row) for row in rows}


def _as_ended(row: RunRow) -> EndedRun:
    verdict = row.verdict
    cause = verdict["cause"] or next(iter(verdict["problems"]), None)
    return EndedRun(row.reported_at, row.skill, verdict["outcome"], cause, verdict["pull_request"], "its report")
