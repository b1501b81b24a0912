"""Signs that a task's work was merged, when its branch has nothing left to compare or is gone."""

import posixpath
import re
from collections.abc import Collection, Iterable

from app.git.branches import was_committed_to
from app.git.repository import Repository
from app.model.history import Commit, History
from app.model.task import TaskCard
from app.stuck.work import Work

_PLANNING = ("docs(tasks)", "chore(tasks)", "docs(planning)")
# `git pull` on the target makes a merge whose second parent is just where a fresh branch may start.
_MERGES_THE_TARGET = re.compile(r"Merge (?:remote-tracking )?branch '(?:(?:[^'/]+/)?(?:main|master|trunk)'|[^']+' of )")
_MERGES_A_BRANCH = re.compile(r"\b(?:task|feat)/([^\s']+)")
_UNFINISHED = re.compile(r"^(?:revert|fixup!|squash!)|\b(?:wip|part \d|step \d)\b", re.IGNORECASE)
_ONLY_REFERS = re.compile(
    r"\b(?:prep(?:are|aration)?|groundwork)\b|\b(?:before|after|ahead of|part of|towards?|unblocks?|see|until)\W*$",
    re.IGNORECASE,
)
_PULL_REQUEST = re.compile(r"^Merge pull request #(\d+) |\(#(\d+)\)$")


def merged_by_ancestry(
    repository: Repository, history: History, work: Work, task: TaskCard, began: Commit
) -> str | None:
    """A branch with nothing beyond the target is merged, or fresh. Only a sign of its own commits tells which."""
    landing = history.landing(work.tip)
    if work.commits or landing is None:
        return None
    tip = history.log[work.tip][0]
    if tip is began or history.precedes(tip, began):
        return None
    if work.tip in landing.parents[1:] and not _MERGES_THE_TARGET.match(landing.subject):
        named = _MERGES_A_BRANCH.search(landing.subject)
        return f"commit {landing.id[:10]} merged it" if not named or _is_for(named[1], task) else None
    has_work = any((change.new or change.old) != task.path for change in history.changes_in(tip))
    was_made_there = any(was_committed_to(repository, ref, work.tip) for ref in work.refs)
    if (was_made_there and landing is not tip) or (has_work and (names_task(tip, task) or was_made_there)):
        return f"its commit {tip.id[:10]} is there"
    return None


def merge_commits(commits: Iterable[Commit]) -> list[tuple[Commit, str, int | None]]:
    """Each commit whose subject says that it merged a task branch or a pull request, with that name or number."""
    found = []
    for commit in commits:
        if len(commit.parents) > 1 or "(#" in commit.message:
            subject = commit.subject.partition(" into ")[0]
            branch = _MERGES_A_BRANCH.search(subject) if len(commit.parents) > 1 else None
            number = _PULL_REQUEST.search(commit.subject)
            if branch or number:
                found.append((commit, branch[1] if branch else "", int(number[1] or number[2]) if number else None))
    return found


def merged_by_name(
    merges: Collection[tuple[Commit, str, int | None]],
    history: History,
    task: TaskCard,
    number: int | None,
    began: Commit,
) -> tuple[Commit, int | None] | None:
    """A merge from before the task was last started belongs to an earlier attempt."""
    for commit, branch, merged_number in merges:
        if (_is_for(branch, task) or (number and number == merged_number)) and history.precedes(began, commit):
            return commit, merged_number
    return None


def names_task(commit: Commit, task: TaskCard) -> bool:
    """Whether its subject does, other than to say that the task's file was edited."""
    subject = commit.subject
    is_named = task.id in subject and re.search(rf"(?<!\w){re.escape(task.id)}(?!\w)", subject)
    return bool(is_named) and not subject.startswith(_PLANNING)


def squash_of(task: TaskCard, history: History, began: Commit) -> Commit | None:
    """The last commit since the task began that names it and changes more than plans, unless it disowns the work."""
    plans = posixpath.dirname(posixpath.dirname(task.path)) or posixpath.dirname(task.path)
    for commit in reversed(history.commits[history.position(began) + 1 :]):
        if len(commit.parents) == 1 and names_task(commit, task) and history.landing(commit.id) is commit:
            paths = (change.new or change.old or "" for change in history.changes_in(commit))
            if not all(path.startswith(f"{plans}/") for path in paths):
                before_name = commit.subject.partition(task.id)[0]
                return None if _UNFINISHED.search(commit.subject) or _ONLY_REFERS.search(before_name) else commit
    return None


def _is_for(branch: str, task: TaskCard) -> bool:
    return branch in (task.basename, task.id) or branch.startswith(task.id + "-")
