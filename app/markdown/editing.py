"""Edits to a readable document, each written in the file's own style and line ending."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from app.errors import BadInputError
from app.markdown.document import Document
from app.markdown.frontmatter import BOM, Node
from app.markdown.frontmatter_editor import FrontmatterEditor
from app.markdown.splice import Edit, Span, insert
from app.markdown.yaml_text import as_entry

_ENTRY_AT_MARGIN = re.compile(rb"^- ", re.MULTILINE)


def set_field(document: Document, key: str, value: str | list[str]) -> Edit:
    """Of a list, the entries that stay keep their bytes and their order."""
    if isinstance(value, list):
        return change_items(document, key, add=value, remove=set(document.frontmatter.items(key)) - set(value))
    return _editor(document).set_value(key, value)


def drop_fields(document: Document, *keys: str) -> list[Edit]:
    return _editor(document).drop(*keys)


def append_item(document: Document, key: str, value: str) -> Edit:
    return _editor(document).add_entry(key, value)


def remove_item(document: Document, key: str, item: Node) -> Edit:
    return _editor(document).remove_entry(key, item)


def change_items(document: Document, key: str, add: Iterable[str] = (), remove: Collection[str] = ()) -> Edit:
    if document.fault:
        raise BadInputError(f"Mend the front matter of {document.basename} first. {document.fault.cause}")
    return _editor(document).change_list(key, add, remove)


def indent_lists(document: Document, indent: str) -> list[Edit]:
    """Indent the front matter's list entries that stand at the margin. Each must be on one line."""
    entries = _ENTRY_AT_MARGIN.finditer(document.raw, *document.frontmatter.span)
    return [insert(entry.start(), indent) for entry in entries]


def replace_in_entry(document: Document, offset: int, old: str, new: str) -> Edit:
    """Replace a part of the list entry at that offset. One that is folded or escaped is written afresh, on one line."""
    value = next(field.value for field in document.frontmatter.fields.values() if field.lines.holds(offset))
    entry = next(node for node in value.scalars() if node.span.holds(offset))
    style = document.text(entry.span)[0]
    if style in "|>" and (start := document.raw.rfind(old.encode(), *entry.span)) >= 0:
        return Span(start, start + len(old.encode())).replace(new)
    whole = entry.text.rstrip("\n").replace(old, new, 1)
    return entry.span.replace(as_entry(whole, style if style in "'\"" else "", inline=value.inline))


def _editor(document: Document) -> FrontmatterEditor:
    return FrontmatterEditor(document.yaml_source, document.frontmatter, document.newline, document.last_keys)


def replace_lines(document: Document, lines: Span, texts: Sequence[str]) -> Edit:
    """Replace whole lines, keeping their ending, or the lack of one at the end of the file."""
    old = document.text(lines)
    ending = old[len(old.rstrip("\r\n")) :]
    return lines.replace((ending or document.newline).join(texts) + (ending if texts else ""))


def with_newlines_of(document: Document, text: str) -> str:
    return text.replace("\n", document.newline)


def insert_block(document: Document, offset: int, text: str) -> Edit:
    """At the start of a line or the end of the file, with a blank line between it and each neighbour."""
    above = document.raw[:offset][-4:].replace(b"\r", b"")
    lacking = 2 - min(len(above) - len(above.rstrip(b"\n")), 2)
    below = "\n\n" if offset < len(document.raw) else "\n"
    return insert(offset, with_newlines_of(document, "\n" * lacking + text + below))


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
