"""Cited lines that a move did not take along, as when it split the file."""

from collections.abc import Iterator, Sequence
from itertools import islice
from posixpath import commonpath
from typing import NamedTuple

from app.checks.candidates import MOST_CANDIDATES, is_citable
from app.checks.context import CheckContext
from app.checks.moved_lines import LineNumbers, comparable_lines
from app.checks.path_history import PathHistory
from app.checks.view import RepoView
from app.markdown.document import MAX_BYTES
from app.model.citations import CitedPath
from app.model.findings import CITE, Fix
from app.model.history import Change
from app.model.locations import Location
from app.model.task import Task

_MOST_SEARCHED = 100


class Parted(NamedTuple):
    location: Location
    numbers: LineNumbers
    move: Change


def parted_lines(context: CheckContext[Task], cited: CitedPath, history: PathHistory) -> list[Parted]:
    """Those that were in the file until one of its moves, and not at the same numbers after it."""
    repo = context.repo
    places = [place for place in context.rewritable(cited, history.targets[0]) if place.line_suffix]
    steps = history.steps if places else ()
    moves = (c for step in steps for c in repo.arrivals_and_departures(step.old) if c.commit is step.commit)
    found: dict[Location, Parted] = {}
    for move in (move for move in moves if move.old_blob and move.new and move.old_blob != move.new_blob):
        before, after = _lines(repo, move.old_blob), _lines(repo, move.new_blob)
        for place in places:
            numbers = LineNumbers(place.line_suffix, before)
            if numbers.followed_into(after) != place.line_suffix:
                found.setdefault(place, Parted(place, numbers, move))
    return list(found.values())


def following_lines(
    context: CheckContext[Task], cited: CitedPath, history: PathHistory, parted: Sequence[Parted]
) -> Iterator[Fix]:
    """Fixes that cite another file for the lines that went there. The other citations follow the move."""
    repo, target = context.repo, history.targets[0]
    in_target = _lines(repo, repo.blob(target)) if parted else []
    lost = [each for each in parted if each.numbers.followed_into(in_target) is None]
    if not lost or not is_citable(target):
        return
    for home, numbers in islice(_homes(repo, lost, history), MOST_CANDIDATES):
        edits = [
            context.respelled(place, home, numbers[place]) if place in numbers else context.respelled(place, target)
            for place in context.rewritable(cited, target)
        ]
        yield Fix(CITE + home, f"Cite `{home}`, which has those lines", edits)


def _homes(repo: RepoView, lost: Sequence[Parted], history: PathHistory) -> Iterator[tuple[str, dict[Location, str]]]:
    """The other files of the move's commit that hold some of these lines, each with their numbers there."""
    move = lost[0].move
    edited = (c.new for c in repo.changes_in(move.commit) if c.new and c.old_blob != c.new_blob)
    others = (path for path in edited if path not in history.targets and is_citable(path))
    nearest = sorted(others, key=lambda path: -len(commonpath((path, move.new or ""))))
    for path in nearest[:_MOST_SEARCHED]:
        lines = _lines(repo, repo.blob(path))
        if numbers := {each.location: found for each in lost if (found := each.numbers.followed_into(lines))}:
            yield path, numbers


def _lines(repo: RepoView, blob: str | None) -> list[bytes]:
    raw = repo.read(blob) if blob else b""
    return comparable_lines(raw) if len(raw) <= MAX_BYTES else []
