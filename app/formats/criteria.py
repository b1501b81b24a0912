"""Ticking and rewriting acceptance criteria, which every format keeps as a markdown list."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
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


def relisted(task: Task, texts: Sequence[str], new_item: Callable[[str], str] = "- [ ] {}".format) -> list[Edit]:
    """For a task that has criteria. One whose words stay keeps its bytes and its tick, wherever it moves."""
    old = task.criteria_texts
    lines = [whole_lines(task.raw, criterion.span) for criterion in task.listed_criteria]
    changes = [each for each in SequenceMatcher(None, old, texts, autojunk=False).get_opcodes() if each[0] != "equal"]
    # Two criteria may have the same words, so each one that leaves its place is used once.
    displaced: dict[str, list[str]] = defaultdict(list)
    for place in (place for _, first, last, *_ in changes for place in range(first, last)):
        displaced[old[place]].append(task.text(lines[place]).rstrip("\r\n"))
    edits = []
    for change, first, last, begin, end in changes:
        items = (displaced[text].pop(0) if displaced[text] else new_item(text) for text in texts[begin:end])
        new = "".join(item + task.newline for item in items)
        if change == "insert":
            place = lines[first - 1].end if first else lines[0].start
            edits.append(insert(place, task.newline * (not task.raw.endswith(b"\n", 0, place)) + new))
        else:
            # One by one, as headings and remarks may stand between them.
            edits += [lines[first].replace(new), *(span.replace("") for span in lines[first + 1 : last])]
    return edits
