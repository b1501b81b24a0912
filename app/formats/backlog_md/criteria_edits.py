"""Writing a task's acceptance criteria so that the tool shows every one of them."""

import re
from collections.abc import Sequence

from app.formats.backlog_md import blocks
from app.formats.backlog_md.markers import MARKER
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.criteria import relisted
from app.markdown.editing import retyped
from app.markdown.splice import Edit, Span, splice, whole_lines

_NUMBER = re.compile(rb"(?:#\d+[ \t]+)?\Z")


def criteria_replaced(task: BacklogMdTask, texts: Sequence[str]) -> Sequence[Edit]:
    blocks.require_inert("\n".join(texts), "\n".join(task.criteria_texts))
    if not task.criteria:
        listed = _gathered(task, [_new_criterion(text) for text in texts])
    elif not _is_shown(listed := _edited(task, relisted(task, texts, _new_criterion))):
        listed = _gathered(listed, ["-" + listed.text(each.span)[1:].rstrip() for each in listed.criteria])
    return retyped(task, splice(listed.raw, _numbered(listed)).decode())


def _new_criterion(text: str) -> str:
    """Words that start like `#12 is fixed` need a number before them, or they would lose their own to `_numbered`."""
    return f"- [ ] #0 {text}" if re.match(r"#\d+ ", text) else f"- [ ] {text}"


def _edited(task: BacklogMdTask, edits: Sequence[Edit]) -> BacklogMdTask:
    return BacklogMdTask(task.path, splice(task.raw, edits), task.config)


def _criteria_markers(task: BacklogMdTask) -> list[Span]:
    """The tool's own, also where they are astray, and any that someone has made up in their place."""

    def marks_criteria(comment: Span) -> bool:
        text, part = task.text(comment), task.part_at(comment.start)
        is_marker = text == blocks.CRITERIA.end if part is Part.OTHER else part is Part.CRITERIA and MARKER.match(text)
        return bool(is_marker) and not any(each.span.holds(comment.start) for each in task.criteria)

    return list(filter(marks_criteria, task.body.comments))


def _is_shown(task: BacklogMdTask) -> bool:
    """The tool shows only items with a dash and, if there are markers, only those in one pair below the heading."""
    block, markers = blocks.CRITERIA, _criteria_markers(task)
    if not all(task.raw.startswith(b"-", each.span.start) for each in task.criteria):
        return False
    if not markers or not task.criteria:
        return True
    return (
        [task.text(each) for each in markers] == [block.begin, block.end]
        and task.text(Span(0, markers[0].start)).rstrip().lower().endswith(f"## {block.heading}".lower())
        and all(markers[0].end <= each.span.start < markers[1].start for each in task.criteria)
    )


def _gathered(task: BacklogMdTask, items: Sequence[str]) -> BacklogMdTask:
    """The task with these criteria in place of its own, in one section as the tool writes it."""
    old = (*_criteria_markers(task), *(each.span for each in task.criteria))
    bare = _edited(task, [whole_lines(task.raw, each).replace("") for each in old])
    text = "\n".join((blocks.CRITERIA.read(bare, bare.outline), *items)).replace("\r\n", "\n").strip()
    place = bare.start_of(Part.DEFINITION_OF_DONE, Part.PLAN, Part.RECORD)
    return _edited(bare, [blocks.CRITERIA.write(bare, bare.outline, text, place)])


def _numbered(task: BacklogMdTask) -> list[Edit]:
    """Between its markers the tool reads only numbered criteria. Elsewhere it shows a number as part of the words."""
    places = (_NUMBER.search(task.raw, each.span.start, each.words.start) for each in task.criteria)
    numbers = [Span(*place.span()) for place in places if place]
    if blocks.CRITERIA.begin.encode() not in task.raw and all(span.start == span.end for span in numbers):
        return []
    return [span.replace(f"#{number} ") for number, span in enumerate(numbers, 1)]
