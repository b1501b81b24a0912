"""What was worked out about a task, cached with every question that the work asked of the repository."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from app.cache import Shelf
from app.checks.view import RepoView
from app.model.task import Task
from app.snapshot.recording import Answers, recording
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import ON_DISK

T = TypeVar("T")

_KEPT_FOR_A_TEXT = 3
"""Worktrees may have the same text of a task, and different files around it."""


class Outcome(NamedTuple, Generic[T]):
    value: T
    questions: tuple[str, ...]
    answers: str


class CachedResults(Generic[T]):
    """`work` may depend on its arguments and on `inputs`, and on nothing else. `kind` is its name in the cache."""

    def __init__(self, snapshot: Snapshot, kind: str, work: Callable[[Task, RepoView], T], *inputs: object) -> None:
        self._snapshot = snapshot
        self._work = work
        self._answers = Answers(snapshot)
        self._shelf = Shelf[list[Outcome[T]]](snapshot.tree.cache, kind, snapshot.format, inputs)

    def of(self, path: str) -> Outcome[T]:
        """A cached outcome counts only if this snapshot gives the same answers."""
        snapshot, answers = self._snapshot, self._answers
        file = snapshot.tree.files[path]
        # Where a clone is cut, a commit seems to have other parents and other changes than its id stands for.
        is_cacheable = snapshot.history.is_complete and not file.blob.startswith(ON_DISK)
        known = (self._shelf.get((path, *file)) if is_cacheable else None) or []
        for outcome in known:
            if answers.digest(outcome.questions) == outcome.answers:
                return outcome
        asked: set[str] = set()
        value = self._work(snapshot.task(path), recording(snapshot, asked))
        questions = tuple(sorted(asked))
        outcome = Outcome(value, questions, answers.digest(questions))
        if is_cacheable and answers.are_lasting(questions) and snapshot.tree.is_whole:
            self._shelf.put((path, *file), [outcome, *known][:_KEPT_FOR_A_TEXT])
        return outcome
