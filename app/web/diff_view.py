"""A unified diff as rows for a page, with the changed words marked."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import groupby

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")
_WORD = re.compile(r"\w+|\s+|.")
_MOST_PAIRS = 400
_MOST_WORDS = 1500
_ALIKE = 0.45


@dataclass
class Line:
    kind: str
    """`context`, `added`, `removed`, `gap` or `note`."""
    old: int | None = None
    new: int | None = None
    text: str = ""
    pieces: list[tuple[str, bool]] = field(default_factory=list)
    """Its text, cut into parts that are or are not changed. Empty if no line is like it."""


@dataclass
class FileDiff:
    path: str
    lines: list[Line] = field(default_factory=list)

    def count(self, kind: str) -> int:
        return sum(line.kind == kind for line in self.lines)


def read_diff(diff: str) -> list[FileDiff]:
    files: list[FileDiff] = []
    old = new = 0
    for text in diff.removesuffix("\n").split("\n") if diff else ():
        if text.startswith("diff --git "):
            names = text.removeprefix("diff --git ")
            files.append(FileDiff(names[: len(names) // 2].strip('"').removeprefix("a/")))
        elif hunk := _HUNK.match(text):
            old, new = int(hunk[1]), int(hunk[2])
            files[-1].lines.append(Line("gap"))
        elif files[-1].lines:
            kind = {"+": "added", "-": "removed", "\\": "note"}.get(text[:1], "context")
            has_old, has_new = kind in ("context", "removed"), kind in ("context", "added")
            files[-1].lines.append(Line(kind, old if has_old else None, new if has_new else None, text[1:]))
            old, new = old + has_old, new + has_new
    for file in files:
        del file.lines[:1]
        _show_ending_changes(file.lines)
        for is_change, run in groupby(file.lines, lambda line: line.kind in ("added", "removed", "note")):
            if is_change:
                _mark_words(list(run))
    return files


def _show_ending_changes(lines: list[Line]) -> None:
    """A carriage return is noise if every line has one, and the change itself if not."""
    if all(line.text.endswith("\r") for line in lines if line.kind not in ("gap", "note")):
        for line in lines:
            line.text = line.text.removesuffix("\r")


def _mark_words(run: list[Line]) -> None:
    removed, added = ([line for line in run if line.kind == kind] for kind in ("removed", "added"))
    few = len(removed) * len(added) <= _MOST_PAIRS
    for ours, theirs in ((removed, added), (added, removed)):
        for position, line in enumerate(ours):
            words = _WORD.findall(line.text)
            # The line opposite comes first, so that it wins a tie.
            partners = [*theirs[position : position + 1], *(theirs if few else ())]
            if not partners or len(words) > _MOST_WORDS:
                continue
            matchers = (SequenceMatcher(None, words, _WORD.findall(p.text)[:_MOST_WORDS], False) for p in partners)
            best = max(matchers, key=SequenceMatcher.quick_ratio)
            if best.ratio() >= _ALIKE:
                parts = (("".join(words[start:end]), tag != "equal") for tag, start, end, _, _ in best.get_opcodes())
                line.pieces = [part for part in parts if part[0]]
