"""Using one repository through a page, the API, MCP or a command, and keeping the time that each use took."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from benchmarks.figures import BenchmarkError, expect
from benchmarks.ours.server import PROGRAM, Process
from benchmarks.processes import timed_run

FACES = PAGE, API, MCP, COMMAND = ("page", "API", "MCP", "command")


@dataclass
class FeatureTimes:
    name: str
    tasks: int = 0
    seconds: dict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))
    """By feature and face."""
    peer: list[float] = field(default_factory=list)
    """Of `backlog task list --ready`."""


@dataclass(frozen=True)
class Faces:
    """Each method takes the feature's name, or None for a step that is not to be timed."""

    server: Process
    times: FeatureTimes

    def page(self, feature: str, path: str) -> None:
        reply = self.server.client.request(self.server.site + path)
        expect(f"{path} is a whole page", b"</html>" in reply.body, True)
        self._add(feature, PAGE, reply.seconds)

    def api(self, feature: str | None, path: str, method: str = "GET", **sent: object) -> Any:
        reply = self.server.client.request(self.server.api + path, method, sent or None)
        self._add(feature, API, reply.seconds)
        return reply.json() if reply.body else None

    def mcp(self, feature: str | None, tool: str, **arguments: object) -> Any:
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        reply = self.server.client.request("/mcp", "POST", call)
        result = reply.json()["result"]
        if result.get("isError"):
            raise BenchmarkError(f"{tool} was refused: {result['content']!r:.300}")
        self._add(feature, MCP, reply.seconds)
        return result["structuredContent"]

    def command(self, feature: str | None, *arguments: str) -> str:
        output, seconds = self.run(PROGRAM, *arguments)
        self._add(feature, COMMAND, seconds)
        return output

    def run(self, *words: str) -> tuple[str, float]:
        """A program's output and its seconds."""
        done, seconds = timed_run(words, self.server.repository, self.server.environment)
        return done.stdout, seconds

    def _add(self, feature: str | None, face: str, seconds: float) -> None:
        if feature:
            self.times.seconds[feature, face].append(seconds)
