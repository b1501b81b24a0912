"""Noting what a task's checks asked, so that it is checked again only when an answer has changed."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from app.checks.model import digest
from app.checks.view import RepoView, folded
from app.documents.locations import parents
from app.git.repository import SUBMODULE, SYMLINK
from app.index.snapshot import Snapshot

_TIMELESS = {"read", "precedes", "changes_in"}
_ABOUT_A_PATH = {"entry", "children", "blob", "comings_and_goings", "departures_under", "versions"}
_ABOUT_TASKS = {"tasks_named", "creators", "is_parent"}


class Answers:
    """Digests of one snapshot's answers. A question is a method's name, then a space and its argument."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._digests: dict[str, str] = {}

    def digest(self, questions: Iterable[str]) -> str:
        return digest(*map(self._answer, questions))

    def _answer(self, question: str) -> str:
        if question not in self._digests:
            self._digests[question] = digest(_ask(self._snapshot, question))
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

        setattr(self, method, ask if method in _TIMELESS else record)
        return ask if method in _TIMELESS else record


def recording(snapshot: Snapshot, questions: set[str]) -> RepoView:
    return cast(RepoView, _Recorder(snapshot, questions))


def changed_answers(old: Snapshot, new: Snapshot, questions: Iterable[str]) -> set[str] | None:
    """Which of these questions the two answer differently. None unless one simply follows the other."""
    commits = new.history.since(old.history)
    if commits is None:
        return None
    before, after = old.tree.files, new.tree.files
    paths = {
        path for commit in commits for change in new.changes_in(commit) for path in (change.old, change.new) if path
    }
    paths |= {path for path, _ in before.items() ^ after.items()}  # A merge may change files that no commit lists.
    if any(files[path].mode in (SYMLINK, SUBMODULE) for files in (before, after) for path in paths if path in files):
        return None
    touched = {"", *paths, *(directory for path in paths for directory in parents(path))}
    names = {folded(path.rpartition("/")[2]) for path in touched}
    has_other_paths = any((path in before) != (path in after) for path in paths)

    def may_differ(method: str, argument: str) -> bool:
        if method in _ABOUT_A_PATH:
            return argument in touched
        if method in _ABOUT_TASKS:
            return new.catalog is not old.catalog
        if method == "namesakes":
            return folded(argument) in names
        if method == "is_ignored":
            return ".gitignore" in names or old.tree.local_excludes != new.tree.local_excludes
        return has_other_paths if method == "glob_matches" else True

    suspects = (question for question in questions if may_differ(*question.partition(" ")[::2]))
    return {question for question in suspects if _ask(old, question) != _ask(new, question)}


def _ask(snapshot: Snapshot, question: str) -> object:
    method, has_argument, argument = question.partition(" ")
    ask = getattr(snapshot, method)
    return ask(argument) if has_argument else ask()
