"""Bringing a project's rows up to date, reading and checking only what has changed."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from app.db.bulk import batches, spooled
from app.db.database import Database
from app.db.index_rows import BlockerRow, ProjectRow, TaskRow
from app.eligibility.assessment import load_assessment
from app.eligibility.situation import Situation
from app.index.dismissed import digest_of, read_dismissed
from app.index.plan import CheckedTask, Plan, Progress, Standing, StandingColumns, StoredTask, fill_plan
from app.index.publishing import Publisher
from app.index.stages import Part
from app.settings import Settings
from app.snapshot.recording import Lookups
from app.snapshot.repo_state import RepoState, checks_version
from app.work.work import Work

_ENOUGH_TO_MISLEAD_THE_PLANNER = 500


class _Position(NamedTuple):
    """How far an index has come. If the stored one is not ours, another process has written since."""

    state: str
    dismissed: str
    unchecked: int

    @classmethod
    def of(cls, project: ProjectRow) -> "_Position":
        return cls(project.state, project.dismissed, project.unchecked_count)


def _describes(project: ProjectRow, state: RepoState, situation: Situation) -> bool:
    return (project.state, project.dismissed) == (state.digest, digest_of(situation.dismissed))


class Indexer:
    """Keeps one project's rows up to date. The caller holds the project's index lock."""

    def __init__(self, database: Database, project_id: int) -> None:
        self._database = database
        self._project_id = project_id
        self.plan: Plan | None = None
        """The last one that this process carried out."""
        self._asked = Lookups()
        self.is_building = False

    @property
    def published_state(self) -> str | None:
        return self.plan.state.digest if self.plan else None

    def _plan_behind(self, project: ProjectRow) -> Plan | None:
        """Our last plan, unless another process has written since."""
        plan = self.plan
        ours = plan and _Position(plan.state.digest, digest_of(plan.situation.dismissed), len(plan.waiting))
        return plan if _Position.of(project) == ours else None

    def mark_outdated(self, settings: Settings, *, everything: bool = False) -> ProjectRow:
        """Mark every row to be checked again if other code or settings made it. It can be read until then."""
        with self._database.reading() as session:
            project = session.get_one(ProjectRow, self._project_id)
        if everything or project.checks_version != checks_version(settings):
            with self._database.writing() as session:
                Publisher(session, self._project_id).outdate(checks_version(settings))
                project = session.get_one(ProjectRow, self._project_id)
        self.is_building = project.current_part < Part.ALL
        return project

    def update(self, state: RepoState, work: Work, progress: Progress = iter) -> list[str]:
        """Index what has changed, and give the paths that were checked."""
        project = self.mark_outdated(state.head.settings)
        last, situation = self._plan_behind(project), self._situation(state, work)
        if _describes(project, state, situation) and project.problem is None and (last or not self.is_building):
            return []
        stored = last.stored if last else self._read_stored()
        plan = Plan(state, situation, Part(project.usable_part), Part(project.current_part))
        fill_plan(plan, stored, last.situation if last else None, self._asked)
        # SQLite has one writer at a time, so every task is checked before the transaction begins.
        with spooled(plan.check(plan.outdated, progress)) as tasks, self._database.writing() as session:
            publish = Publisher(session, self._project_id)
            publish.remove_tasks(sorted(stored.keys() - state.saved.task_paths))
            publish.standings(plan.new_standings)
            for batch in batches(tasks):
                self._store(publish, plan, batch, stored)
            publish.backlog(state)
            publish.make_searchable()
            publish.project(state)
            publish.progress(plan)
            publish.decisions(state)
        self._adopt(plan, has_many_new_rows=len(plan.outdated) > _ENOUGH_TO_MISLEAD_THE_PLANNER)
        return plan.outdated

    def add(self, plan: Plan, tasks: Sequence[CheckedTask]) -> bool:
        """Store one batch of a stage, or give False if the index has moved on since the stage began."""
        with self._database.writing() as session:
            if self._plan_behind(session.get_one(ProjectRow, self._project_id)) is not plan:
                return False
            self.plan, part_before = None, plan.current_part  # If the transaction fails, the plan is ahead of the rows.
            publish = Publisher(session, self._project_id)
            self._store(publish, plan, tasks, plan.stored)
            plan.advance()
            publish.progress(plan)
            publish.decisions(plan.state)
            publish.make_searchable()
        self._adopt(plan, has_many_new_rows=plan.current_part > part_before)
        return True

    def resume(self, state: RepoState, work: Work) -> None:
        """If the rows are already right for that state, carry on as if this process had made them."""
        with self._database.reading() as session:
            project = session.get_one(ProjectRow, self._project_id)
        situation = self._situation(state, work)
        if (
            _describes(project, state, situation)
            and project.current_part == Part.ALL
            and not self._plan_behind(project)
        ):
            self.plan = Plan(state, situation, Part.ALL, Part.ALL, self._read_stored())

    def _situation(self, state: RepoState, work: Work) -> Situation:
        with self._database.reading() as session:
            return Situation.of(state, work, dismissed=read_dismissed(session, self._project_id, work))

    def _store(self, publish: Publisher, plan: Plan, tasks: Sequence[CheckedTask], old: dict[str, StoredTask]) -> None:
        paths = [task.values["path"] for task in tasks]
        # A text's row is otherwise kept while its blob is the same, but other code may read the same text differently.
        publish.remove_tasks([path for path in paths if path in old and not old[path].answers])
        publish.tasks(tasks)
        for path, task in zip(paths, tasks, strict=True):
            plan.stored[path] = StoredTask.of(task)
            plan.waiting.pop(path, None)
            self._asked.add(plan.stored[path].lookups)

    def _adopt(self, plan: Plan, *, has_many_new_rows: bool) -> None:
        self.plan, self.is_building = plan, bool(plan.waiting)
        plan.state.branch.repository.cache.save()
        if has_many_new_rows:
            self._database.refresh_statistics()

    def _read_stored(self) -> dict[str, StoredTask]:
        ours = TaskRow.project_id == self._project_id
        checked = (TaskRow.blob, TaskRow.is_uncommitted, TaskRow.lookups, TaskRow.answers, TaskRow.assessment)
        query = select(TaskRow.path, *checked, *(getattr(TaskRow, name) for name in StandingColumns._fields))
        causes = select(TaskRow.path, BlockerRow.cause, BlockerRow.until).join(BlockerRow)
        stored, blockers, self.plan, self._asked = {}, defaultdict(set), None, Lookups()
        with self._database.reading() as session:
            for path, cause, until in session.execute(causes.where(ours)):
                blockers[path].add((sys.intern(cause), until))
            for path, blob, is_uncommitted, asked, answers, assessed, *columns in session.execute(query.where(ours)):
                lookups = tuple(map(sys.intern, asked)) if answers else ()
                assessment = load_assessment(assessed) if answers else None
                standing = Standing(StandingColumns(*columns), frozenset(blockers.pop(path, ())))
                stored[path] = StoredTask(blob, is_uncommitted, lookups, answers, assessment, standing)
                self._asked.add(lookups)
        return stored
