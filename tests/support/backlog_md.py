"""Backlog.md repositories, and the real tool to judge them."""

import json
import subprocess

from tests.support.machine import npm_program
from tests.support.repos import Repo

CONFIG = """\
project_name: "Shop"
default_status: "To Do"
statuses: ["To Do", "In Progress", "Done"]
remote_operations: false
check_active_branches: false
auto_commit: false
task_prefix: "task"
"""


def task_path(number=1, folder="tasks", prefix="task"):
    return f"backlog/{folder}/{prefix}-{number} - Round-totals.md"


PATH = task_path()


def task_text(
    number=1,
    *,
    prefix="TASK",
    title="Round totals",
    status="To Do",
    dependencies="[]",
    extra="",
    description="Totals are out by a cent.",
    criteria="- [ ] #1 Totals are rounded once",
    notes="",
):
    """As the tool writes one. It is ready, unless an argument spoils it."""
    front = (
        f"id: {prefix}-{number}\ntitle: {title}\nstatus: {status}\nassignee: []\ncreated_date: '2026-01-02 12:00'\n"
        f"labels: []\ndependencies: {dependencies}\n{extra}"
    )
    sections = [("Description", "SECTION:DESCRIPTION", description), ("Acceptance Criteria", "AC", criteria)]
    sections += [("Implementation Notes", "SECTION:NOTES", notes)] if notes else []
    body = "\n".join(
        f"## {name}\n\n<!-- {mark}:BEGIN -->\n{text}\n<!-- {mark}:END -->\n" for name, mark, text in sections
    )
    return f"---\n{front}---\n\n{body}"


class BacklogRepo(Repo):
    def add_task(self, number=1, folder="tasks", **parts):
        return self.commit({task_path(number, folder): task_text(number, **parts)}, "Write a task")

    def gate(self, path=PATH):
        return super().gate(path)

    def backlog(self, *arguments):
        """The real tool's output."""
        command = [npm_program("backlog"), *arguments]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True, timeout=120, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def listed(self, *options):
        """By id, the tasks that the real tool lists."""
        return {task["id"]: task for task in json.loads(self.backlog("task", "list", "--json", *options))["tasks"]}

    def viewed(self, task_id="TASK-1"):
        return json.loads(self.backlog("task", "view", task_id, "--json"))["task"]
