"""Edits to a readable document, each written in the file's own style and line ending."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

import yaml

from app.documents import schema
from app.documents.document import Document
from app.documents.frontmatter import BOM
from app.documents.quoting import single_quoted
from app.documents.splice import Edit, Span, insert, whole_lines
from app.documents.task import Task


def set_field(document: Document, key: str, value: str | list[str]) -> Edit:
    entry = yaml.safe_dump({key: value}, allow_unicode=True, width=90).replace("\n", document.newline)
    if field := document.field(key):
        old = document.text(field.value.span)
        new = entry.removeprefix(f"{key}: ").rstrip()
        if not old or "\n" in old + new or isinstance(value, list):
            return field.lines.replace(entry)
        quote = old[0] if old[0] in "'\"" and new == value and not set(value) & set("'\"\\") else ""
        return field.value.span.replace(quote + new + quote)
    # The stamps are conventionally the last keys.
    stamps = [stamp.lines.start for name in schema.STAMPS if (stamp := document.field(name))]
    return insert(min(stamps, default=document.frontmatter.span.end), entry)


def drop_fields(document: Document, *keys: str) -> list[Edit]:
    return [field.lines.replace("") for key in keys if (field := document.field(key))]


def append_item(document: Document, key: str, value: str) -> Edit:
    field = document.field(key)
    if not field or field.value.shape != "list" or not field.value.children:
        return set_field(document, key, [*document.frontmatter.items(key), value])
    last = field.value.children[-1].span
    if field.value.inline:
        return insert(last.end, ", " + single_quoted(value))
    lines = whole_lines(document.raw, last)
    bullet = document.text(Span(lines.start, last.start))
    return insert(lines.end, bullet + single_quoted(value) + document.newline)


def set_status(task: Task, status: str) -> list[Edit]:
    """Schema 1 has its own words, and gives a closed task's reason in `resolution`."""
    if task.version > 1 or task.written_status.lower() in schema.STATUSES:
        return [set_field(task, task.status_key, status)]
    if bare := [word for word, meaning in schema.VERSION_1_STATUSES.items() if meaning == status]:
        return [set_field(task, task.status_key, bare[0])]
    if reasons := [word for word, meaning in schema.VERSION_1_RESOLUTIONS.items() if meaning == status]:
        return [set_field(task, task.status_key, "closed"), set_field(task, "resolution", reasons[0])]
    return [set_field(task, task.status_key, status)]


def replace_lines(document: Document, lines: Span, texts: Sequence[str]) -> Edit:
    """Replace whole lines, keeping their ending, or the lack of one at the end of the file."""
    old = document.text(lines)
    ending = old[len(old.rstrip("\r\n")) :]
    return lines.replace((ending or document.newline).join(texts) + (ending if texts else ""))


def retyped(document: Document, text: str) -> list[Edit]:
    """Edits that give a browser's text, which has lost the BOM and the line endings, to the file.

    Lines that the operator left alone keep their bytes.
    """
    start = len(BOM) if document.raw.startswith(BOM) else 0
    old = document.raw[start:].splitlines(keepends=True)
    new = text.removeprefix("\ufeff").encode().splitlines(keepends=True)
    offsets = list(accumulate(map(len, old), initial=start))
    old_lines, new_lines = ([_with_ending(line, b"\n") for line in lines] for lines in (old, new))
    ending = document.newline.encode()
    return [
        Edit(offsets[first], offsets[last], b"".join(_with_ending(line, ending) for line in new[begin:end]))
        for change, first, last, begin, end in SequenceMatcher(None, old_lines, new_lines).get_opcodes()
        if change != "equal"
    ]


def _with_ending(line: bytes, ending: bytes) -> bytes:
    bare = line.rstrip(b"\r\n")
    return line if bare == line else bare + ending
