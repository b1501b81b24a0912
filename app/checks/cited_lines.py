"""Cited lines and names that a move did not take along, as when it split the file."""

from collections.abc import Iterator, Sequence
from itertools import islice
from posixpath import commonpath
from typing import NamedTuple

from app.checks.candidates import MOST_CANDIDATES, is_citable
from app.checks.context import CheckContext
from app.checks.identifiers import Symbol, identifiers_in
from app.checks.moved_lines import LineNumbers, comparable_lines
from app.checks.path_history import PathHistory
from app.checks.view import RepoView
from app.markdown.document import MAX_BYTES
from app.markdown.splice import whole_lines
from app.model.citations import CitedPath
from app.model.findings import CITE, Fix
from app.model.history import Change
from app.model.locations import Location
from app.model.task import Task
from app.patterns import lazy_pattern

_MOST_SEARCHED = 100
_MOST_NAMES = 10
_NEAR = 200
_LINES_IN_WORDS = lazy_pattern(r"(?:\b[Ll]ines? ~?|(?<![#:\w-])L|`:)(\d+)(?:(?:[-–]| to )L?(\d+))?")


class Parted(NamedTuple):
    """A part of a file, which is not where the task says that it is."""

    location: Location
    part: LineNumbers | Symbol
    move: Change

    @property
    def doubt(self) -> str:
        if isinstance(self.part, Symbol):
            return f"`{self.part.name}` is no longer in it"
        return f"the lines of `{self.location.path}{self.part.suffix}` did not go along to the same place"

    def found_in(self, lines: Sequence[bytes]) -> str | None:
        """The line numbers that the location takes in such a file, if it has any. None if the part is not there."""
        if isinstance(self.part, Symbol):
            return "" if self.part.is_in(lines) else None
        numbers = self.part.followed_into(lines)
        return numbers if numbers is None or self.location.line_suffix else ""


def parted_lines(context: CheckContext[Task], cited: CitedPath, history: PathHistory) -> list[Parted]:
    """Lines that one of the file's moves took from their numbers, and names that it had then and has no more."""
    repo, target = context.repo, history.targets[0]
    parts = {place: _parts_named(context.task, place) for place in context.rewritable(cited, target)}
    if not any(map(any, parts.values())) or not (blob := repo.blob(target)):
        return []
    steps, now = history.steps, _lines(repo, blob)
    moves = (c for step in steps for c in repo.arrivals_and_departures(step.old) if c.commit is step.commit)
    found: dict[Location, Parted] = {}
    for move in (move for move in moves if move.old_blob and move.new):
        before, after = _lines(repo, move.old_blob), _lines(repo, move.new_blob)
        for place, (suffix, names) in parts.items():
            if suffix and (numbers := LineNumbers(suffix, before)).followed_into(after) != suffix:
                found.setdefault(place, Parted(place, numbers, move))
            for symbol in (*map(Symbol, names), Symbol(place.symbol, by_definition=False)):
                if symbol.name and symbol.is_in(before) and not symbol.is_in(now):
                    found.setdefault(place, Parted(place, symbol, move))
    return list(found.values())


def _parts_named(task: Task, place: Location) -> tuple[str, list[str]]:
    """The line numbers and the names that go with a path: those in its suffix, in its sentence and in the title."""
    is_in_the_body = place.span.start >= task.frontmatter.body_start
    start, end = task.body.sentence_at(place.span.start) if is_in_the_body else whole_lines(task.raw, place.span)
    beside = task.raw[max(start, place.span.start - _NEAR) : min(end, place.span.end + _NEAR)].decode(errors="ignore")
    in_words = ",".join("-".join(filter(None, bounds)) for bounds in _LINES_IN_WORDS.findall(beside))
    names = identifiers_in(f"{beside.replace(place.spelling(place.path), '')} {task.title[:_NEAR]}")[:_MOST_NAMES]
    return place.line_suffix or (in_words and f":{in_words}"), [*filter(None, [place.symbol]), *names]


def following_lines(
    context: CheckContext[Task], cited: CitedPath, history: PathHistory, parted: Sequence[Parted]
) -> Iterator[Fix]:
    """Fixes that cite another file for the lines that went there. The other citations follow the move."""
    repo, target = context.repo, history.targets[0]
    in_target = _lines(repo, repo.blob(target)) if parted else []
    lost = [each for each in parted if each.found_in(in_target) is None]
    if not lost or not is_citable(target):
        return
    for home, numbers in islice(_homes(repo, lost, history), MOST_CANDIDATES):
        edits = [
            context.respelled(place, home, numbers[place]) if place in numbers else context.respelled(place, target)
            for place in context.rewritable(cited, target)
        ]
        what = f"`{part.name}`" if isinstance(part := lost[0].part, Symbol) else "those lines"
        yield Fix(CITE + home, f"Cite `{home}`, which has {what}", edits)


def _homes(repo: RepoView, lost: Sequence[Parted], history: PathHistory) -> Iterator[tuple[str, dict[Location, str]]]:
    """The other files of the move's commit that hold some of these lines, each with their numbers there."""
    move = lost[0].move
    edited = (c.new for c in repo.changes_in(move.commit) if c.new and c.old_blob != c.new_blob)
    others = (path for path in edited if path not in history.targets and is_citable(path))
    nearest = sorted(others, key=lambda path: -len(commonpath((path, move.new or ""))))
    for path in nearest[:_MOST_SEARCHED]:
        lines = _lines(repo, repo.blob(path))
        if numbers := {each.location: found for each in lost if (found := each.found_in(lines)) is not None}:
            yield path, numbers


def _lines(repo: RepoView, blob: str | None) -> list[bytes]:
    raw = repo.read(blob) if blob else b""
    return comparable_lines(raw) if len(raw) <= MAX_BYTES else []
