"""What the user asked of `taskmend run`."""

from dataclasses import dataclass, field

from app.eligibility.filters import TaskFilter


@dataclass(frozen=True)
class Options:
    command: tuple[str, ...]
    name: str
    """The agent's. Several at once are told apart as `name#1`, `name#2` and so on."""
    agents: int
    runs: int | None
    timeout: float
    seconds: int
    setup: str | None = None
    verify: str | None = None
    prompt: str | None = None
    """A template."""
    pull_request: bool = False
    wait: bool = False
    define: bool = False
    only: TaskFilter = field(default_factory=TaskFilter)
