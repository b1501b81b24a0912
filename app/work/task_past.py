"""Since when a commit can be a task's work: since it was filed under its present id, and last sent back."""

import posixpath
from collections.abc import Collection, Sequence
from typing import NamedTuple

from app import trailers
from app.formats.protocol import Format
from app.model.history import Change, Commit
from app.model.stage import Stage
from app.snapshot.identity import Life, Lives
from app.snapshot.snapshot import Snapshot

_PROGRESS = {Stage.IN_PROGRESS: 1, Stage.CLOSED: 2}


class TaskPast(NamedTuple):
    life: Life
    filed: Commit | None
    """The commit that gave it its present id. Before that, the id meant another task or none."""
    was_filed_started: bool
    sent_back: Commit | None
    """The last commit that reopened or returned it."""

    @property
    def paths(self) -> set[str]:
        return {change.new for change in self.life.changes if change.new}


class TaskPasts:
    def __init__(self, snapshot: Snapshot, earlier: "TaskPasts | None" = None) -> None:
        self._snapshot = snapshot
        self._lives = Lives(snapshot)
        self._pasts: dict[str, TaskPast] = {}
        self._statuses: dict[str, str] = earlier._statuses if earlier else {}

    def keep(self, earlier: "TaskPasts", changed: Collection[str]) -> None:
        """Take over what `earlier` has worked out, except for the tasks at these paths."""
        self._pasts |= {path: past for path, past in earlier._pasts.copy().items() if path not in changed}

    def of(self, path: str) -> TaskPast:
        if path not in self._pasts:
            life = self._lives.of(path)
            name = self._id_at(path)
            filed = next((c for c in reversed(life.changes) if c.old is None or self._id_at(c.old) != name), None)
            is_started = filed is not None and filed.old is None and self.stage_in(path, filed.new_blob) in _PROGRESS
            sent_back = self._last_sent_back(path, life.changes)
            self._pasts[path] = TaskPast(life, filed.commit if filed else None, is_started, sent_back)
        return self._pasts[path]

    def stage_in(self, path: str, blob: str) -> Stage | None:
        """The stage of one version of a task. None if it gives no status that can be read."""
        task_format = self._snapshot.format
        if blob not in self._statuses:
            self._statuses[blob] = task_format.status_in(path, self._snapshot.read_if_present(blob))
        return task_format.stage_of(self._statuses[blob]) if self._statuses[blob] else None

    def _id_at(self, path: str) -> str | None:
        return self._snapshot.format.workflow.id_in(posixpath.basename(path).removesuffix(".md"))

    def _last_sent_back(self, path: str, changes: Sequence[Change]) -> Commit | None:
        """The commit that last sent the task back. An undo and what it undid cancel out, so neither counts."""
        undone = {change.commit.trailer(trailers.UNDOES) for change in changes} - {None}
        for change in reversed(changes):
            commit = change.commit
            if change.old is None or commit.trailer(trailers.UNDOES) or commit.trailer(trailers.PROPOSAL) in undone:
                continue
            before, after = (self.stage_in(path, blob) for blob in (change.old_blob, change.new_blob))
            if before and after and _PROGRESS.get(after, 0) < _PROGRESS.get(before, 0):
                return commit
        return None


def task_name_at(path: str, task_format: Format) -> str:
    """The name of the task that a file at this path would hold. Empty if it would hold none."""
    folder, name = posixpath.split(path.removesuffix(".md"))
    is_task = folder in task_format.task_folders and path.endswith(".md")
    return (task_format.workflow.id_in(name) or name) if is_task else ""
