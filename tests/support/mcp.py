"""The SDK's client, for tests that are not asynchronous."""

import os
from contextlib import contextmanager

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.machine import TASKMEND

TOOLS = {
    "next_task",
    "claim_task",
    "release_task",
    "get_task",
    "check_task",
    "search_tasks",
    "list_triage",
    "propose_change",
    "propose_task",
    "flag_task",
    "report_run",
}


class Agent:
    def __init__(self, portal, client):
        self._portal = portal
        self._client = client

    def tools(self):
        return self._portal.call(self._client.list_tools).tools

    def call(self, tool, **arguments):
        """The client checks the result against the tool's schema."""
        result = self._portal.call(self._client.call_tool, tool, arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def refused(self, tool, **arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        assert result.is_error, result.structured_content
        return result.content[0].text

    def ids(self, tool, **arguments):
        return [item["id"] for item in self.call(tool, **arguments)["items"]]


@contextmanager
def _connected(transport, **options):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(transport, **options)) as client:
        yield Agent(portal, client)


def over_stdio(folder):
    return _connected(StdioServerParameters(command=TASKMEND, args=["mcp", "--repo", str(folder)], env={**os.environ}))


def over_http(api, token=None, **options):
    """To a real server, or to the application of one in this process."""
    transport = httpx2.ASGITransport(api.application) if hasattr(api, "application") else None
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    http = httpx2.AsyncClient(transport=transport, headers=headers, timeout=60, trust_env=False)
    return _connected(streamable_http_client(str(api.client.base_url.join("/mcp")), http_client=http), **options)
