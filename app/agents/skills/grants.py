"""Tools that a skill's sub-runs need and it does not grant.

A sub-agent runs with its dispatcher's grants, whatever the skills that it runs declare. So does a
file that is read and followed. Only the `Skill` tool, in the skill's own run, brings the callee's grants.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from app.agents.skills.calls import Call, CallGraph, chain_text
from app.agents.skills.page import Page, Severity, SkillFinding
from app.agents.skills.tools import KEY, Tool, diff_granting, granted, is_portable, parse_tools

_SKILL, _AGENT, _SPAWN_AGENT = parse_tools("Skill Agent spawn_agent")


class _Need(NamedTuple):
    tool: Tool
    chain: tuple[Page, ...]
    is_declared: bool
    """Whether the last page of the chain lists the tool, as against being called with it."""


def missing_grants(graph: CallGraph) -> Iterator[SkillFinding]:
    declared = {page: granted(page) for page in graph}
    for skill, grants in declared.items():
        if not skill.is_skill or grants is None:
            continue
        settled: set[tuple[str, str]] = set()
        # A call that needs the tool is better evidence than a list that names it.
        for need in sorted(_needs(skill, graph, declared), key=lambda need: need.is_declared):
            key = need.tool.name, "" if need.tool.name == _SKILL.name else need.tool.scope
            if key not in settled and (need.tool.name, "") not in settled and not _has(grants, need.tool):
                settled.add(key)
                yield _finding(skill, need)


def _has(grants: list[Tool], need: Tool) -> bool:
    return any(grant.covers(need) for grant in grants)


def _needs(skill: Page, graph: CallGraph, declared: dict[Page, list[Tool] | None]) -> Iterator[_Need]:
    grants = declared[skill] or []
    can_dispatch, has_no_skill_tool = _has(grants, _AGENT), is_portable(grants)
    waiting: deque[tuple[tuple[Page, ...], bool]] = deque([((skill,), False)])
    seen = {(skill, False), (skill, True)}
    while waiting:
        callers, is_in_sub_agent = waiting.popleft()
        for call in graph[callers[-1]]:
            chain = (*callers, call.callee)
            if call.names_agent_tool:
                yield _Need(_SPAWN_AGENT if has_no_skill_tool else _AGENT, chain, False)
            if _needs_skill_tool(call, can_dispatch) and not has_no_skill_tool:
                yield _Need(_SKILL, chain, False)
            may_be_dispatched = can_dispatch and not (call.names_skill_tool or call.by_path)
            is_delegated = is_in_sub_agent or call.names_agent_tool or may_be_dispatched
            if (is_delegated or call.by_path) and (call.callee, is_delegated) not in seen:
                seen.add((call.callee, is_delegated))
                yield from (_Need(tool, chain, True) for tool in declared[call.callee] or ())
                waiting.append((chain, is_delegated))


def _needs_skill_tool(call: Call, can_dispatch: bool) -> bool:
    """Whether the calls need the `Skill` tool. A sub-agent's first skill is its prompt, so only nested ones do."""
    if not call.callee.is_skill:
        return False
    is_a_prompt = call.names_agent_tool or (call.says_dispatch and can_dispatch)
    return call.names_skill_tool or not (call.by_path or is_a_prompt)


def _finding(skill: Page, need: _Need) -> SkillFinding:
    is_skill_tool = need.tool.name == _SKILL.name
    tool, last = _SKILL if is_skill_tool else need.tool, need.chain[-1].name
    use = f"`{last}` needs" if need.is_declared else f"the call to `{last}` needs"
    why = " A sub-run has only its dispatcher's grants." if need.is_declared or len(need.chain) > 2 else ""
    message = f"`{KEY}` of `{skill.name}` lacks `{tool.written}`, which {use}: {chain_text(need.chain)}.{why}"
    severity: Severity = "error" if is_skill_tool else "warning"
    line = skill.line_at(skill.offset_of(KEY))
    return SkillFinding(skill.path, line, "missing-grant", severity, message, diff_granting(skill, tool))
