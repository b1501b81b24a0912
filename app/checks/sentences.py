"""The sentences that name a cited path, without their markup, and with what stands around them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from app.markdown.splice import Span, whole_lines
from app.model.citations import CitedPath
from app.model.task import Task
from app.patterns import lazy_pattern

# In a sentence's text, one character stands for the path, and another for other paths and for code.
IT, CODE = "\x02", "\x01"
_BULLET = r"(?:[-*+]|\d+[.)]) +"
_NEAR = 400

_OPEN_QUOTATION = lazy_pattern(
    r"^[^\"]*(?:\"[^\"]*\"[^\"]*)*\"[^\"]*$|[“„«「][^”»」]*$|(?<!\S)['‘][^'’]*$|<(?:blockquote|pre|q)\b(?!.*</)"
)
_LINK = lazy_pattern(rf"\[[^\]{IT}]*\]\([./]*{IT}[^)]*\)|\[{IT}\]\([^)]*\)")
_SPELLING = lazy_pattern(rf"(?:\.\.?/)*{CODE}*({IT}|{CODE})[/{CODE}]*(?:[:#]L?\w[\w,–-]*(?<!,))?")
_MARKUP = lazy_pattern(rf"^[\s#>]*(?:{_BULLET})?(?:\[.\] +)?(?:#\d+ +|AC-\d+: +)?|\n\s*(?:{_BULLET}|[#|>]+)?\Z|\*+")
_FULL_STOP = lazy_pattern(rf"(?<=[.!?]) (?=[{IT}{CODE}])")


class Sentence(NamedTuple):
    text: str
    following: str = ""
    lead_in: str = ""
    """What introduces the list, if the path opens one of its items."""
    is_quoted: bool = False
    headings: tuple[str, ...] = ()
    """Those of its section, and of its list or its table's columns."""


class Sentences:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._lead_ins: dict[tuple[int, int], str] = {}
        """By a line's offset and a list's indent, so that a long list is climbed once."""

    def naming(self, cited: CitedPath) -> list[Sentence]:
        return [*self.in_title(cited), *self.in_body(cited)]

    def in_title(self, cited: CitedPath) -> Iterator[Sentence]:
        """There, the file's own name may stand for its path."""
        title, name = self._task.title[:_NEAR], cited.path.rpartition("/")[2]
        for spelling in (*self._task.spellings(cited.path), *([name] if "." in name else [])):
            if spelling in title:
                text, count = re.subn(rf"(?<![\w/.-])`?{re.escape(spelling)}/?`?(?![\w/-]|\.\w)", IT, title)
                yield from [Sentence(text)] if count else []

    def in_body(self, cited: CitedPath) -> Iterator[Sentence]:
        body = self._task.body
        for span in (mention.location.span for mention in cited.mentions):
            sentence, line = body.sentence_at(span.start), whole_lines(body.raw, span)
            is_in_a_row = body.raw.startswith(b"|", line.start)
            start, end = line if is_in_a_row else sentence
            start = max(start, span.start - _NEAR, self._task.frontmatter.body_start)
            before = self._read(start, span.start)
            text = _plain(before + IT + self._read(span.end, min(end, span.end + _NEAR)))
            parts = [*_FULL_STOP.split(text), _plain(self._read(end, min(body.sentence_at(end).end, end + _NEAR)))]
            index = next((index for index, part in enumerate(parts) if IT in part), 0)
            lead_in = self._lead_in(line) if self._opens_an_item(line, span) else ""
            yield Sentence(parts[index], parts[index + 1], lead_in, self._is_quoted(span.start), self._headings(line))

    def _headings(self, line: Span) -> tuple[str, ...]:
        body = self._task.body
        sections = body.headings[: bisect_right(body.headings, line.start, key=lambda each: each.span.start)]
        tables = body.tables[: bisect_right(body.tables, line.start, key=lambda each: each.lines[0].start)]
        found = [_plain(section.text[:_NEAR]) for section in sections[-1:]]
        if tables and line.start <= tables[-1].lines[-1].start:
            header = tables[-1].lines[0]
            return (*found, self._lead_in(header), *map(_plain, self._opening(header).split("|")))
        return (*found, self._lead_in(line)) if re.match(rf"\s*{_BULLET}", self._opening(line)) else tuple(found)

    def _is_quoted(self, offset: int) -> bool:
        body = self._task.body
        before = self._read(max(offset - _NEAR, self._task.frontmatter.body_start), offset)
        paragraph = re.split(rf"\n\s*(?:\n|{_BULLET}|\|)", before)[-1]
        return body.is_in_a_quote(offset) or bool(_OPEN_QUOTATION.search(paragraph.replace("\n", " ")))

    def _opens_an_item(self, line: Span, path: Span) -> bool:
        """A path that has a line to itself is a list of one."""
        before = self._read(max(line.start, path.start - _NEAR), path.start)
        item = re.fullmatch(rf"\s*{_BULLET}(?:\[.\] +)?[{CODE}*\[./]*", before)
        return bool(item) or _plain(self._opening(line)).strip(" .") == CODE

    def _lead_in(self, line: Span) -> str:
        """The heading or the line above a list. For a list within a list, that is its item."""
        opening = self._opening(line)
        indent, start, passed = len(opening) - len(opening.lstrip()), line.start, []
        in_the_list = re.compile(rf"\s*$|\s{{{indent}}}(?:\s|{_BULLET})")
        while (start, indent) not in self._lead_ins and start > self._task.frontmatter.body_start:
            passed.append((start, indent))
            above = whole_lines(self._task.raw, (start - 1, start - 1))
            if in_the_list.match(text := self._opening(above)):
                start = above.start
            else:
                self._lead_ins[start, indent] = _plain(text)
        found = self._lead_ins.get((start, indent), "")
        self._lead_ins |= dict.fromkeys(passed, found)
        return found

    def _opening(self, line: Span) -> str:
        return self._read(line.start, min(line.end, line.start + _NEAR))

    def _read(self, start: int, end: int) -> str:
        return self._masked[start:end].decode(errors="ignore")

    @cached_property
    def _masked(self) -> bytes:
        """The file at its own offsets, with code and paths masked."""
        masked = bytearray(self._task.body.prose.replace(IT.encode(), b" "))
        for start, end in (citation.location.span for citation in self._task.citations):
            masked[start:end] = CODE.encode() * (end - start)
        return bytes(masked)


def _plain(text: str) -> str:
    text = _SPELLING.sub(r"\1", _MARKUP.sub("", text))
    return " ".join(_LINK.sub(IT, text).split())
