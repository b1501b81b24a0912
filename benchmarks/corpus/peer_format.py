"""The same task text as Backlog.md files."""

import json
import re
from pathlib import Path

from benchmarks.corpus.plan import DONE, OBSOLETE, STARTED, PlannedTask
from benchmarks.corpus.task_text import APPROACH, CRITERIA, POST_MORTEM, Clock, TaskText

_STATUSES = {STARTED: "In Progress", DONE: "Done", OBSOLETE: "Done"}
# What `backlog init` writes when told to leave other branches, remotes and the browser alone: its fastest setting.
_CONFIG = """project_name: "bench"
default_status: "To Do"
statuses: ["To Do", "In Progress", "Done"]
labels: []
date_format: yyyy-mm-dd
auto_open_browser: false
remote_operations: false
auto_commit: false
check_active_branches: false
task_prefix: "task"
"""


def peer_id(task: PlannedTask) -> str:
    return f"TASK-{task.number}"


def peer_path(task: PlannedTask) -> str:
    return f"backlog/tasks/task-{task.number} - {task.title.replace(' ', '-')}.md"


def write_peer_project(root: Path, texts: list[TaskText], clock: Clock) -> None:
    (root / "backlog/tasks").mkdir(parents=True)
    (root / "backlog/config.yml").write_text(_CONFIG)
    for text in texts:
        (root / peer_path(text.task)).write_text(_file(text, clock), encoding="utf-8")


def _file(text: TaskText, clock: Clock) -> str:
    task, sections = text.task, dict(text.sections)
    criteria = re.sub(r"AC-(\d+):", r"#\1", sections.pop(CRITERIA)).replace("\n  ", " ")
    plan, notes = sections.pop(APPROACH), sections.pop(POST_MORTEM, "")
    description = "\n\n".join(f"### {name}\n\n{words}" for name, words in sections.items())
    parts = [
        "---",
        f"id: {peer_id(task)}",
        f"title: {task.title}",
        f"status: {_STATUSES.get(task.status, 'To Do')}",
        f"created_date: '{clock(task.steps[0].position):%Y-%m-%d}'",
        f"labels: {json.dumps(text.tags)}",
        f"dependencies: {json.dumps([peer_id(other) for other in task.depends_on])}",
        f"priority: {text.impact}",
        "---",
        _section("Description", "SECTION:DESCRIPTION", description),
        _section("Acceptance Criteria", "AC", criteria),
        _section("Implementation Plan", "SECTION:PLAN", plan),
        _section("Implementation Notes", "SECTION:NOTES", notes) if notes else "",
    ]
    return "\n".join(parts)


def _section(heading: str, marker: str, words: str) -> str:
    return f"\n## {heading}\n\n<!-- {marker}:BEGIN -->\n{words}\n<!-- {marker}:END -->"
