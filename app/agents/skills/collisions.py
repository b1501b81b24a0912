"""A marker that a calling skill would take for its own verdict, and stop on."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator

from app.agents.skills.calls import CallGraph, chain_text
from app.agents.skills.markers import Marker, terminal_markers
from app.agents.skills.page import Page, SkillFinding

_SHARED_ON_PURPOSE = {("ERROR", "reason"), ("ERROR", None)}
_MOST_OTHER_CALLERS = 5

Chain = tuple[Page, ...]


def collisions(graph: CallGraph) -> Iterator[SkillFinding]:
    markers = {page: {marker.identity: marker for marker in terminal_markers(page)} for page in graph}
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
