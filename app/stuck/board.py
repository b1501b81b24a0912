"""The server's view of stuck tasks: the survey, with reported runs, and without asking git twice."""

import threading
import time
from datetime import datetime
from functools import lru_cache

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.decision_rows import RunRow
from app.index.project import Project
from app.index.repo_state import RepoState
from app.model.skills import SkillSet
from app.runs.verdict import SKILLS, does_the_work
from app.stuck.facts import Facts, gather
from app.stuck.records import EndedRun, Records
from app.stuck.survey import ForgeAnswer, Survey, ask_forge, survey

_FORGE_KEPT_SECONDS = 60


class StuckBoard:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._lock = threading.Lock()
        self._facts: tuple[object, Facts] | None = None
        self._forge: tuple[object, float, ForgeAnswer] | None = None

    def survey(self, *, may_ask_forge: bool = True) -> Survey:
        """The home page does not wait for the forge; it makes do with the last answer."""
        state = self._project.state
        records = self._records(state)
        return survey(state, self._gathered(state, records), records, self._asked(state, may_ask=may_ask_forge))

    def last_progress(self, path: str) -> datetime | None:
        """When that task last moved, if it is under way. A commit that is dated ahead tells nothing."""
        task = self.survey(may_ask_forge=False).about(path)
        return task.last_progress if task and task.last_progress < task.now else None

    def forget_forge(self) -> None:
        self._forge = None

    def _gathered(self, state: RepoState, records: Records) -> Facts:
        key = (state.digest, records.in_review, sorted(state.branch.repository.common_dir.glob("worktrees/*")))
        with self._lock:
            if self._facts is None or self._facts[0] != key:
                earlier = self._facts[1] if self._facts else None
                self._facts = (
                    key,
                    gather(
                        state.branch.repository,
                        state.committed,
                        state.refs,
                        earlier=earlier,
                        in_review=records.in_review,
                    ),
                )
            return self._facts[1]

    def _asked(self, state: RepoState, *, may_ask: bool) -> ForgeAnswer:
        settings, last = state.head.settings, self._forge
        if last and last[0] == settings and (not may_ask or time.monotonic() - last[1] < _FORGE_KEPT_SECONDS):
            return last[2]
        if not may_ask:
            return ForgeAnswer()
        self._forge = settings, time.monotonic(), (answer := ask_forge(state))
        return answer

    def _records(self, state: RepoState) -> Records:
        project_id = self._project.id
        with self._project.database.reading() as session:
            return Records(_last_runs(session, project_id, state.head.settings.skills))


def _last_runs(session: Session, project_id: int, own: SkillSet) -> dict[str, EndedRun]:
    """Of the skills that do a task's work. An inner skill's run ending says nothing of the outer one."""
    others = [skill for skill in (*own.names, *SKILLS) if not does_the_work(skill, own)]
    ours = select(func.max(RunRow.number)).filter_by(project_id=project_id).where(RunRow.skill.not_in(others))
    rows = session.scalars(select(RunRow).where(RunRow.number.in_(ours.group_by(RunRow.task_id))))
    return {row.task_id: _as_ended(row) for row in rows}


def _as_ended(row: RunRow) -> EndedRun:
    verdict = row.verdict
    cause = verdict["cause"] or next(iter(verdict["problems"]), None)
    return EndedRun(row.reported_at, row.skill, verdict["outcome"], cause, verdict["pull_request"], "its report")


@lru_cache(maxsize=256)
def board_of(project: Project) -> StuckBoard:
    return StuckBoard(project)
