"""The same task text as Backlog.md files."""

import json
import re

from benchmarks.corpus.plan import DONE, DRAFT, FLAGGED, OBSOLETE, READY, STARTED, Fault, PlannedTask
from benchmarks.corpus.task_text import APPROACH, CRITERIA, POST_MORTEM, Clock, TaskText

STATUSES = {DRAFT: "On Hold", READY: "To Do", FLAGGED: "To Do", STARTED: "In Progress", DONE: "Done", OBSOLETE: "Done"}
# What `backlog init` writes when told to leave other branches, remotes and the browser alone: its fastest setting.
CONFIG = """project_name: "bench"
default_status: "To Do"
statuses: ["On Hold", "To Do", "In Progress", "Done"]
labels: []
date_format: yyyy-mm-dd
auto_open_browser: false
remote_operations: false
auto_commit: false
check_active_branches: false
task_prefix: "task"
"""


def id_of(task: PlannedTask) -> str:
    return f"TASK-{task.number}"


def path_of(task: PlannedTask) -> str:
    return f"backlog/tasks/task-{task.number} - {task.title.replace(' ', '-')}.md"


def verdict_of(task: PlannedTask) -> str:
    """The format has no tables and demands no section. A flag that no fault explains is left to a person."""
    return {Fault.PLACEHOLDER: "ready", Fault.TWO_PATHS_IN_A_CELL: "judgement"}.get(task.fault, task.fault.verdict)


def file_at(text: TaskText, step: int, clock: Clock) -> str:
    task, sections = text.task, dict(text.sections)
    status = task.steps[step].status
    criteria = re.sub(r"AC-(\d+):", r"#\1", sections.pop(CRITERIA)).replace("\n  ", " ")
    plan, notes = sections.pop(APPROACH), sections.pop(POST_MORTEM, "")
    description = "\n\n".join(f"### {name}\n\n{words}" for name, words in sections.items())
    parts = [
        "---",
        f"id: {id_of(task)}",
        f"title: {task.title}",
        f"status: {STATUSES[status]}",
        f"created_date: '{clock(task.steps[0].position):%Y-%m-%d}'",
        f"labels: {json.dumps(text.tags + ['needs-definition'] * (status == FLAGGED))}",
        f"dependencies: {json.dumps([id_of(other) for other in task.depends_on])}",
        f"priority: {text.impact}",
        "---",
        f"\n## Definition gap\n\n> {text.gap}\n\n<!-- taskmend: end of the gap -->" if status == FLAGGED else "",
        _section("Description", "SECTION:DESCRIPTION", description),
        _section("Acceptance Criteria", "AC", criteria),
        _section("Implementation Plan", "SECTION:PLAN", plan),
        _section("Implementation Notes", "SECTION:NOTES", notes) if notes and status == DONE else "",
    ]
    return "\n".join(filter(None, parts)) + "\n"


def _section(heading: str, marker: str, words: str) -> str:
    return f"\n## {heading}\n\n<!-- {marker}:BEGIN -->\n{words}\n<!-- {marker}:END -->"
