"""Byte ranges, and the one function that changes a document."""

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


def overlap(some: Sequence[Edit], others: Sequence[Edit]) -> bool:
    """Two insertions at one place count, as nothing says which comes first."""
    return any(a.start == b.start or (a.start < b.end and b.start < a.end) for a in some for b in others)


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


def whole_lines(raw: bytes, span: Span) -> Span:
    """Widen a span to the lines that it touches, with the last one's ending."""
    end = raw.find(b"\n", max(span.start, span.end - 1))
    return Span(raw.rfind(b"\n", 0, span.start) + 1, len(raw) if end < 0 else end + 1)


def trimmed(raw: bytes, span: Span) -> Span:
    piece = raw[span.start : span.end]
    start = span.end - len(piece.lstrip())
    return Span(start, span.start + len(piece.rstrip())) if start < span.end else Span(span.start, span.start)
