"""What became of a path that is gone, by following it forward through history."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from app.checks.resemblance import (
    SURE_LIKENESS,
    may_share_a_template,
    shares_only_a_licence,
    shares_only_boilerplate,
    was_left_by_its_directory,
)
from app.checks.view import RepoView
from app.errors import MissingObjectError
from app.model.history import Change, Commit
from app.model.locations import fixed_directory, glob_matcher, is_glob, is_under

_EMPTY_BLOBS = {
    "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
    "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
}
_PUT_ASIDE = re.compile(
    r"(?:^|/)[_.]?(?:archived?|attic|backups?|deprecated|graveyard|obsolete|old|trash|unused)/"
    r"|[._-](?:bak|backup|deprecated|disabled|old|orig)(?:\.\w+)?$|\.(?:example|sample)(?:\.\w+)?$",
    re.IGNORECASE,
)


class Step(NamedTuple):
    commit: Commit
    old: str
    new: str | None
    """None for a deletion."""
    likeness: int | None = None
    is_unsure: bool = False


@dataclass(frozen=True)
class PathHistory:
    steps: tuple[Step, ...]
    """Empty if the path went in a merge, or in a change that is not committed."""
    targets: tuple[str, ...] = ()
    """Where it is now. Empty if it was deleted."""
    doubts: tuple[str, ...] = ()
    """Why a person must confirm the move."""

    @property
    def is_unknown(self) -> bool:
        """Whether what looks like a deletion may be a move, which only files that the clone lacks would show."""
        return not self.targets and any(step.is_unsure for step in self.steps)


def history_of(repo: RepoView, path: str, written: Commit | None) -> PathHistory | None:
    """None if the path never existed. `written` tells apart the files that have had one name."""
    history = file_history(repo, path, written) or _directory_history(repo, path)
    return _glob_history(repo, path) if history is None and is_glob(path) else history


def files_once_at(repo: RepoView, path: str) -> Iterator[str]:
    """The path itself, and the files that have left it if it is a directory or a glob."""
    directory = fixed_directory(path) if is_glob(path) else path
    below = (change.old or "" for change in repo.departures_under(directory))
    yield path
    yield from filter(glob_matcher(path), below) if is_glob(path) else below


def file_history(repo: RepoView, path: str, written: Commit | None) -> PathHistory | None:
    changes = repo.arrivals_and_departures(path)
    departures = [change for change in changes if change.old == path]
    if not departures:
        return PathHistory(()) if changes else None
    since = [d for d in departures if written is None or not repo.precedes(d.commit, written)]
    last = [d for d in departures if not any(repo.precedes(d.commit, o.commit) for o in departures)]
    history = follow(repo, since or last)
    if changes[-1].new == path and history.targets:
        return PathHistory(
            history.steps, history.targets, (*history.doubts, "a later file had that name, and is gone too")
        )
    return history


def follow(repo: RepoView, departures: Sequence[Change]) -> PathHistory:
    trail = list(departures)
    endings: list[str | None] = []
    doubts: list[str] = []
    lookalikes: list[str] = []
    for change in trail:  # The list grows as we go.
        if change.new is None:
            endings.append(None)
            continue
        twins = repo.moves_in(change.commit).twins(change)
        lookalikes += [twin.new for twin in twins if twin.new]
        doubts += _doubts_about(repo, change)
        following = _next_departures(repo, change.new, change.commit)
        trail += [later for later in following if later not in trail]
        if not following:
            endings.append(change.new)
    # A trail that stops at a name from which another goes on is one move, made on two branches.
    passed = {change.old for change in trail}
    ends = [e for e in dict.fromkeys(endings) if e is None or e not in passed or repo.entry(e) == "file"]
    targets = [end for end in ends if end and repo.entry(end) == "file"]
    if len(ends) > 1:
        doubts.append("history takes it more than one way")
    if targets:
        targets += [path for path in lookalikes if repo.entry(path) == "file"]
    steps = tuple(Step(c.commit, c.old or "", c.new, c.likeness if c.new else None, c.is_unsure) for c in trail)
    return PathHistory(steps, tuple(dict.fromkeys(targets)), tuple(dict.fromkeys(doubts)))


def _next_departures(repo: RepoView, path: str, after: Commit) -> list[Change]:
    later = [c for c in repo.arrivals_and_departures(path) if c.old == path and repo.precedes(after, c.commit)]
    return [c for c in later if not any(repo.precedes(other.commit, c.commit) for other in later)]


def _doubts_about(repo: RepoView, move: Change) -> list[str]:
    with suppress(MissingObjectError):
        if not move.is_unsure:
            return _doubts_from_content(repo, move)
    return ["this clone lacks old files that would confirm the move"]


def _doubts_from_content(repo: RepoView, move: Change) -> list[str]:
    doubts = []
    if move.likeness < SURE_LIKENESS:
        doubts.append(f"only {move.likeness}% of the file stayed the same")
    if move.old_blob in _EMPTY_BLOBS:
        doubts.append("the file was empty, so git can only guess where it went")
    elif repo.moves_in(move.commit).twins(move):
        doubts.append("it was one of several identical files")
    elif shares_only_a_licence(repo, move):
        doubts.append("the two files have little in common but their licence header")
    elif shares_only_boilerplate(repo, move):
        doubts.append("the two files have little in common but lines that their neighbours have too")
    elif may_share_a_template(repo, move):
        doubts.append("the two files are short and differ in name and content, so they may only share a template")
    elif was_left_by_its_directory(repo, move):
        doubts.append("it is short, and the rest of its directory was deleted, so the two may only share a template")
    if _was_put_aside(move):
        doubts.append("its new name says that it is no longer in use")
    if _was_split(repo, move):
        doubts.append("its name became a directory, so it may have been split")
    return doubts


def _was_put_aside(move: Change) -> bool:
    """An archived document can still be read, but nobody should work on archived code."""
    old, new = move.old or "", move.new or ""
    return not new.endswith(".md") and bool(_PUT_ASIDE.search(new)) and not _PUT_ASIDE.search(old)


def _was_split(repo: RepoView, move: Change) -> bool:
    old, new = move.old or "", move.new or ""
    stem = posixpath.splitext(old)[0]
    name = posixpath.basename(stem)
    if new.split("/")[:-1].count(name) > old.split("/")[:-1].count(name):
        return True
    return not repo.moves_in(move.commit).filled_directories.isdisjoint((stem, old))


def _directory_history(repo: RepoView, directory: str, after: Commit | None = None) -> PathHistory | None:
    leavers = [
        change
        for change in repo.departures_under(directory)
        if not is_under(change.new or "", directory) and (after is None or repo.precedes(after, change.commit))
    ]
    if not leavers:
        return None
    commit = leavers[-1].commit
    together = [change for change in leavers if change.commit is commit]
    target, doubts = _common_target(repo, directory, together)
    if target is None:
        return PathHistory((Step(commit, directory, None, is_unsure=any(change.is_unsure for change in together)),))
    if sum(bool(c.new) and not is_under(c.new or "", target) for c in leavers) > len(together):
        doubts.append("most of its files had gone to other places before")
    step = Step(commit, directory, target)
    if repo.entry(target) != "directory":
        onward = _directory_history(repo, target, commit) or PathHistory(())
        return PathHistory((step, *onward.steps), onward.targets, (*doubts, *onward.doubts))
    if all(_next_departures(repo, change.new, commit) for change in together if change.new):
        doubts.append(f"none of its files is still in `{target}/`")
    if _held_files_before(repo, target, commit):
        doubts.append("that directory had other files, which the task would then take in")
    return PathHistory((step,), (target,), tuple(doubts))


def _common_target(repo: RepoView, directory: str, together: list[Change]) -> tuple[str | None, list[str]]:
    """The directory to which at least half the files went, under the same relative names."""
    names = {change: (change.old or "")[len(directory) :] for change in together}
    votes = Counter(c.new.removesuffix(name) for c, name in names.items() if c.new and c.new.endswith(name))
    if not votes:
        return None, []
    target = votes.most_common(1)[0][0]
    # Git pairs identical files at random, so look at what arrived rather than at its pairs.
    arrived = {change.new for change in repo.changes_in(together[0].commit)}
    followed = sum(target + name in arrived for name in names.values())
    if followed * 2 < len(together):
        return None, []
    if followed < len(together):
        return target, [f"only {followed} of its {len(together)} files went there"]
    moves = (change for change, name in names.items() if change.new == target + name)
    if all(_doubts_about(repo, move) for move in moves):
        return target, ["git cannot be sure of the move of any of its files"]
    return target, []


def _glob_history(repo: RepoView, pattern: str) -> PathHistory | None:
    directory = fixed_directory(pattern)
    if not directory:
        return None
    history = None if repo.entry(directory) else _directory_history(repo, directory)
    moved = [target + pattern[len(directory) :] for target in history.targets] if history else []
    if history and moved and repo.glob_matches(moved[0]):
        return PathHistory(history.steps, (moved[0],), history.doubts)
    matches = glob_matcher(pattern)
    gone = [change for change in repo.departures_under(directory) if matches(change.old or "")]
    return PathHistory((Step(gone[-1].commit, pattern, None, is_unsure=gone[-1].is_unsure),)) if gone else None


def _held_files_before(repo: RepoView, directory: str, move: Commit) -> bool:
    arrivals = (repo.arrivals_and_departures(path)[-1:] for path in repo.children(directory))
    return any(repo.precedes(change.commit, move) for last in arrivals for change in last)
