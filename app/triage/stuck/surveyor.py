"""The survey of a project in the database: with its claims and runs, and without asking git or the forge twice."""

import threading
import time
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.bulk import batches
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimRow, awaiting_review, live_claims
from app.db.index_rows import TaskRow
from app.index.dismissed import read_dismissed
from app.model.skills import SkillSet
from app.model.stage import Stage
from app.project.handle import Project
from app.snapshot.repo_state import RepoState
from app.triage.stuck.reasons import EndedRun
from app.triage.stuck.survey import ForgeAnswer, Records, Survey, ask_forge, survey
from app.work.facts import Facts, gather
from app.work.task_facts import ReviewWait
from app.work.verdicts.verdict import SKILLS, does_the_work
from app.work.work import Dismissed

_FORGE_KEPT_SECONDS = 60
QUICKLY_COMPARED_REFS = 100


@dataclass
class _LastAnswers:
    """What git and the forge last said of one project, each with what it was worked out from."""

    facts: tuple[object, Facts] | None = None
    forge: tuple[object, float, ForgeAnswer] | None = None
    stuck_count: int = 0
    is_awaited: bool = False
    """Whether a page was shown without a survey, and must look again once there is one."""
    gathering: threading.Lock = field(default_factory=threading.Lock)

    @staticmethod
    def of(_project: Project) -> "_LastAnswers":
        return _LastAnswers()


class Surveyor:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._last = project.shared(_LastAnswers.of)

    def survey(self, *, may_ask_forge: bool = True) -> Survey:
        """Survey the stuck tasks. The home page does not wait for the forge, and uses its last answer."""
        state = self._project.state
        with self._project.session() as session:
            records = _read_records(session, self._project.id, state.head.settings.skills)
            dismissed = read_dismissed(session, self._project.id, self._project.index.work_in(state))
        facts = self._facts(state, records, dismissed)
        found = survey(state, facts, records, self._forge_answer(state, may_ask=may_ask_forge))
        self._last.stuck_count = len(found.stuck)
        return found

    @property
    def last_stuck_count(self) -> int:
        """The number of stuck tasks in the latest survey. It makes no survey, as a server does so in the background."""
        return self._last.stuck_count

    def survey_if_quick(self) -> Survey | None:
        """The survey, or None while a first one of many branches, which takes seconds, is left to the background."""
        self._last.is_awaited = True  # Before the look, so that a survey which ends just now cannot miss it.
        if self._last.facts is None and len(self._project.state.refs) > QUICKLY_COMPARED_REFS:
            return None
        self._last.is_awaited = False
        return self.survey(may_ask_forge=False)

    def last_progress(self, path: str) -> datetime | None:
        """When that task last moved. None if it is not under way, or if that time is in the future."""
        task = self.survey(may_ask_forge=False).about(path)
        return task.last_progress if task and task.last_progress < task.now else None

    def forget_forge(self) -> None:
        self._last.forge = None

    def _facts(self, state: RepoState, records: Records, dismissed: Dismissed) -> Facts:
        repository, last = state.branch.repository, self._last
        key = (state.digest, records.review_waits, dismissed, sorted(repository.common_dir.glob("worktrees/*")))
        with last.gathering:
            if last.facts is None or last.facts[0] != key:
                earlier = last.facts[1] if last.facts else None
                facts = gather(
                    self._project.index.work_in(state),
                    earlier=earlier,
                    in_review=records.review_waits,
                    dismissed=dismissed,
                )
                last.facts = key, facts
                if last.is_awaited:
                    last.is_awaited = False
                    with self._project.database.writing() as session:
                        self._project.touch(session)
            return last.facts[1]

    def _forge_answer(self, state: RepoState, *, may_ask: bool) -> ForgeAnswer:
        settings, last = state.head.settings, self._last.forge
        if last and last[0] == settings and (not may_ask or time.monotonic() - last[1] < _FORGE_KEPT_SECONDS):
            return last[2]
        if not may_ask:
            return ForgeAnswer()
        self._last.forge = settings, time.monotonic(), (answer := ask_forge(state))
        return answer


def _read_records(session: Session, project_id: int, own: SkillSet) -> Records:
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
