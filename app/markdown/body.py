"""The structure of a markdown body, in byte spans of the whole file."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from operator import indexOf, itemgetter
from typing import Any, NamedTuple

from pyromark import Options, events_with_range

from app.markdown.splice import Span, trimmed, whole_lines

# Patterns here start with a literal and then look behind it, so that the engine can skip to each candidate.
_CODE_SPAN = re.compile(rb"(`(?<![`\\]`)`*+)([^\n]{1,1000}?)(?<!`)\1(?!`)")
_CODE_OR_COMMENT = re.compile(_CODE_SPAN.pattern + rb"|<!--.*?(?:-->|\Z)", re.DOTALL)
_PIPE = re.compile(rb"\|(?<!\\\|)")
_SENTENCE_END = re.compile(rb"[.!?][)*_\"]*\s+(?![a-z])|\n[ \t>]*(?:\r?\n|[-*+] |#|\||\d+[.)] )")
_TAG_OPENING_A_LINE = re.compile(rb"^([ \t>*+.)\d-]*)<(?!!--)", re.MULTILINE)
_CONTAINERS = {"List", "Item", "BlockQuote"}
_INLINE = {"Text", "Code", "InlineHtml", "Emphasis", "Strong", "Link", "Image"}

CODE_MASK = b"\x01"
_MASKING = bytes(byte if byte in b"\r\n" else CODE_MASK[0] for byte in range(256))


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


@dataclass
class Table:
    raw: bytes = field(repr=False)
    lines: list[Span]
    """The header's, then each row's."""

    @cached_property
    def header(self) -> TableRow:
        return _row(self.raw, self.lines[0], width=None)

    @cached_property
    def rows(self) -> list[TableRow]:
        return [_row(self.raw, line, len(self.header.cells)) for line in self.lines[1:]]


@dataclass
class Body:
    """Headings, tables and items are the top-level ones: none is inside a fence, comment, quote or list."""

    raw: bytes
    headings: list[Heading] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    items: list[Span] = field(default_factory=list)
    code: list[Span] = field(default_factory=list)
    """Code spans, with their backticks."""
    code_blocks: list[Span] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)
    quotes: list[Span] = field(default_factory=list)

    @cached_property
    def code_spans(self) -> list[CodeSpan]:
        return [_code_span(self.raw, span) for span in self.code]

    @cached_property
    def prose(self) -> bytes:
        """The file at its own offsets, with code masked and comments blanked."""
        masked = bytearray(self.raw)
        for start, end in (*self.code_blocks, *self.code):
            masked[start:end] = self.raw[start:end].translate(_MASKING)
        for start, end in self.comments:
            masked[start:end] = b" " * (end - start)
        return bytes(masked)

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(match.end() for match in _SENTENCE_END.finditer(self.prose)), len(self.raw) + 1]

    def is_in_a_quote(self, offset: int) -> bool:
        return any(quote.holds(offset) for quote in self.quotes)

    def sentence_at(self, offset: int) -> Span:
        """The last one also holds the end of the file."""
        index = bisect_right(self._sentence_starts, min(offset, len(self.raw)))
        return Span(self._sentence_starts[index - 1], self._sentence_starts[index])


def code_spans_in(raw: bytes, span: Span) -> list[CodeSpan]:
    return [CodeSpan(Span(*match.span()), trimmed(raw, match.span(2))) for match in _CODE_SPAN.finditer(raw, *span)]


def _code_span(raw: bytes, span: Span) -> CodeSpan:
    start, end = span
    ticks = end - start - len(raw[start:end].lstrip(b"`"))
    return CodeSpan(span, trimmed(raw, (start + ticks, end - ticks)))


def read_body(raw: bytes, start: int) -> Body:
    body = Body(raw)
    depth = 0
    events = _events(raw[start:])
    for event, where in events:
        if "Text" in event or type(event) is str:
            continue
        ((edge, value),) = event.items()
        tag = edge
        if edge in ("Start", "End"):  # The value is then a tag's name, or holds its details under that name.
            tag = value if type(value) is str else next(iter(value))
        if edge == "End":
            depth -= tag in _CONTAINERS
            continue
        span = start + where["start"], start + where["end"]
        if tag in _CONTAINERS:
            if tag == "Item" and depth == 1:
                body.items.append(trimmed(raw, span))
            elif tag == "BlockQuote":
                body.quotes.append(Span(*span))
            depth += 1
        elif tag == "Code":
            body.code.append(Span(*span))
        elif tag == "InlineHtml" and raw.startswith(b"<!--", span[0]):
            body.comments.append(Span(*span))
        elif tag == "CodeBlock":
            body.code_blocks.append(Span(*span))
        elif tag == "Heading" and depth == 0:
            body.headings.append(_heading(raw, Span(*span), int(value[tag]["level"][1])))
        elif tag in ("HtmlBlock", "TableHead", "TableRow"):
            # The parser gives no code spans in HTML, and breaks those with a pipe in a row.
            indexOf(map(itemgetter(0), events), {"End": tag})  # Passes over what it found there.
            for match in _CODE_OR_COMMENT.finditer(raw, *span):
                (body.code if match[1] else body.comments).append(Span(*match.span()))
            if tag != "HtmlBlock" and depth == 0:
                _add_line(body, whole_lines(raw, trimmed(raw, span)), is_header=tag == "TableHead")
    return body


def own_text_end(raw: bytes, item: Span) -> int:
    """Where a list item's words end, leaving out the code blocks, tables, quotes and sub-bullets below them.

    If it has no words of its own, those of the first sub-bullet stand in.
    """
    start = whole_lines(raw, item).start
    blocks: list[tuple[str, int]] = []
    ends: dict[tuple[int, int], int] = {}
    for event, where in _events(raw[start : item.end]):
        if type(event) is str:
            continue
        ((edge, value),) = event.items()
        tag = (value if type(value) is str else next(iter(value))) if edge in ("Start", "End") else edge
        if tag in _INLINE:
            if blocks[-1][0] == "Item":
                ends[len(blocks), blocks[-1][1]] = start + where["end"]
        elif tag != "Paragraph" and edge == "Start":
            blocks.append((tag, where["start"]))
        elif tag != "Paragraph" and edge == "End":
            blocks.pop()
    return ends[min(ends)] if ends else item.end


def _events(source: bytes) -> Iterator[Any]:
    # A line that starts with `<dir>` or `<Say why>` is text here, not HTML that swallows the lines below.
    text = (_TAG_OPENING_A_LINE.sub(rb"\1x", source) if b"<" in source else source).decode()
    return iter(events_with_range(text, options=Options.ENABLE_TABLES, merge_text=True))


def _heading(raw: bytes, span: Span, level: int) -> Heading:
    source = raw[span.start : span.end].decode().strip()
    underlined = "\n" in source
    text = source.rpartition("\n")[0] if underlined else source.lstrip("#").removesuffix(" " + "#" * level)
    return Heading(level, " ".join(text.split()), span, underlined)


def _add_line(body: Body, line: Span, *, is_header: bool) -> None:
    if is_header:
        body.tables.append(Table(body.raw, [line]))
    elif _PIPE.search(body.raw, *line):  # Without one, it is a paragraph that follows the table too closely.
        body.tables[-1].lines.append(line)


def _row(raw: bytes, line: Span, width: int | None) -> TableRow:
    pipes = [match.start() for match in _PIPE.finditer(raw, *line)]
    cells = _cells(raw, line, pipes)
    if width is not None and len(cells) > width:
        bare = [match.start() for code in code_spans_in(raw, line) for match in _PIPE.finditer(raw, *code.span)]
        if len(meant := _cells(raw, line, sorted(set(pipes) - set(bare)))) == width:
            return TableRow(line, meant, tuple(bare))
    return TableRow(line, cells, ())


def _cells(raw: bytes, line: Span, pipes: list[int]) -> tuple[Span, ...]:
    start, end = trimmed(raw, line)
    borders = pipes if pipes[:1] == [start] else [start - 1, *pipes]
    borders = borders if borders[-1] == end - 1 else [*borders, end]
    return tuple([trimmed(raw, (left + 1, right)) for left, right in pairwise(borders)])
