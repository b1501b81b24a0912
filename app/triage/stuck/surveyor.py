"""The survey of a project in the database: with its claims and runs, and without asking git or the forge twice."""

import threading
import time
from dataclasses import dataclass, field
from datetime import datetime

from app.index.dismissed import read_dismissed
from app.project.handle import Project
from app.snapshot.repo_state import RepoState
from app.triage.stuck.records import Records
from app.triage.stuck.stored_records import read_records
from app.triage.stuck.survey import ForgeAnswer, Survey, ask_forge, survey
from app.work.facts import Facts, gather
from app.work.work import Dismissed

_FORGE_KEPT_SECONDS = 60
_QUICKLY_COMPARED_REFS = 100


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
            records = read_records(session, self._project.id, state.head.settings.skills)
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
        if self._last.facts is None and len(self._project.state.refs) > _QUICKLY_COMPARED_REFS:
            return None
        self._last.is_awaited = False
        return self.survey(may_ask_forge=False)

    def last_progress(self, path: str) -> datetime | None:
        """When that task last moved, if it is under way. A commit that is dated ahead tells nothing."""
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
