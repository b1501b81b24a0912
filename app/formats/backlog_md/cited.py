"""Finding what may be a path in a task's text. Only history can tell whether it is one."""

import re
from collections.abc import Iterator

from app.markdown.body import Body
from app.markdown.document import Document
from app.markdown.splice import Span
from app.model.locations import MAX_LENGTH, Location, read_location

LIST_FIELDS = ("references", "documentation", "modified_files")

_WORD_WITH_A_SLASH = re.compile(rb"(?<![^\s\x01])[^\s\x01/]{0,500}+/[^\s\x01]{0,1000}+")
_BARE_PATH = re.compile(
    r"(?<![\w/.@:~$+%=?#&\\}>-])(?P<up>(?:\.\./)*)"
    r"(?P<path>[\w.@][\w.@+-]*(?:/[\w.@+*-]*(?:(?<=/)(?:\[[\w.-]+\]|\([\w-]+\))[\w.-]*)?)+"
    r"(?::L?\d+(?:[-–]L?\d+)?|#[\w-]+)?)"
)


def in_list_fields(document: Document) -> Iterator[Location]:
    for node in (node for key in LIST_FIELDS if (field := document.field(key)) for node in field.value.scalars()):
        start = document.body.raw.find(node.text.encode(), *node.span)
        location = read_location(document.body.raw, Span(start, start + len(node.text.encode())))
        # A file's name may hold spaces here, as the names of the tool's own files do.
        if start >= 0 and location._replace(path=location.path.replace(" ", "-")).looks_like_path:
            yield location


def in_body(body: Body, start: int, depth: int) -> Iterator[Location]:
    """Code spans, link targets and bare words. `depth` is the number of `../` that lead from the file to the root."""
    spans = [*(code.inner for code in body.code_spans), *_bare_paths(body.prose, start, depth)]
    for span in sorted(spans):
        location = read_location(body.raw, span)
        if "/" in location.path and len(location.path) <= MAX_LENGTH and location.looks_like_path:
            yield location


def _bare_paths(prose: bytes, start: int, depth: int) -> Iterator[Span]:
    for word in _WORD_WITH_A_SLASH.finditer(prose, start):
        text = word[0].decode(errors="ignore")
        for match in _BARE_PATH.finditer(text):
            if match["up"] in ("", "../" * depth):
                offset = word.start() + len(text[: match.start("path")].encode())
                yield Span(offset, offset + len(_without_punctuation(match["path"]).encode()))


def _without_punctuation(path: str) -> str:
    """A full stop, or the stars that end bold text."""
    return path.rstrip(".").removesuffix("**").rstrip(".")
