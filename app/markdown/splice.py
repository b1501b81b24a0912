"""Byte ranges, and the one function that changes a document."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def replace(self, text: str) -> "Edit":
        return Edit(self.start, self.end, text.encode())


class Edit(NamedTuple):
    start: int
    end: int
    text: bytes


def insert(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text.encode())


def splice(raw: bytes, edits: Iterable[Edit]) -> bytes:
    """Apply edits that do not overlap. Every byte outside them is kept."""
    pieces: list[bytes] = []
    position = 0
    for edit in sorted(edits):
        if edit.start < position:
            raise ValueError(f"edits overlap at byte {edit.start}")
        pieces += (raw[position : edit.start], edit.text)
        position = edit.end
    return b"".join((*pieces, raw[position:]))


def merged(raw: bytes, edits: Sequence[Edit]) -> Edit:
    """One edit that does the work of several. The bytes between them are carried over."""
    start, end = min(edit.start for edit in edits), max(edit.end for edit in edits)
    return Edit(start, end, splice(raw[:end], edits)[start:])


def overlap(some: Sequence[Edit], others: Sequence[Edit]) -> bool:
    """Two insertions at one place count, as nothing says which comes first."""
    return any(a.start == b.start or (a.start < b.end and b.start < a.end) for a in some for b in others)


def fits_among(ordered: Sequence[Edit], edit: Edit) -> bool:
    """Whether it overlaps none of these edits, which are sorted and do not overlap each other."""
    place = bisect_left(ordered, edit)
    return not overlap([edit], ordered[max(place - 1, 0) : place + 1])


def offset_before(edits: Sequence[Edit], offset: int) -> int:
    """Where an offset in spliced text lay before the sorted edits. New text maps to its edit's start."""
    growth = 0
    for edit in edits:
        if offset < edit.start + growth:
            break
        if offset < edit.start + growth + len(edit.text):
            return edit.start
        growth += len(edit.text) - (edit.end - edit.start)
    return offset - growth


def line_number(raw: bytes, offset: int) -> int:
    return raw.count(b"\n", 0, offset) + 1


def whole_lines(raw: bytes, span: tuple[int, int]) -> Span:
    """Widen a span to the lines that it touches, with the last one's ending."""
    start, end = span
    return Span(raw.rfind(b"\n", 0, start) + 1, raw.find(b"\n", max(start, end - 1)) + 1 or len(raw))


def trimmed(raw: bytes, span: tuple[int, int]) -> Span:
    start, end = span
    piece = raw[start:end]
    first = end - len(piece.lstrip())
    return Span(first, start + len(piece.rstrip())) if first < end else Span(start, start)
