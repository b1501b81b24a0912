"""Bringing a project's rows up to date, reading and checking only what has changed."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.bulk import spooled
from app.db.database import Database
from app.db.index_rows import ProjectRow, TaskRow
from app.index import memory
from app.index.publishing import Publisher
from app.index.recording import Answers, Questions, changed_answers
from app.index.repo_state import RepoState
from app.index.rows import CheckedTask, checked_tasks, dependency_counts
from app.index.snapshot import Snapshot

Progress = Callable[[Sequence[str]], Iterable[str]]
"""Wraps the paths that are to be checked, perhaps to show a bar."""

_ENOUGH_TO_MISLEAD_THE_PLANNER = 500


class Known(NamedTuple):
    """What we remember of a task's row, to tell whether it is still right."""

    blob: str
    is_uncommitted: bool
    questions: tuple[str, ...]
    answers: str
    waits_on: int
    holds_up: int


@dataclass
class _Plan:
    outdated: list[str] = field(default_factory=list)
    recounted: dict[str, dict[str, int]] = field(default_factory=dict)
    known: dict[str, Known] = field(default_factory=dict)


class Indexer:
    def __init__(self, database: Database, project_id: int) -> None:
        self._database = database
        self._project_id = project_id
        self._known: dict[str, Known] = {}
        self._asked = Questions()
        self._indexed: Snapshot | None = None
        """What `_known` was last checked against, if this process did it."""
        self.state: str | None = None
        """The state that this process last published."""

    def index(self, state: RepoState, progress: Progress = iter, *, from_nothing: bool = False) -> list[str]:
        """Gives the paths that it checked. The caller holds the project's index lock."""
        with self._database.reading() as session:
            project = session.get_one(ProjectRow, self._project_id)
            from_nothing = from_nothing or project.checks_version != state.checks_version
            if project.state == state.digest and project.problem is None and not from_nothing:
                return []
            if not from_nothing and project.state != self.state:  # First time, or another process has indexed since.
                self._recall_questions(session)
            is_unused = session.scalar(select(ProjectRow.id).where(ProjectRow.commit.is_not(None)).limit(1)) is None
        answers = {snapshot: Answers(snapshot) for snapshot in (state.committed, state.saved)}
        plan = _Plan(list(state.saved.task_paths)) if from_nothing else self._plan(state, answers)
        checked = _check(plan, state, answers, progress)
        # SQLite has one writer at a time, so only a database's very first index checks while it writes.
        with nullcontext(checked) if is_unused else spooled(checked) as tasks:
            self._publish(state, plan, tasks, from_nothing=from_nothing)
        if len(plan.outdated) > _ENOUGH_TO_MISLEAD_THE_PLANNER:
            self._database.refresh_statistics()
        for path in plan.outdated:
            self._asked.add(plan.known[path].questions)
        self._known, self._indexed, self.state = plan.known, state.committed, state.digest
        return plan.outdated

    def resume(self, state: RepoState) -> None:
        """If the rows are already right for that state, carry on as if this process had made them."""
        with self._database.reading() as session:
            if self.state != state.digest == session.get_one(ProjectRow, self._project_id).state:
                self._recall_questions(session)
                self._indexed, self.state = state.committed, state.digest

    def _publish(self, state: RepoState, plan: _Plan, tasks: Iterable[CheckedTask], *, from_nothing: bool) -> None:
        history = state.committed.history
        added = history.since(self._indexed.history) if self._indexed and not from_nothing else None
        with self._database.writing() as session:
            publish = Publisher(session, self._project_id)
            if from_nothing:
                publish.clear()
            else:
                publish.remove_tasks(sorted(self._known.keys() - state.saved.task_paths))
            publish.recount(plan.recounted)
            publish.tasks(tasks)
            publish.backlog(state)
            publish.project(state)
            memory.remember(session, self._project_id, history, added)

    def _recall_questions(self, session: Session) -> None:
        columns = select(TaskRow.path, *(getattr(TaskRow, name) for name in Known._fields))
        self._known, self._indexed, self.state = {}, None, None
        for path, *values in session.execute(columns.filter_by(project_id=self._project_id)):
            known = Known(*values)
            self._known[path] = known._replace(questions=tuple(map(sys.intern, known.questions)))
            self._asked.add(self._known[path].questions)

    def _plan(self, state: RepoState, answers: dict[Snapshot, Answers]) -> _Plan:
        changed = changed_answers(self._indexed, state.committed, self._asked) if self._indexed else None
        has_same_cards = self._indexed and self._indexed.catalog is state.committed.catalog
        plan = _Plan()

        def is_current(path: str, known: Known) -> bool:
            snapshot, is_uncommitted = state.snapshot_for(path), path in state.uncommitted
            if known.blob != snapshot.tree.files[path].blob or known.is_uncommitted != is_uncommitted:
                return False
            if changed is None or is_uncommitted:
                return answers[snapshot].digest(known.questions) == known.answers
            return changed.isdisjoint(known.questions)

        for path in state.saved.task_paths:
            known = self._known.get(path)
            if not known or not is_current(path, known):
                plan.outdated.append(path)
                continue
            is_settled = has_same_cards and not known.is_uncommitted
            counts = None if is_settled else dependency_counts(state.snapshot_for(path), path)
            if counts and counts != {"waits_on": known.waits_on, "holds_up": known.holds_up}:
                plan.recounted[path] = counts
                known = known._replace(waits_on=counts["waits_on"], holds_up=counts["holds_up"])
            plan.known[path] = known
        return plan


def _check(
    plan: _Plan, state: RepoState, answers: dict[Snapshot, Answers], progress: Progress
) -> Iterator[CheckedTask]:
    """One task at a time, as all of them would fill memory. Each is added to what the plan knows."""
    committed = [path for path in plan.outdated if path not in state.uncommitted]
    uncommitted = [path for path in plan.outdated if path in state.uncommitted]
    checked = chain(
        checked_tasks(committed, answers[state.committed], state.branch.repository, is_uncommitted=False),
        checked_tasks(uncommitted, answers[state.saved], state.branch.repository, is_uncommitted=True),
    )
    for path, task in zip(progress(committed + uncommitted), checked, strict=True):
        plan.known[path] = Known(*(task.values[name] for name in Known._fields))
        yield task
