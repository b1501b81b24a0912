"""The server, and the table of its tools. None of them approves."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from inspect import getdoc
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, ToolAnnotations

from app import __version__
from app.mcp.acting_tools import claim_task, flag_task, propose_change, propose_task, release_task, report_run
from app.mcp.calls import Admit, Call
from app.mcp.reading_tools import check_task, get_task, list_triage, next_task, search_tasks

_READING = (next_task, get_task, check_task, search_tasks, list_triage)
_ACTING = (claim_task, release_task, propose_change, propose_task, flag_task, report_run)
_FOR_THE_CLIENT = "wait_for_previous"
"""Gemini CLI adds this argument to every tool, to order its own calls."""
_INSTRUCTIONS = (
    "taskmend hands out the tasks of a git repository. Call `claim_task`, do the work, and end with `report_run`. "
    "If the task no longer makes sense, call `flag_task`. A new task or a change to one is only ever proposed: "
    "a person approves it."
)


class _StrictServer(MCPServer[Admit]):
    """A server that refuses unknown arguments. The SDK drops them, so a misspelt `task` would claim another task."""

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Call | None = None
    ) -> CallToolResult | InputRequiredResult:
        arguments = {key: value for key, value in arguments.items() if key != _FOR_THE_CLIENT}
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := next((each for each in arguments if each not in known), None)):
                raise ToolError(f"{name} has no argument `{unknown:.100}`. It takes {', '.join(known)}.")
        # Many clients send null for what they leave out.
        given = {key: value for key, value in arguments.items() if value is not None}
        return await super().call_tool(name, given, context)


def create_server(admit: Admit) -> MCPServer[Admit]:
    @asynccontextmanager
    async def lifespan(_: MCPServer[Admit]) -> AsyncIterator[Admit]:
        yield admit

    server = _StrictServer(
        "taskmend",
        instructions=_INSTRUCTIONS,
        version=__version__,
        lifespan=lifespan,
        log_level=None,
        subscriptions=False,
    )
    for tool in (*_READING, *_ACTING):
        hints = ToolAnnotations(read_only_hint=tool in _READING, destructive_hint=False, open_world_hint=False)
        server.add_tool(tool, description=getdoc(tool), annotations=hints)
    return server
