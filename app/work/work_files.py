"""Which changed files can be the work of a project's task: not its plans, and not another project's files."""

import posixpath
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from app.model.history import Change, Commit, History
from app.model.locations import is_under, parents
from app.snapshot.project_folders import projects_in
from app.snapshot.snapshot import Snapshot


class WorkFiles:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        tasks = snapshot.format.task_folders[0]
        self._plans = posixpath.dirname(tasks) or tasks
        """It holds the tasks' folder, with milestones, drafts and the like."""

    def among(self, paths: Iterable[str], *, on_its_branch: bool = False) -> list[str]:
        """The paths that can be a task's work. On the task's own branch, a decision or another plan can be too.

        A task or a backlog item never is: filing one only puts work off.
        """
        has_plans = on_its_branch and self._snapshot.format.workflow.works_on_branches
        left_out = self._snapshot.settings.folders if has_plans else (self._plans,)
        work = (path for path in set(paths) if not any(is_under(path, folder) for folder in left_out))
        return sorted(filter(self._is_ours, work))

    def _is_ours(self, path: str) -> bool:
        """Whether a file is this project's: it is the nearest or the only one. Two projects may both have a TASK-1."""
        if not self._other_projects:
            return True
        own = self._snapshot.settings.project_folder
        return next((each for each in (*parents(path), "") if each == own or each in self._other_projects), None) == own

    def agrees_with(self, other: "WorkFiles") -> bool:
        """Whether the two would judge every path alike."""
        return self._snapshot.settings == other._snapshot.settings and self._other_projects == other._other_projects

    @cached_property
    def _other_projects(self) -> set[str]:
        return set(projects_in(self._snapshot.tree)) - {self._snapshot.settings.project_folder}


def paths_of(changes: Iterable[Change]) -> list[str]:
    return [change.new or change.old or "" for change in changes]


def brought_by(history: History, commit: Commit) -> list[Commit]:
    """The commit, and for a merge those that came to the target branch with it."""
    if len(commit.parents) < 2:
        return [commit]
    earlier = history.before(commit)
    return [commit, *takewhile(lambda each: history.landing(each.id) is history.landing(commit.id), earlier)]


def paths_brought_by(history: History, commit: Commit) -> list[str]:
    return [path for each in brought_by(history, commit) for path in paths_of(history.changes_in(each))]


def merged_no_work(history: History, files: WorkFiles, commit: Commit) -> bool:
    """Whether the pull request that was merged as this commit changed only tasks and plans.

    After a rebase it is the last of several, which the forge committed within the same second.
    """
    earlier = history.before(commit)
    rebased = takewhile(lambda each: each.timestamp == commit.timestamp, earlier if len(commit.parents) < 2 else ())
    paths = [path for each in (commit, *rebased) for path in paths_brought_by(history, each)]
    return bool(paths) and not files.among(paths, on_its_branch=True)
