"""Replacing one passage of a task, for an agent that would rather not send the whole file."""

import re

from app.errors import BadInputError, RefusedError
from app.model.task import Task

_LINE_END = re.compile(r"\r?\n")


def with_passage_replaced(task: Task, old: str, new: str) -> str:
    """The task's whole new text. Line endings do not count in the search, and the new lines get the file's own."""
    if not task.is_editable:
        raise RefusedError(f"{task.id} cannot be edited here. {task.fault.cause if task.fault else ''}")
    if not old:
        raise BadInputError("The passage to replace is empty. Quote the text that should change.")
    text = task.raw.decode()
    plain, sought = _LINE_END.sub("\n", text), _LINE_END.sub("\n", old)
    if (start := plain.find(sought)) < 0:
        raise RefusedError(f"That passage is not in {task.id}. Read the task again, and quote it exactly.")
    if plain.find(sought, start + 1) >= 0:
        raise BadInputError(f"That passage is in {task.id} more than once. Quote more of the text around it.")
    before, after = text[: _offset_in(text, start)], text[_offset_in(text, start + len(sought)) :]
    return before + _LINE_END.sub(task.newline, new) + after


def _offset_in(text: str, plain_offset: int) -> int:
    """Where an offset that counts each CRLF as one character falls in the text itself."""
    offset = plain_offset
    for ending in re.finditer("\r\n", text):
        if ending.start() >= offset:
            break
        offset += 1
    return offset
