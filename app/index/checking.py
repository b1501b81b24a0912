"""Checking tasks against a snapshot, as a job that a worker process can be sent."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from app.eligibility.situation import assessments_in
from app.git.repository import Repository, TreeEntry
from app.index.rows import TaskFacts, facts_of
from app.index.timeline import Timeline
from app.model.history import History, PackedHistory
from app.model.task import TaskCard
from app.settings import Settings
from app.snapshot.catalog import CardCache, Catalog, ParsedTasks
from app.snapshot.identity import Lives
from app.snapshot.recording import Answers
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import Tree


class Checker:
    """Checks committed tasks, or with a `snapshot` the uncommitted ones that it has."""

    def __init__(self, repository: Repository, committed: Snapshot, snapshot: Snapshot | None = None) -> None:
        self._repository = repository
        self._is_uncommitted = snapshot is not None
        self._snapshot = snapshot or committed
        self._answers = Answers(self._snapshot)
        self._assessments = assessments_in(self._snapshot)
        self._lives = Lives(committed)

    def check(self, paths: list[str]) -> Iterator[TaskFacts]:
        """Check the tasks, in workers if they can. Only this process knows files on disk, and what a clone lacks."""
        parsed = self._snapshot.cards.parsed
        if self._is_uncommitted or self._repository.promisor or not self._snapshot.history.is_complete:
            return self(paths, parsed)
        return parsed.map(self, paths, paths)

    def __call__(self, paths: Iterable[str], parsed: ParsedTasks) -> Iterator[TaskFacts]:
        """Check the tasks here. Every text that is still to be read comes from git in one stream."""
        snapshot = self._snapshot
        files = snapshot.tree.files
        wanted = [(path, parsed.has(path, files[path].blob), _past_blobs(path, snapshot)) for path in paths]
        blobs = (past if is_parsed else (files[path].blob, *past) for path, is_parsed, past in wanted)
        contents = snapshot.tree.find_each([blob for versions in blobs for blob in versions])
        for path, is_parsed, past in wanted:
            raw = None if is_parsed else next(contents)
            task = parsed.take(path, files[path].blob) or snapshot.task(path, raw)
            statuses = {files[path].blob: task.timeline_status} | {
                blob: snapshot.format.status_in(path, raw) for blob in past if (raw := next(contents)) is not None
            }
            timeline = Timeline(task, snapshot.format, statuses, snapshot.history, self._repository)
            identity = self._lives.of(path).identity
            facts = facts_of(task, identity, timeline, self._answers, is_uncommitted=self._is_uncommitted)
            if not task.is_closed:  # Commands would otherwise check it again.
                self._assessments.keep(path, facts.values["assessment"], facts.values["lookups"], self._answers)
            yield facts
        if parsed is not snapshot.cards.parsed:  # This is a worker, which is ended without notice.
            self._repository.cache.save()

    def __reduce__(self) -> tuple[object, ...]:
        repository, snapshot = self._repository, self._snapshot
        sent = _Sent(
            repository.root,
            repository.git.own_clone is not None,
            snapshot.tree.files,
            snapshot.history.packed(),
            snapshot.settings,
            list(snapshot.catalog.cards.values()),
        )
        return _Sent.checker, (sent,)


class _Sent(NamedTuple):
    """A committed snapshot, as plain data."""

    root: Path
    is_own_clone: bool
    files: Mapping[str, TreeEntry]
    history: PackedHistory
    settings: Settings
    cards: list[TaskCard]

    def checker(self) -> Checker:
        repository = Repository(self.root, is_own_clone=self.is_own_clone)
        snapshot = Snapshot(Tree(repository, self.files), History.unpacked(self.history), self.settings, CardCache())
        snapshot.catalog = Catalog(self.cards, snapshot.format)
        return Checker(repository, snapshot)


def _past_blobs(path: str, snapshot: Snapshot) -> list[str]:
    blobs = dict.fromkeys(change.new_blob for change in snapshot.versions(path))
    return [blob for blob in blobs if blob != snapshot.tree.files[path].blob]
