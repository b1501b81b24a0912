"""One file of instructions, a skill or a procedure that it has its agent follow, and a finding in one."""

import posixpath
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from app.markdown.body import Heading
from app.markdown.document import Document
from app.markdown.frontmatter import BOM
from app.markdown.splice import Span

_FIRST_LINE_IS_A_FENCE = re.compile(rb"---[ \t]*\r?\n")
Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class SkillFinding:
    path: str
    line: int
    rule: str
    severity: Severity
    message: str
    diff: str | None = None


class Page(Document):
    def __init__(self, path: str, raw: bytes, *, is_skill: bool) -> None:
        super().__init__(path, raw)
        self.is_skill = is_skill
        has_front_matter = _FIRST_LINE_IS_A_FENCE.match(raw.removeprefix(BOM))
        if not is_skill and self.is_editable and not has_front_matter:
            self.fault = None

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @cached_property
    def name(self) -> str:
        if not self.is_skill:
            return posixpath.basename(self.path)
        return self.value("name").rpartition(":")[2] or posixpath.basename(self.folder) or self.path

    @cached_property
    def _line_ends(self) -> list[int]:
        return [match.start() for match in re.finditer(rb"\n", self.body.raw)]

    def line_at(self, offset: int) -> int:
        """The line of an offset in `body`."""
        return bisect_left(self._line_ends, offset) + 1

    @cached_property
    def _outlines(self) -> list[tuple[Heading, ...]]:
        outlines: list[tuple[Heading, ...]] = [()]
        for index, heading in enumerate(self.body.headings):
            # A title such as "Report writer" says nothing about the sections below it.
            above = () if index == 1 and outlines[1][0].level == 1 else outlines[-1]
            outlines.append((*(outer for outer in above if outer.level < heading.level), heading))
        return outlines

    def headings_over(self, offset: int) -> tuple[Heading, ...]:
        """The headings of the sections that hold the offset, from the outermost."""
        return self._outlines[bisect_right(self.body.headings, offset, key=lambda heading: heading.span.start)]

    def block_at(self, offset: int) -> Span | None:
        index = bisect_right(self.body.code_blocks, offset, key=lambda block: block.start)
        return block if index and (block := self.body.code_blocks[index - 1]).holds(offset) else None

    def code_span_at(self, offset: int) -> Span | None:
        index = bisect_right(self.body.code_spans, offset, key=lambda code: code.span.start)
        return span if index and (span := self.body.code_spans[index - 1].span).holds(offset) else None

    def is_commented_out(self, offset: int) -> bool:
        index = bisect_right(self.body.comments, offset, key=lambda comment: comment.start)
        return bool(index) and self.body.comments[index - 1].holds(offset)
