"""The markers that a page tells its agent to end on, and those that a calling skill would take for its own verdict."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from app.agents.skills.calls import CallGraph, chain_text
from app.agents.skills.context import CODE, context_of
from app.agents.skills.page import Page, SkillFinding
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
_SHARED_ON_PURPOSE = {("ERROR", "reason"), ("ERROR", None)}
_MOST_OTHER_CALLERS = 5

Chain = tuple[Page, ...]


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


def _terminal_markers(page: Page) -> list[Marker]:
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


def collisions(graph: CallGraph) -> Iterator[SkillFinding]:
    markers = {page: {marker.identity: marker for marker in _terminal_markers(page)} for page in graph}
    callers: dict[Page, list[Page]] = defaultdict(list)
    for page in sorted(graph, key=lambda page: page.path):
        for call in graph[page]:
            callers[call.callee].append(page)
    for inner, own in markers.items():
        towards = _routes_to(inner, callers) if own else {}
        for identity in own.keys() - _SHARED_ON_PURPOSE:
            clashes = [
                (outer, theirs)
                for outer in towards
                if (theirs := markers[outer].get(identity)) and not _is_one_marker(inner, own[identity], outer, theirs)
            ]
            if clashes:
                clashes.sort(key=lambda clash: not clash[0].is_skill)
                yield _finding(own[identity], _chain(clashes[0][0], towards), clashes)


def _routes_to(inner: Page, callers: dict[Page, list[Page]]) -> dict[Page, Page]:
    """Every page that reaches `inner`, nearest first, with its next step on the shortest way there."""
    towards: dict[Page, Page] = {}
    waiting = deque([inner])
    while waiting:
        page = waiting.popleft()
        for caller in callers[page]:
            if caller is not inner and caller not in towards:
                towards[caller] = page
                waiting.append(caller)
    return towards


def _chain(outer: Page, towards: dict[Page, Page]) -> Chain:
    chain = [outer]
    while chain[-1] in towards:
        chain.append(towards[chain[-1]])
    return tuple(chain)


def _is_one_marker(inner: Page, marker: Marker, outer: Page, theirs: Marker) -> bool:
    """The caller quotes a marker that bears its callee's name, or a skill's own file repeats the skill's marker."""
    is_quoted = _bears_name(marker, inner) and not _bears_name(marker, outer)
    is_own_file = not inner.is_skill and outer.is_skill and inner.path.startswith(f"{outer.folder}/".lstrip("/"))
    return is_quoted or (is_own_file and marker.text == theirs.text)


def _capitals(page: Page) -> str:
    return "-".join(re.findall(r"[A-Z0-9]+", page.name.upper().removesuffix(".MD")))


def _bears_name(marker: Marker, page: Page) -> bool:
    """`ENSURE-READY-OK` bears the name of `task-ensure-ready`."""
    name = _capitals(page)
    shortened = name.partition("-")[2]
    return marker.token.startswith((f"{name}-", f"{shortened if '-' in shortened else name}-"))


def _finding(marker: Marker, chain: Chain, clashes: list[tuple[Page, Marker]]) -> SkillFinding:
    inner, (outer, theirs) = chain[-1], clashes[0]
    renamed = f"{_capitals(inner)}-{marker.prefix.removeprefix(_capitals(outer) + '-')}"
    others = ", ".join(f"`{page.name}`" for page, _ in clashes[1 : 1 + _MOST_OTHER_CALLERS])
    message = (
        f"The terminal marker `{marker.prefix}` of `{inner.name}` shares its prefix with one of `{outer.name}` "
        f"(its line {theirs.line}), which calls it: {chain_text(chain)}. "
        f"The outer run may take it for its own verdict and stop. Rename it, for example to `{renamed}`."
    )
    also = f" It is also shared with {others}." if others else ""
    return SkillFinding(inner.path, marker.line, "marker-collision", "error", message + also)
