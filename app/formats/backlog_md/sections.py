"""The parts of a task's body: between the tool's markers or, in older files, under its headings."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from app.markdown.body import Body, Heading
from app.markdown.splice import Span, whole_lines

GAP_AUTHOR = "taskmend"
GAP_OPENING = "Flagged as needing definition:"

_GAP_COMMENT = re.compile(
    rf"^author: {GAP_AUTHOR}\r?\n(?:created: .*\n)?---\r?\n{GAP_OPENING}()(?s:.*?)\n---\r?\n".encode(), re.MULTILINE
)
# A gap may also be a section headed "Definition gap", which this closes.
_GAP_END = re.compile(rb"<!-- taskmend: end of the gap -->(?:\r?\n){0,2}")
_MARKER = re.compile(rb"<!-- *((?:SECTION:)?[A-Z_]+):(BEGIN|END) *-->")
_TELLS_WHAT_HAPPENED = re.compile(
    r"(?:implementation |progress )?notes\b|comments\b|(?:work |progress |change)log\b|progress\b"
    r"|(?:final|implementation|validation|verification|completion|completed?)\b.*\b(?:summary|results?|complete)"
)


class Part(Enum):
    DESCRIPTION = auto()
    PLAN = auto()
    CRITERIA = auto()
    DEFINITION_OF_DONE = auto()
    RECORD = auto()
    GAP = auto()
    OTHER = auto()


_MARKED = {
    b"SECTION:DESCRIPTION": Part.DESCRIPTION,
    b"SECTION:PLAN": Part.PLAN,
    b"AC": Part.CRITERIA,
    b"DOD": Part.DEFINITION_OF_DONE,
    b"SECTION:NOTES": Part.RECORD,
    b"SECTION:FINAL_SUMMARY": Part.RECORD,
    b"COMMENTS": Part.RECORD,
}
_HEADED = {
    "description": Part.DESCRIPTION,
    "implementation plan": Part.PLAN,
    "acceptance criteria": Part.CRITERIA,
    "definition of done": Part.DEFINITION_OF_DONE,
    "definition gap": Part.GAP,
}


class Section(NamedTuple):
    part: Part
    start: int
    """Where its heading or marker starts. It runs to the next section's start."""
    content_start: int


class Outline(NamedTuple):
    sections: list[Section]
    nested_markers: list[Span]
    """The lines of markers that stand inside a section of their own name."""


def read_outline(body: Body) -> Outline:
    markers = _markers(body)
    headings = [(heading.span, heading) for heading in body.headings if heading.level == 2 and not heading.underlined]
    ends = {match[1]: span.start for span, match in markers if match[2] == b"END"}
    outline = Outline([], [])
    open_name, depth = b"", 0
    in_unmarked_record = False
    boundaries: list[tuple[Span, re.Match[bytes] | Heading]] = [*markers, *headings]
    for span, found in sorted(boundaries, key=lambda each: each[0]):
        is_inside = depth > 0 and span.start <= ends.get(open_name, -1)
        if not isinstance(found, re.Match):
            if not is_inside:
                part = _part_under(found.text, in_unmarked_record)
                in_unmarked_record = part is Part.RECORD
                outline.sections.append(Section(part, *span))
        elif is_inside and found[1] == open_name:
            depth += 1 if found[2] == b"BEGIN" else -1
            if depth:
                outline.nested_markers.append(whole_lines(body.raw, span))
            else:
                # People add to the notes by hand, below their last marker.
                is_record = _MARKED[open_name] is Part.RECORD
                in_unmarked_record = False
                outline.sections.append(Section(Part.RECORD if is_record else Part.OTHER, *span))
        elif not is_inside and found[2] == b"BEGIN" and found[1] in _MARKED:
            open_name, depth = found[1], 1
            in_unmarked_record = _MARKED[open_name] is Part.RECORD  # It counts only if the last marker is missing.
            outline.sections.append(Section(_MARKED[open_name], *span))
    outline.sections.extend((*_after_gaps(body), *_gap_comments(body)))
    outline.sections.sort(key=lambda section: (section.start, section.content_start))
    return outline


def _markers(body: Body) -> list[tuple[Span, re.Match[bytes]]]:
    """One in code is an example, unless a fence that was left open has swallowed the only one of a record."""
    found = [match for span in body.comments if (match := _MARKER.fullmatch(body.raw, *span))]
    seen = {match.groups() for match in found}
    in_code = (match for block in body.code_blocks for match in _MARKER.finditer(body.raw, *block))
    found += [match for match in in_code if _MARKED.get(match[1]) is Part.RECORD and match.groups() not in seen]
    return [(Span(*match.span()), match) for match in sorted(found, key=lambda match: match.start())]


def _gap_comments(body: Body) -> Iterator[Section]:
    for match in _GAP_COMMENT.finditer(body.raw) if GAP_OPENING.encode() in body.raw else ():
        if not any(block.holds(match.start()) for block in body.code_blocks):
            yield Section(Part.GAP, match.start(), match.start(1))
            yield Section(Part.RECORD, match.end(), match.end())


def _after_gaps(body: Body) -> Iterator[Section]:
    """What someone adds below a gap of ours is theirs, and stays when the flag is lifted."""
    for span in body.comments:
        if match := _GAP_END.match(body.raw, span.start):
            yield Section(Part.OTHER, match.end(), match.end())


def _part_under(heading: str, in_unmarked_record: bool) -> Part:
    name = heading.lower().removesuffix("(optional)").strip(" :*")
    if name in _HEADED:
        return _HEADED[name]
    # The tool takes a heading that it does not know, below its notes, for a part of them.
    return Part.RECORD if in_unmarked_record or _TELLS_WHAT_HAPPENED.match(name) else Part.OTHER
