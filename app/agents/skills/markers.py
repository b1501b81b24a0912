"""The lines that a page tells its agent to end on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.agents.skills.context import CODE, context_of
from app.agents.skills.page import Page
from app.markdown.splice import Span

_MARKER = re.compile(r"(?P<token>[A-Z][A-Z0-9]++(?:[-_][A-Z0-9]++)*+)(?P<colon>:?)(?=\s|\Z)")
_KEY = re.compile(r"\s([\w-]++)=")
_CODE_LINE = re.compile(rb"^[ \t>]*+([A-Z][^\r\n]*+)", re.MULTILINE)
_VERDICT_HEADING = re.compile(r"\b(?:verdict|output|report|terminal marker)", re.IGNORECASE)
_READING = r"(?:pars(?:e|ing)|read(?:ing)?|interpret(?:ing)?|handl(?:e|ing)|classify(?:ing)?|expect|wait for|act on)\b"
_READING_HEADING = re.compile(rf"(?:step )?(?:\d\w*+\W*+)*+{_READING}(?!.*\b(?:and|then)\b)", re.IGNORECASE)
_EMITTING = r"(?:print|emit|output|report|return|reply|respond|use|reuse|say|write|echo|end|finish|start)"
_FILLER = rf"(?:,? (?:the|an?|own|bare|plain|old|unprefixed|marker|line|with|any|of|these|n?or|{CODE}))*$"
_REPORTS = r"(?:prints|emits|returns|reports|says|ends (?:with|on))"
_SOMEONE_ELSES = re.compile(
    rf"(?:\bnever|\bnot|n't)(?: \w+ly)? {_EMITTING}{_FILLER}"
    r"|\b(?:not|never|unlike|distinct from|formerly|previously|instead of|rather than|renamed from|was|old"
    rf"|(?:collides?|clash(?:es)?|confused) with|(?:mis)?taken for|(?<!this )\w+'s){_FILLER}|{CODE}'s{_FILLER}"
    rf"|\b(?:if|when|once) [^,:;]*\b{_REPORTS}{_FILLER}|^on$"
    rf"|(?:{CODE}|sub-?agents?|sub-?skill|inner \w+) {_REPORTS}[^,;]*$"
    rf"|(?:^|, |\bthen ){_READING}(?!.*\b(?:and|then) {_EMITTING}\b)[^,;]*$"
)
_ORDINARY_WORD = re.compile(
    r"PRS?|URL|JSON|YAML|HTML|HTTP|API|CLI|CI|ID|SHA|UTC|HEAD|EOF|README|TODO|TBD|NOTE|WARNING|IMPORTANT|GET|POST"
    r"|AC-\w+|T-\w{4}|\w+_(?:TOKEN|ROOT|DIR|PATH|KEY|URL|HOME|ID|FILE)"
)


class Marker(NamedTuple):
    token: str
    key: str | None
    prefix: str
    text: str
    line: int

    @property
    def identity(self) -> tuple[str, str | None]:
        """What tells one marker from another. A colon after the token does not."""
        return self.token, self.key


def terminal_markers(page: Page) -> list[Marker]:
    """The first marker with each prefix."""
    first: dict[tuple[str, str | None], Marker] = {}
    for span in sorted(_code_lines(page)):
        marker = _marker(page, span)
        if marker and marker.identity not in first and _is_under_verdict(page, span) and not _is_quoted(page, span):
            first[marker.identity] = marker
    # "The `DONE` line" is short for the marker that is spelled out nearby.
    keyed = {marker.token for marker in first.values() if marker.key}
    return [marker for marker in first.values() if marker.text != marker.token or marker.token not in keyed]


def _code_lines(page: Page) -> Iterator[Span]:
    raw = page.body.raw
    yield from (code.inner for code in page.body.code_spans)
    for start, end in page.body.code_blocks:
        for line in _CODE_LINE.finditer(raw[start:end]):
            yield Span(start + line.start(1), start + line.end(1))


def _marker(page: Page, span: Span) -> Marker | None:
    text = " ".join(page.text(span).split())
    if not (match := _MARKER.match(text)):
        return None
    token, key = match["token"], found[1] if (found := _KEY.search(text)) else None
    if not key and _ORDINARY_WORD.fullmatch(token):
        return None
    return Marker(token, key, f"{match[0]} {key}=" if key else match[0], text, page.line_at(span.start))


def _is_under_verdict(page: Page, span: Span) -> bool:
    """Whether this is under a heading for the page's own verdict. "Parse the verdict" lists other skills' markers."""
    headings = [heading.text[:200] for heading in page.headings_over(span.start)]
    innermost = next(filter(_VERDICT_HEADING.search, reversed(headings)), None)
    return innermost is not None and not _READING_HEADING.match(innermost)


def _is_quoted(page: Page, span: Span) -> bool:
    context = context_of(page, span)
    return bool(_SOMEONE_ELSES.search(context.before.lstrip("| ") or context.lead.rstrip(": ")))
