"""Following a task's file through renames by its id. Git goes by likeness alone, and task files are much alike."""

import posixpath
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from app.cache import Cache, Shelf
from app.formats.protocol import Format
from app.model.history import Change, Commit, History
from app.snapshot.tree import ON_DISK


class _Marks(NamedTuple):
    """What tells one task from another."""

    key: str
    created: str
    title: str

    def is_plainly_not(self, other: "_Marks") -> bool:
        """Whether these are plainly two tasks. Even equal ids may be, as an id is free again once its task is gone."""
        return bool(self.created and other.created) and self.created != other.created and self.title != other.title


class Lineage:
    def __init__(self, history: History, task_format: Format, read: Callable[[str], bytes], cache: Cache) -> None:
        self._history = history
        self._format = task_format
        self._read = read
        self._cached = Shelf[_Marks](cache, "marks", task_format)
        self._marks: dict[tuple[str, str], _Marks] = {}
        self._versions: dict[str, tuple[Change, ...]] = {}
        self._leavers: dict[str, dict[str, list[Change]]] = {}

    def versions(self, path: str) -> tuple[Change, ...]:
        """Every change that gave this file content, under its earlier names too."""
        if path not in self._versions:
            is_a_task = posixpath.dirname(path) in self._format.task_folders
            self._versions[path] = self._history.versions(path, self.with_origin if is_a_task else None)
        return self._versions[path]

    def with_origin(self, arrival: Change) -> Change:
        """The change that brought a task's file, with the file that the task was in before as its `old`."""
        if _keeps_its_name(arrival):
            return arrival
        leavers = self._leavers_of(arrival.commit)
        if not leavers:
            return arrival
        new = self._marks_of(arrival.new, arrival.new_blob)
        same = [each for each in leavers.get(new.key, ()) if self._may_become(each, new)]
        # In a renumbering the id passes from one task to another, and the title shows that git was right.
        is_renumbered = arrival.old and self._before(arrival).title == new.title
        if len(same) == 1 and same[0] is not arrival and not is_renumbered:
            return arrival._replace(old=same[0].old, old_blob=same[0].old_blob, likeness=0)
        is_from_a_task = posixpath.dirname(arrival.old or "") in self._format.task_folders
        if is_from_a_task and self._before(arrival).is_plainly_not(new):
            return arrival._replace(old=None, old_blob="", likeness=0)
        return arrival

    def _may_become(self, leaver: Change, new: _Marks) -> bool:
        """Whether one task may have become the other. One that moved on under its own title has not."""
        old = self._before(leaver)
        moved = self._marks_of(leaver.new, leaver.new_blob) if leaver.new else None
        return not old.is_plainly_not(new) and not (moved and moved.title == old.title != new.title)

    def _leavers_of(self, commit: Commit) -> dict[str, list[Change]]:
        """By id, the documents whose file name the commit took away."""
        if commit.id not in self._leavers:
            found = defaultdict(list)
            folders = {posixpath.basename(folder) for folder in self._format.task_folders}
            for change in (each for each in self._history.changes_in(commit) if each.old not in (None, each.new)):
                folder, name = posixpath.split(change.old or "")
                # By the folder's own name, as the whole backlog may have moved since.
                if posixpath.basename(folder) in folders and name.endswith(".md") and not _keeps_its_name(change):
                    found[self._before(change).key].append(change)
            self._leavers[commit.id] = found
        return self._leavers[commit.id]

    def _before(self, change: Change) -> _Marks:
        return self._marks_of(change.old, change.old_blob)

    def _marks_of(self, path: str | None, blob: str) -> _Marks:
        assert path
        if (path, blob) not in self._marks:
            self._marks[path, blob] = self._cached.get((path, blob)) or self._read_marks(path, blob)
        return self._marks[path, blob]

    def _read_marks(self, path: str, blob: str) -> _Marks:
        task = self._format.read_task(path, raw := self._read(blob))
        marks = _Marks(next(iter(self._format.keys_for(task.id))), task.created, task.title)
        if raw and not blob.startswith(ON_DISK):  # A blob that the clone lacks may be read as empty.
            self._cached.put((path, blob), marks)
        return marks


def _keeps_its_name(change: Change) -> bool:
    return (change.old or "").rpartition("/")[2] == (change.new or "").rpartition("/")[2]
