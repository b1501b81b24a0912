"""Where the tool is stricter about front matter than our reader is."""

import re
from datetime import date

from app.markdown.document import Document, Fault
from app.markdown.frontmatter import Node

_DUE_DATE = re.compile(
    r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?"
)


def has_key(document: Document, key: str) -> bool:
    """The tool minds the letter case."""
    field = document.field(key)
    return field is not None and key.encode() in document.raw[field.lines.start : field.after_colon]


def repeated_key(node: Node) -> Fault | None:
    """The tool drops a task that repeats a key at any depth."""
    seen = set()
    for key in node.children[::2] if node.shape == "mapping" else ():
        if key.text in seen:
            return Fault(f"The key `{key.text}` is repeated.", key.span.start)
        seen.add(key.text)
    return next(filter(None, (repeated_key(child) for child in node.children if child.children)), None)


def has_bad_due_date(document: Document) -> bool:
    """The tool drops such a task."""
    written = document.value("due_date")
    if not (match := _DUE_DATE.fullmatch(written)):
        return bool(written)
    try:
        date.fromisoformat(match[1])
    except ValueError:
        return True
    return False
