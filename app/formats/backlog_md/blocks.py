"""The sections that a person writes as a whole. Each is a heading, and a text between two of the tool's markers."""

import re
from typing import NamedTuple

from app.errors import BadInputError
from app.formats.backlog_md.markers import MARKER, without_markers
from app.formats.backlog_md.sections import Outline
from app.markdown.document import Document
from app.markdown.editing import insert_block, with_newlines_of
from app.markdown.splice import Edit, Span, trimmed

_TOOL_HEADING = re.compile(
    r"## (?:description|acceptance criteria|definition of done|implementation (?:plan|notes)|comments|final summary)"
    r"\s*$",
    re.IGNORECASE | re.MULTILINE,
)


class Block(NamedTuple):
    heading: str
    marker: str
    gap: str = "\n\n"
    """What the tool puts between the heading and the first marker."""

    @property
    def begin(self) -> str:
        return f"<!-- {self.marker}:BEGIN -->"

    @property
    def end(self) -> str:
        return f"<!-- {self.marker}:END -->"

    def around(self, text: str) -> str:
        return f"## {self.heading}{self.gap}{self.begin}\n{text}\n{self.end}"

    def span_in(self, document: Document, outline: Outline) -> Span | None:
        """From its heading to its last marker. In an older file without markers, it ends at the next heading."""
        sections = outline.sections
        openings = [document.text(Span(each.start, each.content_start)) for each in sections]
        first = next((n for n, text in enumerate(openings) if text == self.begin or self._is_heading(text)), None)
        if first is None:
            return None
        last = first + (openings[first + 1 : first + 2] == [self.begin])
        if openings[last + 1 : last + 2] == [self.end]:
            return Span(sections[first].start, sections[last + 1].content_start)
        end = sections[last + 1].start if sections[last + 1 :] else len(document.raw)
        return trimmed(document.raw, (sections[first].start, end))

    def read(self, document: Document, outline: Outline) -> str:
        span = self.span_in(document, outline)
        below_heading = document.text(span).replace("\r\n", "\n").partition("\n")[2] if span else ""
        return without_markers(below_heading).strip()

    def write(self, document: Document, outline: Outline, text: str, place: int) -> Edit:
        """`place` is for a file that lacks the section. An empty one goes, as the tool would show its markers."""
        require_inert(text, self.read(document, outline))
        block = self.around(text)
        span = self.span_in(document, outline)
        if span is None:
            return insert_block(document, place, block)
        if not text:
            below = document.raw[span.end :]
            return Span(span.start, span.end + len(below) - len(below.lstrip())).replace("")
        opening = rf"## {self.heading}\s*\n{self.begin}\s*?\n"
        if kept := re.compile(opening.encode()).match(document.raw, span.start):
            return Span(kept.end(), span.end).replace(with_newlines_of(document, f"{text}\n{self.end}"))
        return span.replace(with_newlines_of(document, block))

    def _is_heading(self, line: str) -> bool:
        return line.lower().strip().removesuffix("(optional)").strip("# :*") == self.heading.lower()


DESCRIPTION = Block("Description", "SECTION:DESCRIPTION")
CRITERIA = Block("Acceptance Criteria", "AC", gap="\n")
DEFINITION_OF_DONE = Block("Definition of Done", "DOD", gap="\n")
SUMMARY = Block("Final Summary", "SECTION:FINAL_SUMMARY")


def require_inert(text: str, earlier: str = "") -> None:
    """Refuses what the tool would take for the start of another section, unless the earlier text had it too."""
    found = (match[0].strip() for pattern in (MARKER, _TOOL_HEADING) for match in pattern.finditer(text))
    if mark := next((each for each in found if each not in earlier), None):
        raise BadInputError(f"Backlog.md would take `{mark}` for the edge of one of its sections. Leave it out.")
