"""Noting what a task's checks asked, so that it is checked again only when an answer has changed."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from app.checks.model import digest
from app.checks.view import RepoView
from app.index.snapshot import Snapshot

_TIMELESS = {"read", "precedes", "changes_in"}


class Answers:
    """Digests of one snapshot's answers. A question is a method's name, then a space and its argument."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._digests: dict[str, str] = {}

    def digest(self, questions: Iterable[str]) -> str:
        return digest(*map(self._answer, questions))

    def _answer(self, question: str) -> str:
        if question not in self._digests:
            method, has_argument, argument = question.partition(" ")
            ask = getattr(self._snapshot, method)
            self._digests[question] = digest(ask(argument) if has_argument else ask())
        return self._digests[question]


class _Recorder:
    def __init__(self, snapshot: Snapshot, questions: set[str]) -> None:
        self._snapshot = snapshot
        self._questions = questions

    def __getattr__(self, method: str) -> Callable[..., Any]:
        ask: Callable[..., Any] = getattr(self._snapshot, method)

        def record(*arguments: str) -> Any:
            self._questions.add(" ".join((method, *arguments)))
            return ask(*arguments)

        return ask if method in _TIMELESS else record


def recording(snapshot: Snapshot, questions: set[str]) -> RepoView:
    return cast(RepoView, _Recorder(snapshot, questions))
