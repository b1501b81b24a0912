"""The task schema's vocabulary, and what differs between its versions 1 to 9."""

from app.model.stage import Stage

READY = "open/ready"
FLAGGED = "planning/needs-definition"
PROPOSED = "planning/proposed"

STATUSES = (
    "planning/draft",
    PROPOSED,
    FLAGGED,
    "planning/backlog",
    READY,
    "in-progress",
    "in-progress/blocked",
    "closed/done",
    "closed/superseded",
    "closed/partially-superseded",
    "closed/obsoleted",
    "closed/relocated",
    "closed/no-repro",
    "closed/wontdo",
)

IMPACTS = ("high", "medium", "low")
COMPLEXITIES = ("small", "medium", "large")
AUTONOMIES = ("human-only", "supervised", "autonomous/pr")
CHOICES = {
    "type": ("task",),
    "impact": IMPACTS,
    "complexity": COMPLEXITIES,
    "autonomy": AUTONOMIES,
    "kind": ("implementation", "planning", "research"),
    "session": ("interactive", "headless"),
}
BOOLEAN_KEYS = ("priority", "need_human_review")
DOCUMENT_STATUSES = ("draft", "stable", "deprecated")
"""What `status` may say from schema 9, where it is about the document and not the work."""

VERSION_1_STATUSES = {
    "draft": "planning/draft",
    "proposed": PROPOSED,
    "open": PROPOSED,
    "backlog": "planning/backlog",
    "proposed/needs-definition": FLAGGED,
    "ready": READY,
    "done": "closed/done",
    "superseded": "closed/superseded",
    "partially-superseded": "closed/partially-superseded",
    "relocated-upstream": "closed/relocated",
    "investigated-no-repro": "closed/no-repro",
}
VERSION_1_RESOLUTIONS = {
    "fixed": "closed/done",
    "wontfix": "closed/wontdo",
    "superseded": "closed/superseded",
    "obsoleted": "closed/obsoleted",
}

FIRST_WITH_TABLES = 3
LAST_WITH_TABLES = 6
FIRST_WITH_STATE = 9
NEWEST = 9

GOAL = "Goal"
TODAY = "Today"
APPROACH = "Approach"
FILES = "Files to touch"
AREAS = "Areas"
CRITERIA = "Acceptance criteria"
OUT_OF_SCOPE = "Out of scope"
RECORD_SECTIONS = ("Discovery context", "Post-mortem")
"""These tell what happened, so old paths in them are right as they stand."""

SECTION_ORDER = (
    GOAL,
    TODAY,
    "Proposed",
    APPROACH,
    FILES,
    AREAS,
    CRITERIA,
    OUT_OF_SCOPE,
    "Dependencies",
    *RECORD_SECTIONS,
)
SECTION_NAMES = {name.lower(): name for name in SECTION_ORDER} | {
    "goal / problem statement": GOAL,
    "current state": TODAY,
    "today / current state": TODAY,
    "plan": APPROACH,
}

STAMPS = ("readiness_verified_at", "touchpoints_verified_at")
KEYS = (
    *CHOICES,
    *BOOLEAN_KEYS,
    *STAMPS,
    *("schema_version", "id", "status", "state", "title", "created", "last_reviewed", "tags"),
    *("related", "depends_on", "parent_key", "prs", "issue", "scope", "scheduling"),
    *("completion_note", "relevance_note", "definition_gap", "resolution", "resolution_date", "resolution_commit"),
    *("created_at", "provenance", "description", "resource", "stale_after", "generated", "verified"),
    *("sources", "usage_window"),
)
"""Every key that some version allows."""


def is_closed(status: str) -> bool:
    return status.startswith("closed/")


def stage_of(status: str) -> Stage:
    if is_closed(status):
        return Stage.CLOSED
    if status.startswith("in-progress"):
        return Stage.IN_PROGRESS
    return {READY: Stage.READY, FLAGGED: Stage.NEEDS_DEFINITION}.get(status, Stage.PLANNING)


def required_sections(version: int) -> tuple[str, ...]:
    if version > LAST_WITH_TABLES:
        return (GOAL, CRITERIA, OUT_OF_SCOPE)
    return (GOAL, TODAY, APPROACH, FILES, CRITERIA, OUT_OF_SCOPE)


def placeholder_sections(version: int) -> tuple[str, ...]:
    if version > LAST_WITH_TABLES:
        return (GOAL, "Proposed", APPROACH, CRITERIA, OUT_OF_SCOPE)
    return required_sections(version)
