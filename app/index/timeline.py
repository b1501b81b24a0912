"""The statuses that a task has had on the branch. One that a merge did not keep does not count."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypedDict

from app.checks.view import RepoView
from app.errors import MissingObjectError
from app.formats.protocol import Format
from app.git.repository import Repository
from app.model.history import Change, Commit, History
from app.model.task import Task


class StatusInterval(TypedDict):
    """The columns of a `StatusIntervalRow`."""

    position: int
    status: str
    commit: str
    began: int
    ended: int | None


class _Step(NamedTuple):
    status: str
    commit: Commit


class Timeline:
    def __init__(
        self, task: Task, task_format: Format, statuses: Mapping[str, str], history: History, repository: Repository
    ) -> None:
        """`statuses` are those of the task's versions, by blob id. One that the clone lacks is left out."""
        self._task = task
        self._format = task_format
        self._statuses = statuses
        self._history = history
        self._repository = repository

    def intervals(self, view: RepoView) -> list[StatusInterval]:
        """Each status, from the commit that set it. The last is the one that the file has at the branch's tip."""
        versions = [change for change in view.versions(self._task.path) if change.new_blob in self._statuses]
        if _is_one_line(versions, view.blob(self._task.path)):
            steps = [_Step(self._statuses[change.new_blob], change.commit) for change in versions]
        else:
            steps = self._through_merges(versions, view)
        intervals: list[StatusInterval] = []
        for status, ((_, commit), *_) in groupby(steps, lambda step: step.status):
            # Clocks disagree, and a rebase reorders, but time in a status is never negative.
            began = max(commit.timestamp, intervals[-1]["began"] if intervals else 0)
            if intervals:
                intervals[-1]["ended"] = began
            intervals.append(
                StatusInterval(position=len(intervals), status=status, commit=commit.id, began=began, ended=None)
            )
        return intervals

    def _through_merges(self, versions: Sequence[Change], view: RepoView) -> list[_Step]:
        """The task's statuses, reading what each merge left in the file, since the history lists no changes for one."""
        names = list(dict.fromkeys((self._task.path, *(change.new for change in reversed(versions) if change.new))))
        steps: list[_Step] = []

        def is_news(status: str) -> bool:
            return not steps or steps[-1].status != status

        def catch_up(after: Commit | None, until: str) -> None:
            """Add what merges did to the file. A merge can change a file that none of its commits touched."""
            if (status := self._status_at(until, names)) is not None and is_news(status):
                for commit in self._first_parents(after, until):
                    if (status := self._status_at(commit.id, names)) is not None:
                        steps.append(_Step(status, commit))

        previous = None
        for landing, changes in groupby(versions, lambda change: view.landing(change.commit.id)):
            assert landing
            if landing.parents:
                catch_up(previous, landing.parents[0])
            if (status := self._status_at(landing.id, names)) is not None and is_news(status):
                steps += reversed(list(self._leading_to(status, list(changes))))
                steps.append(_Step(status, landing))
            previous = landing
        catch_up(previous, self._history.tip)
        return steps

    def _leading_to(self, status: str, changes: list[Change]) -> Iterator[_Step]:
        """Of the changes that landed together, those that took the task to this status, newest first."""
        while kept := next((each for each in reversed(changes) if self._statuses[each.new_blob] == status), None):
            before = self._status_in(kept.old_blob) if kept.old else None
            if before != status:
                yield _Step(status, kept.commit)
            if before is None:
                return
            status, changes = before, [each for each in changes if self._history.precedes(each.commit, kept.commit)]

    def _first_parents(self, after: Commit | None, until: str) -> list[Commit]:
        line = [self._history.log[until][0]]
        while line[-1] != after and line[-1].parents:
            line.append(self._history.log[line[-1].parents[0]][0])
        return line[::-1]

    def _status_at(self, commit: str, names: Sequence[str]) -> str | None:
        """The task's status in a commit, or None if the file is not there under any of its names."""
        for name in names:
            if "\n" in name:  # Git's object reader takes one name a line.
                entry = self._repository.files(commit, name).get(name)
                status = self._status_in(entry.blob) if entry else None
            else:
                status = self._status_in(f"{commit}:{name}")
            if status is not None:
                return status
        return None

    def _status_in(self, git_object: str) -> str | None:
        try:
            raw = self._repository.find(git_object)
        except MissingObjectError:
            return None
        if raw is None:
            return None
        return self._task.timeline_status if raw == self._task.raw else self._format.status_in(self._task.path, raw)


def _is_one_line(versions: Sequence[Change], present: str | None) -> bool:
    """Whether each version was made from the one before, and the last is the present one, as for most tasks."""
    blobs = [change.new_blob for change in versions]
    is_unbroken = all(earlier.new_blob == later.old_blob for earlier, later in pairwise(versions))
    return is_unbroken and blobs[-1:] == [present] and len(set(blobs)) == len(blobs)
