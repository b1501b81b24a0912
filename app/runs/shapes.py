"""Every marker line that each skill may end on, current and old, and what it means."""

import re
from typing import NamedTuple

from app.runs.model import Outcome

TOKEN = re.compile(r"[A-Z][A-Z0-9]*+(?:-[A-Z0-9]++)*+")

# No value takes angle brackets, so a template that was printed unfilled matches nothing.
_WORD = r"[^\s<>]+"
_FIELDS = {
    "n": r"(?P<number>[0-9]{1,9})",
    "count": r"(?P<count>[0-9]{1,9})",
    "url": rf"(?P<url>https?://{_WORD})",
    "task": r"(?P<task>\w[^\s<>`\"=]{0,254})",
    "owner/name": r"[^\s<>/]+/[^\s<>]+",
    "step": r"[^:<>]+",
    "reason": r"(?P<reason>.*)",
    "text": r".+",
    "anything": r"(?:[:\s]\s*+(?:reason=)?(?P<reason>.*))?",
}
_PLACEHOLDER = re.compile(r"<([^<>]+)>")


class Shape(NamedTuple):
    template: str
    outcome: Outcome
    pattern: re.Pattern[str]

    @property
    def token(self) -> str:
        return re.split(r"[ :<]", self.template)[0]


def _field(placeholder: re.Match[str]) -> str:
    name = placeholder[1]
    return f"(?:{name})" if "|" in name else _FIELDS.get(name, _WORD)


def _shapes(outcome: Outcome, *templates: str) -> tuple[Shape, ...]:
    """Outside its placeholders a template holds nothing that is special in a pattern."""
    return tuple(Shape(text, outcome, re.compile(_PLACEHOLDER.sub(_field, text))) for text in templates)


_ERROR = _shapes("failed", 'ERROR reason="<reason>"')
_LEASE_CONFLICT = _shapes("failed", "LEASE-CONFLICT ref=<ref> owner=<id>", "LEASE-CONFLICT ref=<ref> reason=<reason>")
_LEASE_MISSING = _shapes("failed", "LEASE-MISSING ref=<ref>")
_SPAWNED = "pr=<url> target=<owner/name> branch=<branch>"
_CLOSED_OUT = "pr=#<n> worktree=<removed|absent> branch=<deleted|kept>"

_OWN_SHAPES = {
    "task-work": (
        *_shapes("success", "TASK-WORK-DONE pr=#<n>", "TASK-WORK-COMPLETE: <task> PR=<url>", "DONE pr=#<n>"),
        *_shapes("blocked", 'TASK-WORK-BLOCKED reason="<reason>"', "BLOCKED<anything>"),
        *_shapes("needs-definition", "TASK-WORK-NEEDS-DEFINITION slug=<task>", "NEEDS-DEFINITION slug=<task>"),
        *_LEASE_CONFLICT,
    ),
    "task-ensure-ready": (
        *_shapes("success", "ENSURE-READY-OK: <task>", "READY: <task>"),
        *_shapes(
            "needs-definition",
            "ENSURE-READY-NEEDS-DEFINITION: <task>",
            "ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: <task>",
            "ENSURE-READY-NEEDS-DEFINITION-SEMANTIC: <task>",
            "NEEDS-DEFINITION: <task>",
        ),
        # Success would tell a script to start the task, and neither of these may be started.
        *_shapes("blocked", "ENSURE-READY-LEASED: <task>", "ENSURE-READY-PARENT-ROLLUP: <task>"),
        *_shapes("failed", "ENSURE-READY-AMBIGUOUS: <text>", "ENSURE-READY-NO-TASK-FOUND <text>"),
    ),
    "task-define": (
        *_shapes(
            "success",
            "TASK-DEFINE-DEFINED: <task>",
            "TASK-DEFINE-NO-CHANGES: <task>",
            "TASK-DEFINE-ALREADY-READY: <task>",
            "TASK-DEFINE-AUTO-FIXED: <task>",
            "DEFINED: <task>",
            "NO-CHANGES: <task>",
            "ALREADY-READY: <task>",
        ),
        *_shapes("needs-definition", "TASK-DEFINE-HUMAN-REQUIRED: <task>"),
    ),
    "task-auto-define": (
        *_shapes(
            "success",
            "TASK-AUTO-DEFINE-DEFINED: <task>",
            "TASK-AUTO-DEFINE-NO-CHANGES: <task>",
            "TASK-AUTO-DEFINE-PR: <url>",
        ),
        *_shapes("needs-definition", "TASK-AUTO-DEFINE-INSUFFICIENT: <task>"),
    ),
    "spawn-task-pr": _shapes(
        "success",
        f"SPAWN-TASK-PR-DONE {_SPAWNED} <state|status>=<status> action=<created|appended>",
        f"SPAWN-TASK-PR-DONE {_SPAWNED} <state|status>=<status>",
        f"SPAWN-TASK-PR-DONE {_SPAWNED}",
        "SPAWN-TASK-PR-EXISTING pr=<url>",
        "SPAWN-TASK-PR-REHEARSED branch=<branch>",
        f"SPAWNED-PR {_SPAWNED}",
        f"DONE {_SPAWNED}",
        "EXISTING-PR pr=<url>",
    ),
    "task-close-out": (
        *_shapes(
            "success",
            f"TASK-CLOSE-OUT-DONE {_CLOSED_OUT}",
            "DRY-RUN ok pr=#<n>",
            'ALREADY-CLOSED reason="<reason>"',
            f"DONE {_CLOSED_OUT}",
        ),
        *_shapes(
            "blocked",
            'NOT-IN-PROGRESS reason="<reason>"',
            'NO-MERGED-PR reason="<reason>"',
            'STALE-PR pr=#<n> reason="<reason>"',
        ),
        *_shapes("failed", "PARTIAL pr=#<n> failed=<step>: <reason>"),
        *_LEASE_CONFLICT,
        *_LEASE_MISSING,
    ),
    "pr-check": (
        *_shapes("success", 'CLEAN reason="<reason>"', 'MERGED reason="<reason>"'),
        *_shapes(
            "blocked",
            *(
                f'{state} reason="<reason>"'
                for state in ("BEHIND", "NEEDS-RESPONSE", "CONFLICTS", "CI-FAILED", "CI-BLOCKED", "CLOSED")
            ),
        ),
    ),
    "pr-respond": (
        *_shapes("success", "PR-RESPONSE-COMPLETE: pr=<n> task=<task>"),
        *_shapes(
            "failed",
            "LEASE-FOOTER-MISSING pr=<n>",
            "WORKTREE-MISSING task=<task>",
            "LEASE-FENCING-MISMATCH expected=<id> actual=<id>",
        ),
        *_LEASE_CONFLICT,
        *_LEASE_MISSING,
    ),
    "spawn-from-post-mortem": (
        *_shapes(
            "success",
            "SPAWNED-LOCAL: <count>",
            "SPAWNED-UPSTREAM: <count>",
            "SPAWNED-REQUEST: <count>",
            "SPAWNED-CROSS-REPO: <count>",
            "LINKED-EXISTING: <count>",
            "SKIPPED: <count>",
            "CLASSIFICATION-FAILED: <count>",
            "SPAWN-DISABLED: <text>",
        ),
        *_shapes("failed", "ERROR: <reason>"),
    ),
}

SHAPES = {skill: (*shapes, *_ERROR) for skill, shapes in _OWN_SHAPES.items()}
