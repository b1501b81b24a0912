"""Recording the lookups that checks make, so that a task is checked again only when an answer has changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, cast

from app.checks.view import RepoView, folded
from app.git.repository import SUBMODULE, SYMLINK
from app.model.findings import digest
from app.model.history import PENDING
from app.model.locations import parents
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import ON_DISK

_TIMELESS = {"read", "read_at", "read_each", "file_with_word", "neighbours", "precedes", "changes_in", "moves_in"}
_BETWEEN_PATHS = "//"
"""It parts the two paths that `waits_on` is asked about, as no path holds it."""
_ABOUT_A_PATH = {"entry", "children", "blob", "arrivals_and_departures", "departures_under", "versions"}


class Answers:
    """Digests of one snapshot's answers. A lookup is a method's name, then a space and its argument."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._digests: dict[str, str] = {}
        self._passing: set[str] = set()

    def digest(self, lookups: Iterable[str]) -> str:
        return digest(*map(self._answer, lookups))

    def are_lasting(self, lookups: Iterable[str]) -> bool:
        """After `digest`: whether the answers name only blobs and commits, whose ids tell what they hold."""
        return self._passing.isdisjoint(lookups)

    def _answer(self, lookup: str) -> str:
        if lookup not in self._digests:
            answer = repr(_ask(self.snapshot, lookup))
            if f"'{ON_DISK}" in answer or f"'{PENDING}'" in answer:
                self._passing.add(lookup)
            self._digests[lookup] = digest(answer)
        return self._digests[lookup]


class _Recorder:
    def __init__(self, snapshot: Snapshot, lookups: set[str]) -> None:
        self._snapshot = snapshot
        self._lookups = lookups
        self.format = snapshot.format

    def __getattr__(self, method: str) -> Callable[..., Any]:
        ask: Callable[..., Any] = getattr(self._snapshot, method)
        note = self._lookups.add  # If `record` held `self`, only the garbage collector could free the two.

        def record(*arguments: str) -> Any:
            note(f"{method} {_BETWEEN_PATHS.join(arguments)}" if arguments else method)
            return ask(*arguments)

        setattr(self, method, ask if method in _TIMELESS else record)
        return ask if method in _TIMELESS else record


def recording(snapshot: Snapshot, lookups: set[str]) -> RepoView:
    return cast(RepoView, _Recorder(snapshot, lookups))


class Lookups(defaultdict[str, set[str]]):
    """Lookups by their method's name. One that no task makes any more does no harm here."""

    def __init__(self) -> None:
        super().__init__(set)

    def add(self, lookups: Iterable[str]) -> None:
        for lookup in lookups:
            self[lookup.partition(" ")[0]].add(lookup)


def changed_answers(old: Snapshot, new: Snapshot, asked: Lookups) -> set[str] | None:
    """Which of these lookups the two answer differently. None unless one simply follows the other."""
    commits = new.history.since(old.history)
    # Git reads the local excludes from disk, so the old snapshot cannot tell what it would have answered.
    if commits is None or old.tree.local_excludes != new.tree.local_excludes:
        return None
    before, after = old.tree.files, new.tree.files
    paths = new.paths_changed_since(old, commits)
    if any(files[path].mode in (SYMLINK, SUBMODULE) for files in (before, after) for path in paths if path in files):
        return None
    touched = {"", *paths, *(directory for path in paths for directory in parents(path))}
    names = {folded(path.rpartition("/")[2]) for path in touched}
    has_other_paths = any((path in before) != (path in after) for path in paths)
    # A lookup about tasks can have a new answer only if a card that came or went is an answer to it.
    swapped = old.catalog.differences(new.catalog)

    def suspects(method: str, lookups: set[str]) -> Iterable[str]:
        def about(arguments: Iterable[str]) -> set[str]:
            return lookups.intersection(f"{method} {argument}" for argument in arguments)

        def where(may_differ: Callable[[str], object]) -> Iterable[str]:
            return (lookup for lookup in lookups if may_differ(lookup[len(method) + 1 :]))

        match method:
            case _ if method in _ABOUT_A_PATH:
                return about(touched)
            case "namesakes":
                return where(lambda name: folded(name) in names)
            case "paths_once_named":
                ids = set(map(new.id_key, paths))
                return where(lambda name: new.id_key(name) in ids)
            case "is_ignored":
                return lookups if ".gitignore" in names else ()
            case "glob_matches":
                return lookups if has_other_paths else ()
            case "tasks_named":
                return where(swapped.named) if swapped.cards else ()
            case "creators":
                return where(swapped.creators) if swapped.cards else ()
            case "deleters" | "waits_on":
                return lookups if swapped.cards else ()
            case "is_parent":
                return about(old.catalog.parent_paths ^ new.catalog.parent_paths)
        return lookups

    return {each for method in asked for each in suspects(method, asked[method]) if _ask(old, each) != _ask(new, each)}


def _ask(snapshot: Snapshot, lookup: str) -> object:
    method, has_argument, argument = lookup.partition(" ")
    ask = getattr(snapshot, method)
    if method == "waits_on":
        return ask(*argument.split(_BETWEEN_PATHS))
    return ask(argument) if has_argument else ask()
