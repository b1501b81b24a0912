"""Signs of life, for a format in which a task's work may be committed on any branch."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from app.model.history import Commit
from app.model.task import TaskCard
from app.work.mentions import is_by_others
from app.work.work import Work
from app.work.work_files import paths_brought_by


class Event(NamedTuple):
    at: datetime
    text: str


class Activity(NamedTuple):
    last_sign: Event | None = None
    work_on_target: str = ""
    """The id of the target branch's last commit that names the task and changes more than plans."""
    subtasks: Sequence[TaskCard] = ()
    """At any depth."""


def activity_of(card: TaskCard, work: Work) -> Activity:
    subtasks = work.snapshot.catalog.subtasks_below(card.path)
    theirs = (
        Event(sign.at, f"Its subtask {each.id} moved. {sign.text}")
        for each in subtasks
        for sign in _signs_of(each, work)
    )
    last_sign = max((*_signs_of(card, work), *theirs), key=lambda sign: sign.at, default=None)
    naming, history = reversed(work.commits_naming(card)), work.snapshot.history
    done = (each.id for each in naming if work.files.among(paths_brought_by(history, each)))
    return Activity(last_sign, next(done, ""), subtasks)


def _signs_of(card: TaskCard, work: Work) -> Iterator[Event]:
    if change := _newest(change.commit for change in work.snapshot.versions(card.path)):
        yield Event(change.moment, f"Commit {change.id[:10]} changed its file: {change.subject}")
    if commit := _newest(work.commits_naming(card)):
        yield Event(commit.moment, f"Commit {commit.id[:10]} names it: {commit.subject}")
    for other, paths in work.unmerged_commits_about(card):
        deed = "changed its file" if card.path in paths else "names it"
        yield Event(other.moment, f"Commit {other.id[:10]} on another branch {deed}.")
    for tip in work.branches_of(card).values():
        if last := work.unmerged.commits.get(tip):
            yield Event(last.commit.moment, f"Commit {tip[:10]} is the last on its branch.")


def _newest(commits: Iterable[Commit]) -> Commit | None:
    return max(filter(is_by_others, commits), key=lambda commit: commit.timestamp, default=None)
