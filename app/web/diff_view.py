"""A unified diff as rows for a page, with the changed words marked."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain, groupby
from typing import NamedTuple

from app.markdown.diffs import unified

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")
_WORD = re.compile(r"\w+|\s+|.")
_MOST_WORDS = 1500


@dataclass
class Line:
    kind: str
    """`context`, `added`, `removed`, `gap` or `note`."""
    old: int | None = None
    new: int | None = None
    text: str = ""
    pieces: list[tuple[str, bool]] = field(default_factory=list)
    """Its text, cut into parts that are or are not changed. Empty if it keeps no word."""


@dataclass
class FileDiff:
    path: str
    lines: list[Line] = field(default_factory=list)
    is_new: bool = False
    is_deleted: bool = False
    moved_from: str = ""

    @property
    def heading(self) -> str:
        """Its path, or both if it moves. A name that stays is given once."""
        folder, name = posixpath.split(self.path)
        if not self.moved_from:
            return self.path
        return f"{self.moved_from} → {f'{folder}/' if posixpath.basename(self.moved_from) == name else self.path}"

    @property
    def content(self) -> bytes:
        """The content of a new or a deleted file, whose diff has every line."""
        text = "".join(line.text + "\n" for line in self.lines if line.kind != "note")
        return (text.removesuffix("\n") if self.count("note") else text).encode()

    def count(self, kind: str) -> int:
        return sum(line.kind == kind for line in self.lines)


class _Word(NamedTuple):
    text: str
    row: int
    position: int


def read_diff(diff: str) -> list[FileDiff]:
    files = _with_moves_joined(_read_files(diff))
    for file in files:
        _show_ending_changes(file.lines)
        for is_change, run in groupby(file.lines, lambda line: line.kind in ("added", "removed", "note")):
            if is_change:
                _mark_words(list(run))
    return files


def _read_files(diff: str) -> list[FileDiff]:
    files: list[FileDiff] = []
    old = new = 0
    for text in diff.removesuffix("\n").split("\n") if diff else ():
        if text.startswith("diff --git "):
            names = text.removeprefix("diff --git ")
            files.append(FileDiff(names[: len(names) // 2].strip('"').removeprefix("a/")))
        elif text.startswith(("new file mode ", "deleted file mode ")):
            files[-1].is_new, files[-1].is_deleted = text.startswith("new"), text.startswith("deleted")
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
    return files


def _with_moves_joined(files: list[FileDiff]) -> list[FileDiff]:
    """Join a deletion and the new file after it into a move, which reads best as the lines that differ."""
    joined: list[FileDiff] = []
    for file in files:
        if file.is_new and joined and joined[-1].is_deleted:
            deleted = joined.pop()
            changes = _read_files(unified(file.path, deleted.content, file.content).decode())
            joined.append(FileDiff(file.path, changes[0].lines if changes else [], moved_from=deleted.path))
        else:
            joined.append(file)
    return joined


def _show_ending_changes(lines: list[Line]) -> None:
    """Show carriage returns where they are the change. They are only noise if every line has one."""
    if all(line.text.endswith("\r") for line in lines if line.kind not in ("gap", "note")):
        for line in lines:
            line.text = line.text.removesuffix("\r")


def _mark_words(run: list[Line]) -> None:
    """Mark the changed words. Each side is compared as one text, so a word that moves to another row is no change."""
    removed, added = ([line for line in run if line.kind == kind] for kind in ("removed", "added"))
    if not _compare(removed, added) and len(removed) == len(added):
        for old, new in zip(removed, added, strict=True):
            _compare([old], [new])


def _compare(removed: list[Line], added: list[Line]) -> bool:
    """Mark the words that differ, or give False if there are too many to compare."""
    old, new = ([_words_of(line, row) for row, line in enumerate(side)] for side in (removed, added))
    whole_old, whole_new = list(chain(*old)), list(chain(*new))
    if max(len(whole_old), len(whole_new)) > _MOST_WORDS:
        return False
    # A split copies words into several rows, and one comparison can match each word only once.
    pairs = [(whole_old, whole_new), *(_alike_rows(old, new) if len(old) != len(new) else ())]
    matches = [match for before, after in pairs for match in _matching_words(before, after)]
    _cut_into_pieces(removed, old, {before for before, _ in matches})
    _cut_into_pieces(added, new, {after for _, after in matches})
    return True


def _words_of(line: Line, row: int) -> list[_Word]:
    """The words of a line. Its end counts as a word."""
    return [_Word(text, row, position) for position, text in enumerate((*_WORD.findall(line.text), "\n"))]


def _alike_rows(old: list[list[_Word]], new: list[list[_Word]]) -> Iterator[tuple[list[_Word], list[_Word]]]:
    """Each row of the longer side, with the row of the other that holds most of its words, if one does."""
    many, few = (old, new) if len(old) > len(new) else (new, old)
    sources = [(row, _terms(row)) for row in few]
    for row in many if few else ():
        terms = _terms(row)
        source, its_terms = max(sources, key=lambda each: len(terms & each[1]))
        if 2 * len(terms & its_terms) > len(terms):
            yield (row, source) if many is old else (source, row)


def _terms(row: list[_Word]) -> set[str]:
    return {word.text for word in row if word.text[0].isalnum()}


def _matching_words(old: list[_Word], new: list[_Word]) -> Iterator[tuple[_Word, _Word]]:
    matcher = SequenceMatcher(str.isspace, [word.text for word in old], [word.text for word in new], autojunk=False)
    for block in matcher.get_matching_blocks():
        yield from zip(old[block.a : block.a + block.size], new[block.b : block.b + block.size], strict=True)


def _cut_into_pieces(lines: list[Line], rows: list[list[_Word]], kept: set[_Word]) -> None:
    for line, row in zip(lines, rows, strict=True):
        # In a line that keeps nothing but punctuation, marks would only be noise.
        if any(word in kept and word.text[0].isalnum() for word in row):
            runs = groupby(row[:-1], lambda word: word not in kept)
            line.pieces = [("".join(word.text for word in run), is_changed) for is_changed, run in runs]
