"""Signs that a task's work was merged, when its branch has nothing left to compare or is gone."""

import posixpath
import re
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from app.formats.workflow import Workflow
from app.git.branches import was_committed_to
from app.git.repository import Repository
from app.model.history import Commit
from app.model.task import TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.branch_work import BranchWork

# `git pull` on the target makes a merge whose second parent is just where a fresh branch may start.
_MERGES_THE_TARGET = re.compile(r"Merge (?:remote-tracking )?branch '(?:(?:[^'/]+/)?(?:main|master|trunk)'|[^']+' of )")
_UNFINISHED = re.compile(r"^(?:revert|fixup!|squash!)|\b(?:wip|part \d|step \d)\b", re.IGNORECASE)
_ONLY_REFERS = re.compile(
    r"\b(?:prep(?:are|aration)?|groundwork)\b|\b(?:before|after|ahead of|part of|towards?|unblocks?|see|until)\W*$",
    re.IGNORECASE,
)
_PULL_REQUEST = re.compile(r"^Merge pull request #(\d+) |\(#(\d+)\)$")
_LONGEST_SUBJECT = 500


class Merge(NamedTuple):
    commit: Commit
    tasks: set[str]
    pull_request: int | None


def merged_by_ancestry(
    repository: Repository, snapshot: Snapshot, work: BranchWork, task: TaskCard, began: Commit
) -> str | None:
    """A branch with nothing beyond the target is merged, or fresh. Only a sign of its own commits tells which."""
    history, workflow = snapshot.history, snapshot.format.workflow
    landing = history.landing(work.tip)
    if work.commits or landing is None or not may_bring_work(snapshot, landing):
        return None
    tip = history.log[work.tip][0]
    if tip is began or history.precedes(tip, began):
        return None
    if work.tip in landing.parents[1:] and not _MERGES_THE_TARGET.match(landing.subject):
        named = _tasks_named(landing.subject, workflow)
        return f"commit {landing.id[:10]} merged it" if not named or named & workflow.names_of(task) else None
    has_work = any((change.new or change.old) != task.path for change in history.changes_in(tip))
    was_made_there = any(was_committed_to(repository, ref, work.tip) for ref in work.refs)
    if (was_made_there and landing is not tip) or (has_work and (names_task(tip, task, workflow) or was_made_there)):
        return f"its commit {tip.id[:10]} is there"
    return None


def merge_commits(commits: Iterable[Commit], workflow: Workflow) -> list[Merge]:
    """Each commit whose subject says that it merged a task branch or a pull request."""
    found = []
    for commit in commits:
        if len(commit.parents) > 1 or "(#" in commit.message:
            tasks = _tasks_named(commit.subject.partition(" into ")[0], workflow) if len(commit.parents) > 1 else set()
            number = _PULL_REQUEST.search(commit.subject)
            if tasks or number:
                found.append(Merge(commit, tasks, int(number[1] or number[2]) if number else None))
    return found


def merged_by_name(
    merges: Iterable[Merge], snapshot: Snapshot, names: set[str], number: int | None, began: Commit
) -> Merge | None:
    """A merge from before the task was last started belongs to an earlier attempt."""
    its_own = (merge for merge in merges if merge.tasks & names or (number and number == merge.pull_request))
    since = (merge for merge in its_own if snapshot.history.precedes(began, merge.commit))
    return next((merge for merge in since if may_bring_work(snapshot, merge.commit)), None)


def names_task(commit: Commit, task: TaskCard, workflow: Workflow) -> bool:
    return task.id in commit.subject and bool(workflow.tasks_in_message(commit.subject) & workflow.names_of(task))


def may_bring_work(snapshot: Snapshot, commit: Commit) -> bool:
    """False for a commit or a merge that only wrote, started or planned tasks."""
    return may_be_work(snapshot, _paths_brought_by(snapshot, commit))


def may_be_work(snapshot: Snapshot, paths: Collection[str]) -> bool:
    """Where each task has its own branch, a decision or another plan may be its work, but a task file is not."""
    if not snapshot.format.workflow.works_on_branches:
        return not are_plans(snapshot, paths)
    return not paths or any(posixpath.dirname(path) not in snapshot.format.task_folders for path in paths)


def merged_no_work(snapshot: Snapshot, commit: Commit) -> bool:
    """Whether the pull request that a forge merged as this commit changed only tasks and plans.

    After a rebase it is the last of several, which the forge committed within the same second.
    """
    history = snapshot.history
    earlier = (history.commits[position] for position in reversed(range(history.position(commit))))
    rebased = takewhile(lambda each: each.timestamp == commit.timestamp, earlier if len(commit.parents) < 2 else ())
    paths = [path for each in (commit, *rebased) for path in _paths_brought_by(snapshot, each)]
    return bool(paths) and not may_be_work(snapshot, paths)


def changes_only_plans(snapshot: Snapshot, commit: Commit) -> bool:
    return are_plans(snapshot, _paths_brought_by(snapshot, commit))


def _paths_brought_by(snapshot: Snapshot, commit: Commit) -> list[str]:
    """A merge is judged by the commits that came to the target with it."""
    history, commits = snapshot.history, [commit]
    if len(commit.parents) > 1:
        earlier = (history.commits[position] for position in reversed(range(history.position(commit))))
        commits += takewhile(lambda each: history.landing(each.id) is history.landing(commit.id), earlier)
    return [change.new or change.old or "" for each in commits for change in history.changes_in(each)]


def are_plans(snapshot: Snapshot, paths: Iterable[str]) -> bool:
    """Whether all are in the folder that holds the tasks' folder, with milestones, drafts and the like."""
    tasks = snapshot.format.task_folders[0]
    return all(path.startswith(f"{posixpath.dirname(tasks) or tasks}/") for path in paths)


def squash_of(task: TaskCard, snapshot: Snapshot, began: Commit) -> Commit | None:
    """The last commit since the task began that names it and changes more than plans, unless it disowns the work."""
    history, workflow = snapshot.history, snapshot.format.workflow
    for commit in reversed(history.commits[history.position(began) + 1 :]):
        is_named = len(commit.parents) == 1 and names_task(commit, task, workflow)
        if is_named and history.landing(commit.id) is commit and not changes_only_plans(snapshot, commit):
            before_name = commit.subject.partition(task.id)[0]
            return None if _UNFINISHED.search(commit.subject) or _ONLY_REFERS.search(before_name) else commit
    return None


def _tasks_named(subject: str, workflow: Workflow) -> set[str]:
    """The tasks whose branches a merge's subject names, perhaps after a remote's or an owner's name."""
    words = (word.split("/") for word in re.findall(r"[^\s']+", subject[:_LONGEST_SUBJECT]))
    branches = ("/".join(parts[start:]) for parts in words for start in range(len(parts)))
    return {task for branch in branches for task in workflow.tasks_of_branch(branch)}
