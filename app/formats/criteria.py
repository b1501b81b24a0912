"""Ticking and rewriting acceptance criteria, which every format keeps as a markdown list."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from app.errors import BadInputError
from app.markdown.splice import Edit, Span, insert, whole_lines
from app.model.task import Task

_BOX = re.compile(rb"\[([ xX])\]")


def ticked(task: Task, number: int, *, is_ticked: bool) -> list[Edit]:
    """The first criterion is number 1. A plain bullet gets a checkbox."""
    criteria = task.listed_criteria
    if not 1 <= number <= len(criteria):
        raise BadInputError(f"{task.id} has no criterion {number}: it has {len(criteria)}.")
    criterion = criteria[number - 1]
    if criterion.is_ticked == is_ticked:
        return []
    box = _BOX.search(task.raw, criterion.span.start, criterion.words.start)
    return [Span(*box.span(1)).replace("x" if is_ticked else " ") if box else insert(criterion.words.start, "[x] ")]


def relisted(task: Task, texts: Sequence[str]) -> list[Edit]:
    """For a task that has criteria. One whose words stay keeps its bytes and its tick, wherever it moves."""
    old = task.criteria_texts
    lines = [whole_lines(task.raw, criterion.span) for criterion in task.listed_criteria]
    sources = {text: task.text(span).rstrip("\r\n") for text, span in zip(old, lines, strict=True)}
    edits = []
    for change, first, last, begin, end in SequenceMatcher(None, old, texts, autojunk=False).get_opcodes():
        if change == "equal":
            continue
        new = "".join(sources.get(text, f"- [ ] {text}") + task.newline for text in texts[begin:end])
        if change == "insert":
            place = lines[first - 1].end if first else lines[0].start
            edits.append(insert(place, task.newline * (not task.raw.endswith(b"\n", 0, place)) + new))
        else:
            # One by one, as headings and remarks may stand between them.
            edits += [lines[first].replace(new), *(span.replace("") for span in lines[first + 1 : last])]
    return edits
