"""The plugin's skills: every marker line that each may end on, current and old, and what it means."""

from app.model.skills import MarkerShape, Outcome, Skill, SkillRole, SkillSet


def _shapes(outcome: Outcome, *templates: str, was_turned_away: bool = False) -> tuple[MarkerShape, ...]:
    return tuple(MarkerShape(template, outcome, was_turned_away) for template in templates)


_ERROR = _shapes("failed", 'ERROR reason="<reason>"')
_LEASE_CONFLICT = _shapes(
    "failed", "LEASE-CONFLICT ref=<ref> owner=<id>", "LEASE-CONFLICT ref=<ref> reason=<reason>", was_turned_away=True
)
_LEASE_MISSING = _shapes("failed", "LEASE-MISSING ref=<ref>")
_SPAWNED = "pr=<url> target=<owner/name> branch=<branch>"
_CLOSED_OUT = "pr=#<n> worktree=<removed|absent> branch=<deleted|kept>"

_OWN_SHAPES = {
    "task-work": (
        *_shapes("success", "TASK-WORK-DONE pr=#<n>", "TASK-WORK-COMPLETE: <task> PR=<url>", "DONE pr=#<n>"),
        *_shapes("blocked", 'TASK-WORK-BLOCKED reason="<reason>"', "BLOCKED<anything>"),
        *_shapes("needs-definition", "TASK-WORK-NEEDS-DEFINITION slug=<task>", "NEEDS-DEFINITION slug=<task>"),
        *_shapes("already-done", 'TASK-WORK-ALREADY-DONE reason="<reason>"'),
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
        *_shapes("blocked", "ENSURE-READY-LEASED: <task>", "ENSURE-READY-PARENT-ROLLUP: <task>", was_turned_away=True),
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
        ),
        *_shapes("failed", "LEASE-FENCING-MISMATCH expected=<id> actual=<id>", was_turned_away=True),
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
            "SPAWN-DISABLED: <text>",
        ),
        MarkerShape("CLASSIFICATION-FAILED: <count>", "success", counts_failures=True),
        *_shapes("failed", "ERROR: <reason>"),
    ),
}

_ROLES = {
    **dict.fromkeys(("task-work", "pr-respond"), SkillRole.WORK),
    **dict.fromkeys(("task-ensure-ready", "task-define", "task-auto-define"), SkillRole.GATE),
}
_SKILLS = tuple(
    Skill(name, _ROLES.get(name, SkillRole.OTHER), (*shapes, *_ERROR), reports_success_twice=name == "task-work")
    for name, shapes in _OWN_SHAPES.items()
)

_TOKENS = sorted({shape.token for skill in _SKILLS for shape in skill.shapes})
_PREFIXES = (*(f"{name.upper()}-" for name in _OWN_SHAPES), "ENSURE-READY-", "PR-RESPONSE-", "LEASE-", "SPAWNED-")
_UNKNOWN_MARKER = r"[A-Z]{2,}+(?:-[A-Z]{2,}+)++:? [a-z_]++="
_MARKER_START = "|".join((rf"(?:{'|'.join(_TOKENS)})(?!\w|-[A-Z0-9])", *_PREFIXES, _UNKNOWN_MARKER))

PLUGIN_SKILLS = SkillSet(_SKILLS, _MARKER_START, gap_keys=("definition_gap", "reason", "classes"))
