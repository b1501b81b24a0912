"""The server's view of stuck tasks: the survey, with reported runs, and without asking git twice."""

import threading
import time
from datetime import datetime
from functools import lru_cache

from app.index.project import Project
from app.index.repo_state import RepoState
from app.stuck.facts import Facts, gather
from app.stuck.records import Records, read_records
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
        with self._project.database.reading() as session:
            records = read_records(session, self._project.id, state.head.settings.skills)
        return survey(state, self._gathered(state, records), records, self._asked(state, may_ask=may_ask_forge))

    def last_progress(self, path: str) -> datetime | None:
        """When that task last moved, if it is under way. A commit that is dated ahead tells nothing."""
        task = self.survey(may_ask_forge=False).about(path)
        return task.last_progress if task and task.last_progress < task.now else None

    def forget_forge(self) -> None:
        self._forge = None

    def _gathered(self, state: RepoState, records: Records) -> Facts:
        repository = state.branch.repository
        key = (state.digest, records.in_review, sorted(repository.common_dir.glob("worktrees/*")))
        with self._lock:
            if self._facts is None or self._facts[0] != key:
                earlier = self._facts[1] if self._facts else None
                facts = gather(repository, state.committed, state.refs, earlier=earlier, in_review=records.in_review)
                self._facts = key, facts
            return self._facts[1]

    def _asked(self, state: RepoState, *, may_ask: bool) -> ForgeAnswer:
        settings, last = state.head.settings, self._forge
        if last and last[0] == settings and (not may_ask or time.monotonic() - last[1] < _FORGE_KEPT_SECONDS):
            return last[2]
        if not may_ask:
            return ForgeAnswer()
        self._forge = settings, time.monotonic(), (answer := ask_forge(state))
        return answer


@lru_cache(maxsize=256)
def board_of(project: Project) -> StuckBoard:
    return StuckBoard(project)
