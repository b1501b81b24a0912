"""A failure class: its check, and its entry in the manual."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from app.model.findings import Finding

if TYPE_CHECKING:
    from app.checks.context import CheckContext


@dataclass(frozen=True)
class RuleEntry:
    name: str
    _: KW_ONLY
    what: str
    why: str
    fix: str
    before: str
    after: str
    summary: tuple[str, ...] = ()
    """A blocking class's words in a task's summary: for one finding and, with `{}` as their number, for more."""
    blocks: bool = True


@dataclass(frozen=True)
class Rule(RuleEntry):
    check: Callable[["CheckContext[Any]"], Iterable[Finding]]
    on_every_file: bool = False
    """Other rules skip a task that is closed, unreadable, too large, or only the parent of others."""


@dataclass(frozen=True)
class FinalRule(RuleEntry):
    """It runs once the fixes are applied, and is given every other finding, mended or not."""

    check: Callable[["CheckContext[Any]", Sequence[Finding]], Iterable[Finding]]
