"""Which pages a page has its agent run, and by what means."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from app.agents.skills.context import Context, context_of
from app.agents.skills.library import Library
from app.agents.skills.page import Page
from app.agents.skills.wording import is_an_order, is_ruled_out
from app.markdown.splice import Span

# Weighing a reference is the dear step, and no page that people read names one target so often.
_MOST_REFERENCES = 200

_NAME = rb"(?:(?P<plugin>[\w-]{1,64}+):)?(?P<name>[\w-]{1,64}+)"
_TOOL_CALL = re.compile(rb"\bSkill\(\s{0,40}+\{?\s{0,40}+(?:\w{1,9}+\s?[:=]\s?)?[\"'`]?/?" + _NAME)
_PATH = re.compile(rb"(?<![\w./${}<>:-])(?P<path>[\w./${}<>-]{1,300}?\.md)(?![\w/-])", re.IGNORECASE)
_REFERENCES = (
    _TOOL_CALL,
    _PATH,
    re.compile(rb"/\[\[" + _NAME + rb"(?:\|[^\]\n]{0,100}+)?\]\]"),
    re.compile(rb"(?<![\w./}>~-])[/$]" + _NAME + rb"(?!/|\.\w)"),
    re.compile(rb"(?<![\w./$:-])(?=[\w-]{1,64}+:\w)" + _NAME + rb"(?!/|\.\w)"),
    re.compile(rb"(?<![\w./$:-])" + _NAME + rb"(?=[`*]{0,3} (?:sub-?)?skill\b)", re.IGNORECASE),
    re.compile(rb"\bskill`?(?: tool)?(?: with| on| to \w{1,9})?[:=]? ?[`\"']" + _NAME + rb"[`\"' ]", re.IGNORECASE),
)
_LINK_TEXT = re.compile(rb"\[[^\[\]\n]{0,200}\]\(\Z")
_SKILL_TOOL = re.compile(r"\bSkill\W{0,3}(?:tool|call)|`Skill`|\bSkill\(|\bskill tool")
_AGENT_TOOL = re.compile(
    r"(?i:\bsub-?agents?\b|\b(?:an|one|new|fresh|background|parallel) agents?\b|\bspawn_agent\b|\bsubagent_type\b)"
    r"|\b(?:Agent|Task)\W{0,3}(?:tool|call)|`(?:Agent|Task)`|\b(?:Agent|Task)\("
)
_NO_AGENT = re.compile(
    r"(?:\bnot|n't|\bnever|\bno|\bwithout|\brather than)(?: \S+){0,3} `?(?:sub-?)?agent", re.IGNORECASE
)
_DISPATCH = re.compile(r"(?<![\w:/-])(?:dispatch|spawn|launch)(?:e?s|ing)?(?![\w-])", re.IGNORECASE)
_ASIDE_HEADING = re.compile(
    r"\W*(?:see also|related|next steps?|what'?s next|callers?|(?:called|used|invoked) by|when (?:not )?to use"
    r"|usage|examples?|non-goals|out of scope|history|changelog)\b",
    re.IGNORECASE,
)
_OUTPUT_HEADING = re.compile(r"\b(?:output|report)", re.IGNORECASE)


class Call(NamedTuple):
    callee: Page
    by_path: bool
    """The agent reads the file and follows it, so no tool loads the callee's own grants."""
    names_skill_tool: bool
    names_agent_tool: bool
    says_dispatch: bool


CallGraph = dict[Page, list[Call]]


def call_graph(library: Library) -> CallGraph:
    """The calls of every skill, and of every procedure that a skill reaches."""
    graph: CallGraph = {}
    waiting = list(library.skills)
    while waiting:
        if (page := waiting.pop()) not in graph:
            graph[page] = list(dict.fromkeys(_calls(page, library)))
            waiting += (call.callee for call in graph[page])
    return graph


def chain_text(chain: tuple[Page, ...]) -> str:
    return " → ".join(f"`{page.name}`" for page in chain)


def _calls(page: Page, library: Library) -> Iterator[Call]:
    start = page.frontmatter.body_start
    references = (match for pattern in _REFERENCES for match in pattern.finditer(page.body.raw, start))
    weighed: Counter[str] = Counter()
    for reference in sorted(references, key=re.Match.start):
        path = _target(reference, page, library)
        if path is None or path == page.path or page.is_commented_out(reference.start()):
            continue
        weighed[path] += 1
        if weighed[path] > _MOST_REFERENCES:
            continue
        context = context_of(page, _with_link_text(reference))
        if _is_a_call(page, reference, context, is_procedure=not library.is_skill(path)):
            is_inline = bool(_NO_AGENT.search(context.written))
            yield Call(
                library.page(path),
                by_path=reference.re is _PATH,
                names_skill_tool=bool(_SKILL_TOOL.search(context.written)),
                names_agent_tool=bool(_AGENT_TOOL.search(context.written)) and not is_inline,
                says_dispatch=bool(_DISPATCH.search(context.written)) and not is_inline,
            )


def _target(reference: re.Match[bytes], page: Page, library: Library) -> str | None:
    if reference.re is _PATH:
        return library.path_meant(reference["path"].decode(), page)
    skill = library.skill_named(reference["name"].decode(), (reference["plugin"] or b"").decode(), page)
    return skill.path if skill else None


def _with_link_text(reference: re.Match[bytes]) -> Span:
    link = _LINK_TEXT.search(reference.string, max(0, reference.start() - 210), reference.start())
    return Span(link.start(), reference.end() + 1) if link else Span(*reference.span())


def _is_a_call(page: Page, reference: re.Match[bytes], context: Context, *, is_procedure: bool) -> bool:
    headings = [heading.text[:200] for heading in page.headings_over(reference.start())]
    if any(map(_ASIDE_HEADING.match, headings)):
        return False
    if reference.re is _TOOL_CALL or (context.is_in_block and _is_a_tool_argument(context)):
        return not is_ruled_out(context)
    if context.is_in_block and headings and _OUTPUT_HEADING.search(headings[-1]):
        # Such a block is most often text to print, so only the words that introduce it can make it a call.
        context = context._replace(before="", is_in_block=False)
    return is_an_order(context, is_procedure=is_procedure, is_a_path=reference.re is _PATH)


def _is_a_tool_argument(context: Context) -> bool:
    return bool(re.search(r"\b(?:prompt|skill)\"? ?[:=] ?[\"'`]?\Z", context.before))
