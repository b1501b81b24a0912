"""`allowed-tools`, in each of its spellings: reading it, and adding to it."""

import json
import re
from typing import NamedTuple

from app.agents.skills.page import Page
from app.markdown.diffs import unified
from app.markdown.frontmatter import Node
from app.markdown.splice import Edit, insert, splice, whole_lines

KEY = "allowed-tools"

_ENTRY = re.compile(r"(?P<name>[^\s,()\"']++)(?:\((?P<scope>(?:[^()]++|\([^()]*+\))*+)\)?)?")
_PORTABLE_NAMES = {
    "shell": "bash",
    "read_file": "read",
    "write_file": "write",
    "edit_file": "edit",
    "spawn_agent": "agent",
}
_SAME_TOOL = {**_PORTABLE_NAMES, "task": "agent"}
_NEEDS_NO_QUOTES = re.compile(r"\w[\w ()*./-]*")


class Tool(NamedTuple):
    name: str
    """In lower case, and one name for each tool."""
    scope: str
    written: str

    def covers(self, need: "Tool") -> bool:
        is_same_tool = _is_within(need.name, self.name) or need.name.startswith(f"{self.name}__")
        # A need with no scope does not say which commands are run, so any scope may be enough.
        return is_same_tool and (not self.scope or not need.scope or _is_within(need.scope, self.scope))


def _is_within(text: str, pattern: str) -> bool:
    """Whether one pattern covers another, as `git *` covers `git push *`. Only the text before a wildcard counts."""
    fixed, wildcard, _ = pattern.partition("*")
    return (text + " ").startswith(fixed) if wildcard else text == pattern


def parse_tools(text: str) -> list[Tool]:
    return [
        Tool(
            _SAME_TOOL.get(entry["name"].lower(), entry["name"].lower()),
            " ".join((entry["scope"] or "").replace(":*", " *").split()),
            " ".join(entry[0].split()),
        )
        for entry in _ENTRY.finditer(text)
    ]


def granted(page: Page) -> list[Tool] | None:
    """The tools that a page grants, or None if it does not limit them."""
    field = page.field(KEY)
    if not field or (field.value.shape == "text" and not field.value.text.strip()):
        return None
    # YAML cuts `[Bash(a, b)]` at the comma; joining the items puts it together again.
    return parse_tools(", ".join(page.frontmatter.items(KEY)))


def is_portable(tools: list[Tool]) -> bool:
    """Whether these are the names of the `.agents/` copies, which have no `Skill` tool."""
    return any(tool.written.partition("(")[0] in _PORTABLE_NAMES for tool in tools)


def diff_granting(page: Page, tool: Tool) -> str | None:
    """The diff that grants these tools, or None if that takes more than a one-line edit."""
    field = page.field(KEY)
    if page.fault or not field or field.value.shape == "mapping":
        return None
    add = _add_to_list if field.value.shape == "list" else _add_to_string
    mended = splice(page.raw, [add(page, field.value, tool.written)])
    if granted(Page(page.path, mended, is_skill=True)) != [*(granted(page) or ()), tool]:
        return None
    return unified(page.path, page.raw, mended).decode()


def _add_to_list(page: Page, value: Node, tool: str) -> Edit:
    last = value.children[-1] if value.children else None
    quote = page.text(last.span)[:1] if last else ""
    if quote == "'" and quote not in tool:
        tool = f"'{tool}'"
    elif quote == '"' or not _NEEDS_NO_QUOTES.fullmatch(tool):
        tool = json.dumps(tool)
    if not last:
        return insert(value.span.start + 1, tool)
    if value.inline:
        return insert(last.span.end, f", {tool}")
    line = whole_lines(page.raw, last.span)
    return insert(line.end, page.raw[line.start : last.span.start].decode() + tool + page.newline)


def _add_to_string(page: Page, value: Node, tool: str) -> Edit:
    between = _ENTRY.sub("", value.text.strip())
    separator = ", " if "," in between or not between else " " if " " in between else None
    end = value.span.end - page.text(value.span).startswith(("'", '"'))
    if separator:
        return insert(end, separator + tool)
    # A `|` block with one tool a line.
    last_line = page.raw[page.raw.rfind(b"\n", 0, end) + 1 : end]
    return insert(end, page.newline + " " * (len(last_line) - len(last_line.lstrip())) + tool)
