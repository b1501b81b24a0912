"""The structure of a markdown body, in byte spans of the whole file."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from pyromark import Options, events_with_range

from app.documents.splice import Span, trimmed, whole_lines

_CODE_SPAN = re.compile(rb"(?<![`\\])(`+)(?!`)([^\n]{1,1000}?)(?<!`)\1(?!`)")
_CODE_OR_COMMENT = re.compile(_CODE_SPAN.pattern + rb"|<!--.*?(?:-->|\Z)", re.DOTALL)
_PIPE = re.compile(rb"(?<!\\)\|")
_SENTENCE_END = re.compile(rb"[.!?][)*_\"]*\s+(?![a-z])|\n[ \t>]*(?:\r?\n|[-*+] |#|\||\d+[.)] )")
_TAG_OPENING_A_LINE = re.compile(rb"^([ \t>*+.)\d-]*)<(?!!--)", re.MULTILINE)
_CONTAINERS = {"List", "Item", "BlockQuote"}

CODE_MASK = b"\x01"


class Heading(NamedTuple):
    level: int
    text: str
    span: Span
    underlined: bool


class CodeSpan(NamedTuple):
    span: Span
    inner: Span


class TableRow(NamedTuple):
    line: Span
    cells: tuple[Span, ...]
    bare_pipes: tuple[int, ...]
    """Offsets of pipes inside code spans, which markdown takes for column borders."""


class Table(NamedTuple):
    header: TableRow
    rows: list[TableRow]


@dataclass
class Body:
    """Headings, tables and items are the top-level ones: none is inside a fence, comment, quote or list."""

    raw: bytes
    headings: list[Heading] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    items: list[Span] = field(default_factory=list)
    code_spans: list[CodeSpan] = field(default_factory=list)
    code_blocks: list[Span] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)

    @cached_property
    def prose(self) -> bytes:
        """The file at its own offsets, with code masked and comments blanked."""
        masked = bytearray(self.raw)
        for start, end in (*self.code_blocks, *(code.span for code in self.code_spans)):
            masked[start:end] = re.sub(rb"[^\r\n]", CODE_MASK, self.raw[start:end])
        for start, end in self.comments:
            masked[start:end] = b" " * (end - start)
        return bytes(masked)

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(match.end() for match in _SENTENCE_END.finditer(self.prose)), len(self.raw) + 1]

    def sentence_at(self, offset: int) -> Span:
        index = bisect_right(self._sentence_starts, offset)
        return Span(self._sentence_starts[index - 1], self._sentence_starts[index])


def code_spans_in(raw: bytes, span: Span) -> list[CodeSpan]:
    return [_code_span(raw, match) for match in _CODE_SPAN.finditer(raw, *span)]


def _code_span(raw: bytes, match: re.Match[bytes]) -> CodeSpan:
    return CodeSpan(Span(*match.span()), trimmed(raw, Span(*match.span(2))))


def read_body(raw: bytes, start: int) -> Body:
    body = Body(raw)
    depth = 0
    scanned_to = 0
    # A line that starts with `<dir>` or `<Say why>` is text here, not HTML that swallows the lines below.
    source = raw[start:]
    text = (_TAG_OPENING_A_LINE.sub(rb"\1x", source) if b"<" in source else source).decode()
    for event, where in events_with_range(text, options=Options.ENABLE_TABLES):
        if not isinstance(event, dict) or "Text" in event:
            continue
        span = Span(start + where["start"], start + where["end"])
        edge, tag, detail = _unpack(event)
        if tag in _CONTAINERS:
            if (edge, tag, depth) == ("Start", "Item", 1):
                body.items.append(trimmed(raw, span))
            depth += 1 if edge == "Start" else -1
        elif edge == "End" or span.start < scanned_to:
            continue
        elif edge == "Code":
            ticks = len(raw[span.start : span.end]) - len(raw[span.start : span.end].lstrip(b"`"))
            body.code_spans.append(CodeSpan(span, trimmed(raw, Span(span.start + ticks, span.end - ticks))))
        elif edge == "InlineHtml" and raw.startswith(b"<!--", span.start):
            body.comments.append(span)
        elif tag == "CodeBlock":
            body.code_blocks.append(span)
        elif tag == "Heading" and depth == 0:
            body.headings.append(_heading(raw, span, int(detail["level"][1])))
        elif tag in ("HtmlBlock", "TableHead", "TableRow"):
            # The parser gives no code spans in HTML, and breaks those with a pipe in a row.
            _scan_inline(body, span)
            scanned_to = span.end
            if tag != "HtmlBlock" and depth == 0:
                _add_row(body, span, is_header=tag == "TableHead")
    return body


def _unpack(event: Any) -> tuple[str, str, Any]:
    ((edge, value),) = event.items()
    if edge not in ("Start", "End"):
        return edge, "", None
    tag, detail = next(iter(value.items())) if isinstance(value, dict) else (value, None)
    return edge, tag, detail


def _heading(raw: bytes, span: Span, level: int) -> Heading:
    source = raw[span.start : span.end].decode().strip()
    underlined = "\n" in source
    text = source.rpartition("\n")[0] if underlined else source.lstrip("#").removesuffix(" " + "#" * level)
    return Heading(level, " ".join(text.split()), span, underlined)


def _scan_inline(body: Body, span: Span) -> None:
    for match in _CODE_OR_COMMENT.finditer(body.raw, *span):
        if match[1]:
            body.code_spans.append(_code_span(body.raw, match))
        else:
            body.comments.append(Span(*match.span()))


def _add_row(body: Body, span: Span, *, is_header: bool) -> None:
    raw = body.raw
    line = whole_lines(raw, trimmed(raw, span))
    pipes = [match.start() for match in _PIPE.finditer(raw, *line)]
    row = TableRow(line, _cells(raw, line, pipes), ())
    if is_header:
        body.tables.append(Table(row, []))
    elif pipes:  # Without one, it is a paragraph that follows the table too closely.
        width = len(body.tables[-1].header.cells)
        if len(row.cells) > width:
            spans = code_spans_in(raw, line)
            bare = [match.start() for code in spans for match in _PIPE.finditer(raw, *code.span)]
            cells = _cells(raw, line, sorted(set(pipes) - set(bare)))
            row = TableRow(line, cells, tuple(bare)) if len(cells) == width else row
        body.tables[-1].rows.append(row)


def _cells(raw: bytes, line: Span, pipes: list[int]) -> tuple[Span, ...]:
    start, end = trimmed(raw, line)
    borders = pipes if pipes[:1] == [start] else [start - 1, *pipes]
    borders = borders if borders[-1] == end - 1 else [*borders, end]
    return tuple(trimmed(raw, Span(left + 1, right)) for left, right in pairwise(borders))
