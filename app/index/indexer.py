"""Bringing a project's rows up to date, reading and checking only what has changed."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app import trailers
from app.db.bulk import batches, insert_all, insert_for_ids
from app.db.database import Database
from app.db.index_rows import BacklogRow, LeaseRow, ProjectRow, SafeFixRow, StayRow, TaskRow
from app.documents.task import TaskCard
from app.index.observation import Observation
from app.index.recording import Answers, changed_answers
from app.index.rows import CheckedTask, backlog_values, checked_task
from app.index.snapshot import Snapshot
from app.index.texts import publish_texts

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
class _Update:
    checked: list[CheckedTask] = field(default_factory=list)
    recounted: dict[str, dict[str, int]] = field(default_factory=dict)
    known: dict[str, Known] = field(default_factory=dict)


class Indexer:
    def __init__(self, database: Database, project_id: int) -> None:
        self._database = database
        self._project_id = project_id
        self._known: dict[str, Known] = {}
        self._indexed: Snapshot | None = None
        """What `_known` was last checked against, if this process did it."""
        self.state: str | None = None
        """The state that this process last published."""

    def index(self, seen: Observation, progress: Progress = iter, *, from_nothing: bool = False) -> list[str]:
        """Gives the paths that it checked. The caller holds the project's index lock."""
        with self._database.reading() as session:
            project = session.get_one(ProjectRow, self._project_id)
            from_nothing = from_nothing or project.checks_version != seen.checks_version
            if project.state == seen.state and project.problem is None and not from_nothing:
                if not seen.branch.cards:
                    self._recall_cards(session, seen)
                return []
            if from_nothing:
                self._known, self._indexed = {}, None
            elif project.state != self.state:  # First time, or another process has indexed since.
                self._recall_cards(session, seen)
                self._recall_questions(session)
        changes = self._check(seen, progress)
        with self._database.writing() as session:
            self._publish_tasks(session, changes)
            self._publish_backlog(session, seen, from_nothing=from_nothing)
            texts = {task.values["path"]: task.text for task in changes.checked}
            publish_texts(session, self._project_id, seen.saved, texts, from_nothing=from_nothing)
            self._publish_project(session, seen)
        if len(changes.checked) > _ENOUGH_TO_MISLEAD_THE_PLANNER:
            self._database.refresh_statistics()
        self._known, self._indexed, self.state = changes.known, seen.committed, seen.state
        return [task.values["path"] for task in changes.checked]

    def _recall_cards(self, session: Session, seen: Observation) -> None:
        columns = select(TaskRow.path, TaskRow.blob, TaskRow.card).filter_by(project_id=self._project_id)
        for path, blob, card in session.execute(columns):
            fields: list[Any] = [tuple(value) if isinstance(value, list) else value for value in card]
            seen.branch.cards[path, blob] = TaskCard(*fields)

    def _recall_questions(self, session: Session) -> None:
        columns = select(TaskRow.path, *(getattr(TaskRow, name) for name in Known._fields))
        self._known, self._indexed = {}, None
        for path, *values in session.execute(columns.filter_by(project_id=self._project_id)):
            known = Known(*values)
            self._known[path] = known._replace(questions=tuple(map(sys.intern, known.questions)))

    def _check(self, seen: Observation, progress: Progress) -> _Update:
        answers = {snapshot: Answers(snapshot) for snapshot in (seen.committed, seen.saved)}
        asked = set().union(*(known.questions for known in self._known.values()))
        changed = changed_answers(self._indexed, seen.committed, asked) if self._indexed else None
        has_same_cards = self._indexed and self._indexed.catalog is seen.committed.catalog
        changes = _Update()
        outdated = []

        def is_current(path: str, known: Known) -> bool:
            snapshot, is_uncommitted = seen.snapshot_for(path), path in seen.uncommitted
            if known.blob != snapshot.tree.files[path].blob or known.is_uncommitted != is_uncommitted:
                return False
            if changed is None or is_uncommitted:
                return answers[snapshot].digest(known.questions) == known.answers
            return changed.isdisjoint(known.questions)

        for path in seen.saved.task_paths:
            known = self._known.get(path)
            if not known or not is_current(path, known):
                outdated.append(path)
                continue
            counts = None if has_same_cards and not known.is_uncommitted else _counts(seen, path)
            if counts and counts != {"waits_on": known.waits_on, "holds_up": known.holds_up}:
                changes.recounted[path] = counts
                known = known._replace(waits_on=counts["waits_on"], holds_up=counts["holds_up"])
            changes.known[path] = known
        for path in progress(outdated):
            snapshot = seen.snapshot_for(path)
            task = checked_task(
                snapshot.task(path), snapshot, answers[snapshot], is_uncommitted=path in seen.uncommitted
            )
            task.values |= _counts(seen, path)
            task.values["questions"] = tuple(map(sys.intern, task.values["questions"]))
            changes.checked.append(task)
            changes.known[path] = Known(*(task.values[name] for name in Known._fields))
        return changes

    def _publish_tasks(self, session: Session, changes: _Update) -> None:
        ours = TaskRow.project_id == self._project_id
        if self._known:
            rewritten = [task.values["path"] for task in changes.checked]
            for paths in batches([*(self._known.keys() - changes.known.keys()), *rewritten]):
                session.execute(delete(TaskRow).where(ours, TaskRow.path.in_(paths)))
        else:
            session.execute(delete(TaskRow).where(ours))
        for tasks in batches(changes.checked):
            values = [{**task.values, "project_id": self._project_id} for task in tasks]
            ids = insert_for_ids(session, TaskRow, values)
            fixes = [{"task": ids[t.values["path"]], "fingerprint": each} for t in tasks for each in t.fingerprints]
            stays = [{"task": ids[task.values["path"]], **stay} for task in tasks for stay in task.stays]
            insert_all(session, SafeFixRow, fixes)
            insert_all(session, StayRow, stays)
        for path, counts in changes.recounted.items():
            session.execute(update(TaskRow).where(ours, TaskRow.path == path).values(counts))

    def _publish_backlog(self, session: Session, seen: Observation, *, from_nothing: bool) -> None:
        files = seen.saved.tree.files
        wanted = {path: (files[path].blob, path in seen.uncommitted) for path in seen.saved.backlog_paths}
        columns = select(BacklogRow.id, BacklogRow.path, BacklogRow.blob, BacklogRow.is_uncommitted)
        outdated = []
        for row_id, path, *stamp in session.execute(columns.filter_by(project_id=self._project_id)):
            if not from_nothing and wanted.get(path) == tuple(stamp):
                del wanted[path]
            else:
                outdated.append(row_id)
        for ids in batches(outdated):
            session.execute(delete(BacklogRow).where(BacklogRow.id.in_(ids)))
        for path, (_, is_uncommitted) in wanted.items():
            values = backlog_values(path, seen.saved, is_uncommitted=is_uncommitted)
            session.add(BacklogRow(project_id=self._project_id, **values))

    def _publish_project(self, session: Session, seen: Observation) -> None:
        session.execute(delete(LeaseRow).filter_by(project_id=self._project_id))
        leases = (
            {"ref": each.ref, "task_id": each.task, "phase": each.phase, "expires_at": each.expires_at}
            for each in seen.leases
        )
        insert_all(session, LeaseRow, [{**lease, "project_id": self._project_id} for lease in leases])
        log = seen.committed.history.log
        session.execute(
            update(ProjectRow)
            .filter_by(id=self._project_id)
            .values(
                branch=seen.head.name,
                commit=seen.head.commit,
                state=seen.state,
                checks_version=seen.checks_version,
                revision=ProjectRow.revision + 1,
                problem=None,
                mistakes=seen.head.settings.mistakes,
                pushes=seen.head.remote is not None,
                has_remote=seen.unpushed is not None,
                unpushed=[c for c in seen.unpushed or () if c in log and log[c][0].trailer(trailers.PROPOSAL)],
            )
        )


def _counts(seen: Observation, path: str) -> dict[str, int]:
    catalog = seen.snapshot_for(path).catalog
    card = catalog.cards[path]
    if card.is_closed:
        return {"waits_on": 0, "holds_up": 0}
    return {"waits_on": len(catalog.open_dependencies(card)), "holds_up": len(catalog.held_up_by(card))}
