"""What was worked out about a task, cached with every lookup that the work made in the repository."""

from collections.abc import Callable, Sequence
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
    lookups: tuple[str, ...]
    answers: str


class CachedResults(Generic[T]):
    """Caches `work` under the name `kind`. It may depend on its arguments and on `inputs`, and on nothing else."""

    def __init__(self, snapshot: Snapshot, kind: str, work: Callable[[Task, RepoView], T], *inputs: object) -> None:
        self._snapshot = snapshot
        self._work = work
        self._answers = Answers(snapshot)
        self._shelf = Shelf[list[Outcome[T]]](snapshot.tree.cache, kind, snapshot.format, inputs)

    def of(self, path: str) -> Outcome[T]:
        """The outcome for a task. A cached one counts only if this snapshot gives the same answers."""
        snapshot, answers = self._snapshot, self._answers
        key = self._key(path)
        known = (self._shelf.get(key) if key else None) or []
        for outcome in known:
            if answers.digest(outcome.lookups) == outcome.answers:
                return outcome
        asked: set[str] = set()
        value = self._work(snapshot.task(path), recording(snapshot, asked))
        return self.keep(path, value, tuple(sorted(asked)), answers, known)

    def keep(
        self, path: str, value: T, lookups: tuple[str, ...], answers: Answers, others: Sequence[Outcome[T]] = ()
    ) -> Outcome[T]:
        """Cache an outcome that the caller has worked out itself. `answers` are this snapshot's."""
        outcome = Outcome(value, lookups, answers.digest(lookups))
        if (key := self._key(path)) and answers.are_lasting(lookups) and self._snapshot.tree.is_whole:
            self._shelf.put(key, [outcome, *others][:_KEPT_FOR_A_TEXT])
        return outcome

    def _key(self, path: str) -> tuple[str, ...] | None:
        """A task's key in the cache.

        None in a shallow or partial clone, where a commit's id does not tell what is known.
        """
        tree = self._snapshot.tree
        if tree.is_in_partial_clone or not self._snapshot.history.is_complete:
            return None
        return None if tree.files[path].blob.startswith(ON_DISK) else (path, *tree.files[path])
