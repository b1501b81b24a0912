"""YAML front matter, read with the byte span of every key and value. Every scalar is text; null is empty."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any, Literal, NamedTuple

import yaml

from app.markdown.splice import Span, line_number, trimmed, whole_lines

BOM = b"\xef\xbb\xbf"
MAX_DEPTH = 20

_TOO_DEEP = f"The YAML is nested more than {MAX_DEPTH} deep."
_NULLS = frozenset(("~", "null", "Null", "NULL"))
_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?---[ \t]*\r?\n")
_FENCE = re.compile(rb"^---[ \t]*(?:\r?\n|\Z)", re.MULTILINE)


class UnreadableError(Exception):
    def __init__(self, cause: str, offset: int = 0) -> None:
        super().__init__(cause)
        self.offset = offset


class YamlSyntaxError(UnreadableError):
    """The one kind of fault that quoting a value may mend."""


class Node(NamedTuple):
    """A YAML value. A mapping's children are its keys and values in turn."""

    shape: Literal["text", "list", "mapping"]
    span: Span
    text: str = ""
    children: tuple["Node", ...] = ()
    inline: bool = False

    def scalars(self) -> Iterator["Node"]:
        if self.shape == "text" and self.text:
            yield self
        for child in self.children:
            yield from child.scalars()


class Field(NamedTuple):
    key: str
    value: Node
    lines: Span
    after_colon: int


class Frontmatter(NamedTuple):
    fields: dict[str, Field]
    span: Span
    body_start: int

    def text(self, key: str) -> str:
        return self.fields[key].value.text.strip() if key in self.fields else ""

    def entries(self, key: str) -> list[Node]:
        return list(self.fields[key].value.scalars()) if key in self.fields else []

    def items(self, key: str) -> list[str]:
        return [node.text.strip() for node in self.entries(key)]


def locate(raw: bytes) -> tuple[Span, int]:
    """The span of the YAML between the fences, and where the body starts."""
    opening = _OPENING.match(raw)
    if not opening:
        if late := _FENCE.search(raw, 0, 500):
            line = line_number(raw, late.start())
            raise UnreadableError(f"The opening `---` must be the first line, but it is on line {line}.")
        if b"\r" in raw and b"\n" not in raw:
            raise UnreadableError("Lines end in a bare carriage return. Save the file with LF or CRLF.")
        raise UnreadableError("The file has no front matter: its first line must be `---`.")
    closing = _FENCE.search(raw, opening.end())
    if not closing:
        raise UnreadableError("The front matter is never closed by a `---` line.")
    return Span(opening.end(), closing.start()), closing.end()


def read_frontmatter(raw: bytes) -> Frontmatter:
    span, body_start = locate(raw)
    root = read_yaml(raw, span)
    if root and (root.shape != "mapping" or root.inline):
        raise UnreadableError("The front matter must be `key: value` lines.", span.start)
    fields: dict[str, Field] = {}
    children = root.children if root else ()
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text.lower()
        if name in fields:
            first = line_number(raw, fields[name].lines.start)
            raise UnreadableError(f"The key `{key.text}` is repeated from line {first}.", key.span.start)
        if not (colon := raw.find(b":", key.span.end, value.span.start) + 1):
            raise UnreadableError("The front matter must be `key: value` lines.", key.span.start)
        fields[name] = Field(name, value, whole_lines(raw, (key.span.start, value.span.end)), colon)
    return Frontmatter(fields, span, body_start)


def read_yaml(raw: bytes, span: Span) -> Node | None:
    """Built from events, so that an alias or deep nesting is refused before it costs anything."""
    text = raw[span.start : span.end].decode()
    byte_at = _byte_offsets(text, span.start)
    roots: list[Node] = []
    open_nodes: list[tuple[yaml.CollectionStartEvent, int, list[Node]]] = []
    try:
        for event in _events(text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                if event.tag and event.tag.startswith("!") and event.tag != "!":
                    cause = f"The front matter is not valid YAML: without quotes, `{event.tag}` is an unknown tag."
                    raise YamlSyntaxError(cause, byte_at(event.start_mark.index))
                where = Span(byte_at(event.start_mark.index), byte_at(event.end_mark.index))
                # A block scalar's range takes in the blank lines after it.
                where = trimmed(raw, where) if event.style in ("|", ">") else where
                node = Node("text", where, "" if event.value in _NULLS and not event.style else event.value)
            elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
                node = _collection(*open_nodes.pop(), byte_at(event.end_mark.index))
            else:
                start = byte_at(event.start_mark.index)
                if kind is yaml.AliasEvent:
                    raise UnreadableError("YAML aliases (`*name`) are not read. Write the value out.", start)
                if kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
                    if len(open_nodes) > MAX_DEPTH:
                        raise UnreadableError(_TOO_DEEP, start)
                    open_nodes.append((event, start, []))
                continue
            (open_nodes[-1][2] if open_nodes else roots).append(node)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed at the end; where it opened is the useful line.
        unclosed = error.problem_mark is None or error.problem_mark.index >= len(text)
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        offset = min(byte_at(mark.index if mark else 0), span.end - 1)
        if "nesting depth" in str(error.problem):  # The scanner looks ahead, and has a limit of its own.
            raise UnreadableError(_TOO_DEEP, offset) from None
        raise YamlSyntaxError(f"The front matter is not valid YAML: {error.problem}.", offset) from None
    except yaml.reader.ReaderError as error:
        raise UnreadableError("The front matter holds a control character.", span.start + error.position) from None
    if len(roots) > 1:
        raise UnreadableError("The front matter holds more than one YAML document.", roots[1].span.start)
    return roots[0] if roots else None


def _events(text: str) -> Iterator[Any]:
    loader: Any = yaml.CBaseLoader(text)
    return iter(loader.get_event, None)


def _collection(opening: yaml.CollectionStartEvent, start: int, children: list[Node], end: int) -> Node:
    inline = bool(opening.flow_style)
    # A block collection's own end runs on over the comments after it.
    span = Span(start, end if inline or not children else children[-1].span.end)
    is_list = isinstance(opening, yaml.SequenceStartEvent)
    return Node("list" if is_list else "mapping", span, children=tuple(children), inline=inline)


def _byte_offsets(text: str, base: int) -> Callable[[int], int]:
    """PyYAML counts characters; spans count bytes."""
    if text.isascii():
        return base.__add__
    return list(accumulate(map(len, map(str.encode, text + " ")), initial=base)).__getitem__
