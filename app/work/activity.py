"""Signs of life, for a format in which a task's work may be committed on any branch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from app import trailers
from app.git.branches import commits_beyond, is_work_branch, tasks_of_ref
from app.git.repository import Repository
from app.model.history import Commit
from app.model.task import TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.merges import changes_only_plans


class Event(NamedTuple):
    at: datetime
    text: str


class Activity(NamedTuple):
    last_sign: Event | None = None
    work_on_target: str = ""
    """The id of the target branch's last commit that names the task and changes more than plans."""
    subtasks: Sequence[TaskCard] = ()
    """At any depth."""


def activity_of(
    repository: Repository, snapshot: Snapshot, refs: Mapping[str, str], cards: Sequence[TaskCard]
) -> dict[str, Activity]:
    """By each task's path."""
    if not cards or snapshot.format.workflow.works_on_branches:
        return {}
    signs = _Signs(repository, snapshot, refs)
    return {card.path: signs.activity_of(card) for card in cards}


class _Signs:
    """Every commit is read once, however many tasks are asked about."""

    def __init__(self, repository: Repository, snapshot: Snapshot, refs: Mapping[str, str]) -> None:
        self._snapshot = snapshot
        self._workflow = workflow = snapshot.format.workflow
        self._naming: dict[str, list[Commit]] = defaultdict(list)
        for commit in filter(_is_by_others, snapshot.history.commits):
            for name in workflow.tasks_in_message(commit.message):
                self._naming[name].append(commit)
        self._elsewhere: dict[str, list[Event]] = defaultdict(list)
        """By a task's name or path, what other branches have."""
        self._read_other_branches(repository, {ref: tip for ref, tip in refs.items() if is_work_branch(ref)})

    def _read_other_branches(self, repository: Repository, branches: Mapping[str, str]) -> None:
        history = self._snapshot.history
        tips = {tip for tip in branches.values() if history.landing(tip) is None}
        commits = commits_beyond(repository, tips, history.tip, *self._snapshot.format.task_folders)
        for commit in commits:
            where = f"Commit {commit.id[:10]} on another branch"
            for name in self._workflow.tasks_in_message(commit.message):
                self._elsewhere[name].append(Event(commit.moment, f"{where} names it."))
            for path in commit.paths:
                self._elsewhere[path].append(Event(commit.moment, f"{where} changed its file."))
        moments = {commit.id: commit.moment for commit in commits}
        for ref, tip in branches.items():
            for name in tasks_of_ref(self._workflow, ref) if tip in moments else ():
                self._elsewhere[name].append(Event(moments[tip], f"Commit {tip[:10]} is the last on its branch."))

    def activity_of(self, card: TaskCard) -> Activity:
        subtasks = self._subtasks_of(card)
        theirs = (
            Event(sign.at, f"Its subtask {each.id} moved. {sign.text}")
            for each in subtasks
            for sign in self._signs_of(each)
        )
        last_sign = max((*self._signs_of(card), *theirs), key=lambda sign: sign.at, default=None)
        work = (
            each.id for each in reversed(self._commits_naming(card)) if not changes_only_plans(self._snapshot, each)
        )
        return Activity(last_sign, next(work, ""), subtasks)

    def _signs_of(self, card: TaskCard) -> Iterator[Event]:
        if change := _newest(change.commit for change in self._snapshot.versions(card.path)):
            yield Event(change.moment, f"Commit {change.id[:10]} changed its file: {change.subject}")
        if commit := _newest(self._commits_naming(card)):
            yield Event(commit.moment, f"Commit {commit.id[:10]} names it: {commit.subject}")
        for key in (card.path, *self._workflow.names_of(card)):
            yield from self._elsewhere.get(key, ())

    def _commits_naming(self, card: TaskCard) -> list[Commit]:
        return [commit for name in self._workflow.names_of(card) for commit in self._naming.get(name, ())]

    def _subtasks_of(self, card: TaskCard) -> list[TaskCard]:
        found = [card]
        for each in found:  # The list grows as we go.
            found += [child for child in self._snapshot.catalog.subtasks(each.path) if child not in found]
        return found[1:]


def _is_by_others(commit: Commit) -> bool:
    """Our own commits are no work: recovering one subtask must not hide that its parent is stuck too."""
    return commit.trailer(trailers.PROPOSAL) is None


def _newest(commits: Iterable[Commit]) -> Commit | None:
    return max(filter(_is_by_others, commits), key=lambda commit: commit.timestamp, default=None)
