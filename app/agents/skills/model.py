"""What the linter reports."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class SkillFinding:
    path: str
    line: int
    rule: str
    severity: Severity
    message: str
    diff: str | None = None
