"""Merging a draft of a task with what was committed while it was being typed."""

import re

from app.markdown.document import Document
from app.markdown.editing import retyped
from app.markdown.splice import Edit, overlap, splice

_OURS, _MIDDLE, _THEIRS = "<<<<<<< your draft", "=======", ">>>>>>> committed meanwhile"
_MARK = re.compile(rf"^(?:{_OURS}|{_THEIRS})", re.MULTILINE)
_CLASH = re.compile(rf"^{_OURS}\r?\n(.*?)^{_MIDDLE}\r?\n.*?^{_THEIRS}(?:\r?\n|\Z)", re.MULTILINE | re.DOTALL)


def merge(base: Document, draft: str, current: Document) -> str:
    """Both sides' changes to `base`. Where they touch the same lines, both versions stand between marks."""
    ours, theirs = (_line_edits(base, text) for text in (draft, current.raw.decode()))
    groups: list[list[Edit]] = []
    for edit in sorted(ours | theirs):
        if groups and overlap([edit], groups[-1]):
            groups[-1].append(edit)
        else:
            groups.append([edit])
    edits = [group[0] if len(group) == 1 else _marked(base, group, ours, theirs) for group in groups]
    return splice(base.raw, edits).decode("utf-8-sig")


def clash_lines(text: str) -> list[int]:
    """The numbers of the lines that hold a mark."""
    return [number for number, line in enumerate(text.split("\n"), 1) if _MARK.match(line)]


def keep_ours(text: str) -> str:
    """Settle each marked clash in the draft's favour."""
    return _CLASH.sub(r"\1", text)


def _line_edits(base: Document, text: str) -> set[Edit]:
    """An edit for each line where the lines pair up, so that a clash does not take in its neighbours."""
    edits = set()
    for edit in retyped(base, text):
        old, new = (lines.splitlines(keepends=True) for lines in (base.raw[edit.start : edit.end], edit.text))
        if len(old) != len(new):
            edits.add(edit)
            continue
        start = edit.start
        for before, after in zip(old, new, strict=True):
            if before != after:
                edits.add(Edit(start, start + len(before), after))
            start += len(before)
    return edits


def _marked(base: Document, group: list[Edit], ours: set[Edit], theirs: set[Edit]) -> Edit:
    start, end = group[0].start, max(edit.end for edit in group)

    def lines_of(side: set[Edit]) -> list[bytes]:
        return splice(base.raw[:end], side.intersection(group))[start:].splitlines()

    lines = [_OURS.encode(), *lines_of(ours), _MIDDLE.encode(), *lines_of(theirs), _THEIRS.encode()]
    return Edit(start, end, b"".join(line + base.newline.encode() for line in lines))
