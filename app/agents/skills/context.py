"""The words around a place in a page, which tell an order from a mention."""

import re
from typing import NamedTuple

from app.agents.skills.page import Page
from app.markdown.body import CODE_MASK
from app.markdown.splice import Span

CODE = CODE_MASK.decode()

# Looking only this far keeps the cost of a page in line with its size.
_SENTENCE_REACH = 400
_LEAD_REACH = 2000

_ITEM = re.compile(rb"[ \t>]*+(?:[-*+]|\d{1,9}[.)])[ \t]++")
_MARKUP = re.compile(r"\*++|(?<!\w)_++|(?<!_)_++(?!\w)")
_BULLET = re.compile(r"\A(?:[-+>#] ?|\d{1,9}[.)] |\[[ x]\] )++")
_CODE_RUN = re.compile(f"{CODE}+")


class Context(NamedTuple):
    """Lower-case prose with no emphasis, in which each code span is one `CODE` character."""

    lead: str
    """What introduces the list, code block or table column."""
    before: str
    after: str
    written: str
    """All of that as it was written, code included."""
    is_in_block: bool
    is_numbered_step: bool


def context_of(page: Page, span: Span) -> Context:
    raw, prose = page.body.raw, page.body.prose
    line_start = _line_start(raw, span.start)
    if block := page.block_at(span.start):
        lead = _sentence_above(page, block.start)
        after = raw[span.end : span.end + _SENTENCE_REACH].partition(b"\n")[0]
        written = raw[slice(*lead)] + b" " + raw[max(block.start, span.start - _SENTENCE_REACH) : span.end] + after
        before = _words(raw[line_start : span.start])
        return Context(_words(prose[slice(*lead)]), before, _words(after), _decoded(written), True, False)
    span = page.code_span_at(span.start) or span
    start, end = _sentence(page, span.start).start, min(_sentence(page, span.end - 1).end, span.end + _SENTENCE_REACH)
    end = min(end, span.start + 2 * _SENTENCE_REACH)
    lead = _lead(page, line_start, span.start)
    item = _ITEM.match(raw, line_start, span.start)
    return Context(
        lead=_words(prose[slice(*lead)]),
        before=_BULLET.sub("", _words(prose[start : span.start])),
        after=_words(prose[span.end : end]),
        written=_decoded(raw[slice(*lead)] + b" " + raw[start:end]),
        is_in_block=False,
        is_numbered_step=bool(item and re.search(rb"\d", item[0])),
    )


def _decoded(raw: bytes) -> str:
    return raw.decode(errors="ignore")  # A window may cut a character in two.


def _words(raw: bytes) -> str:
    text = _CODE_RUN.sub(CODE, _MARKUP.sub("", _decoded(raw)))
    return " ".join(text.lower().replace("’", "'").split())


def _line_start(raw: bytes, offset: int) -> int:
    floor = max(0, offset - _SENTENCE_REACH)
    return raw.rfind(b"\n", floor, offset) + 1 or floor


def _sentence(page: Page, offset: int) -> Span:
    start, end = page.body.sentence_at(offset)
    heading_ends = (heading.span.end for heading in page.headings_over(offset) if heading.span.end <= offset)
    return Span(max(start, offset - _SENTENCE_REACH, page.frontmatter.body_start, *heading_ends), end)


def _sentence_above(page: Page, offset: int) -> Span:
    floor = max(page.frontmatter.body_start, offset - _SENTENCE_REACH)
    end = floor + len(page.body.raw[floor:offset].rstrip())
    return Span(_sentence(page, end - 1).start, end) if end > floor else Span(offset, offset)


def _lead(page: Page, line_start: int, offset: int) -> Span:
    raw = page.body.raw
    own = raw[line_start : offset + 1]
    position = line_start
    header = None
    for line in reversed(raw[max(0, line_start - _LEAD_REACH) : line_start].splitlines(keepends=True)):
        position -= len(line)
        if own.lstrip().startswith(b"|"):
            if not line.lstrip().startswith(b"|"):
                break
            header = position, line
        elif not _is_passed_over(line, own):
            if line.rstrip(b" \t\r\n*_").endswith(b":"):
                return _sentence_above(page, position + len(line))
            break
    return _cell(*header, own.count(b"|")) if header else Span(offset, offset)


def _is_passed_over(line: bytes, own: bytes) -> bool:
    """Whether a line is blank, or is an item or a quoted line that shares its lead with our own line."""
    if not line.strip() or (line.lstrip().startswith(b">") and own.lstrip().startswith(b">")):
        return True
    deeper = (len(line) - len(line.lstrip())) - (len(own) - len(own.lstrip()))
    return bool(_ITEM.match(own)) and (deeper > 0 or (deeper == 0 and bool(_ITEM.match(line))))


def _cell(row_start: int, row: bytes, column: int) -> Span:
    cells = row.split(b"|")
    if column >= len(cells):
        return Span(row_start, row_start)
    start = row_start + sum(len(cell) + 1 for cell in cells[:column])
    return Span(start, start + len(cells[column]))
