"""Following a line from one version of a file to another."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.markdown.diffs import lines_of
from app.patterns import lazy_pattern

_WORD = lazy_pattern(rb"[\w\x80-\xff]")
_CONTEXT = 5
_MOST_COPIES = 200
# In `:12:5` the second number is a column.
_RANGE = lazy_pattern(r"(?:^[:#]|,)L?(?P<first>\d{1,9})(?!\d)(?:(?::\d+)?[-–]L?(?P<last>\d{1,9})(?!\d))?")


class LineNumbers(NamedTuple):
    """A suffix such as `:12` or `#L3-L9`, with the lines of the version for which it was written."""

    suffix: str
    lines: Sequence[bytes]

    @property
    def ranges(self) -> list[tuple[int, int]]:
        return [_bounds(numbers) for numbers in _RANGE.finditer(self.suffix)]

    def followed_into(self, new: Sequence[bytes]) -> str | None:
        """The suffix that names those lines in another version or file. None if they cannot be found there."""
        suffix = self.suffix
        for numbers in reversed(list(_RANGE.finditer(suffix))):
            if not _is_stale(self.lines, new, *_bounds(numbers)):
                continue
            if (found := follow_range(self.lines, new, *_bounds(numbers))) is None:
                return None
            for group, index in (("last", found[1]), ("first", found[0])):
                if numbers[group]:
                    suffix = f"{suffix[: numbers.start(group)]}{index + 1}{suffix[numbers.end(group) :]}"
        return suffix


def _bounds(numbers: re.Match[str]) -> tuple[int, int]:
    """Counting from 0."""
    return int(numbers["first"]) - 1, int(numbers["last"] or numbers["first"]) - 1


def _is_stale(old: Sequence[bytes], new: Sequence[bytes], first: int, last: int) -> bool:
    """Numbers that pointed past the end, or at nothing but blank lines and brackets, never held anything."""
    cited = old[first : last + 1] if 0 <= first <= last < len(old) else []
    return any(map(says_something, cited)) and cited != new[first : last + 1]


def comparable_lines(raw: bytes) -> list[bytes]:
    """Without the white space that a formatter may change."""
    return [b"".join(line.split()) for line in lines_of(raw.removeprefix(b"\xef\xbb\xbf"))]


def says_something(line: bytes) -> bool:
    return bool(_WORD.search(line))


def follow_range(old: Sequence[bytes], new: Sequence[bytes], first: int, last: int) -> tuple[int, int] | None:
    """Where the lines are now, counting from 0. None unless both ends can be followed and most lines are the same."""
    telling = [index for index in range(first, last + 1) if says_something(old[index])]
    start, end = _follow(old, new, telling[0]), _follow(old, new, telling[-1])
    if start is None or end is None or start > end:
        return None
    start, end = start - (telling[0] - first), end + (last - telling[-1])
    if start < 0 or end >= len(new) or (new[start], new[end]) != (old[first], old[last]):
        return None
    kept = set(old[first : last + 1])
    return (start, end) if sum(line in kept for line in new[start : end + 1]) * 2 > end + 1 - start else None


def _follow(old: Sequence[bytes], new: Sequence[bytes], index: int) -> int | None:
    """A line that has copies is known by the lines around it, and each version must point to the other."""
    found = _best_match(old, new, index)
    return found if found is not None and _best_match(new, old, found) == index else None


def _best_match(ours: Sequence[bytes], theirs: Sequence[bytes], index: int) -> int | None:
    copies = [place for place, line in enumerate(theirs) if line == ours[index]]
    if not copies or len(copies) > _MOST_COPIES:
        return None
    scores = [_shared_context(ours, theirs, index, place) for place in copies]
    return copies[scores.index(max(scores))] if scores.count(max(scores)) == 1 else None


def _shared_context(ours: Sequence[bytes], theirs: Sequence[bytes], index: int, place: int) -> int:
    steps = range(-min(_CONTEXT, index, place), min(_CONTEXT + 1, len(ours) - index, len(theirs) - place))
    return sum(ours[index + step] == theirs[place + step] and says_something(ours[index + step]) for step in steps)
