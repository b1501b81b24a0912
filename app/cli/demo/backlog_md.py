"""The sample project with its tasks in Backlog.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from app.cli.demo.story import SOURCES, Story, read_texts

_TEXTS = read_texts("backlog_md.toml")
_GAP = """
## Comments

<!-- COMMENTS:BEGIN -->
author: taskmend
---
Flagged as needing definition: {}
---
<!-- COMMENTS:END -->
"""


@dataclass(frozen=True)
class SampleTask:
    id: str
    title: str
    description: str
    criteria: Sequence[str] = ()
    status: str = "To Do"
    priority: str = ""
    label: str = ""
    dependencies: str = "[]"
    extra: str = ""
    """More lines of front matter."""
    notes: str = ""
    is_ticked: bool = False
    folder: str = "tasks"

    @property
    def path(self) -> str:
        return f"backlog/{self.folder}/{self.id.lower()} - {self.title.replace(':', '').replace(' ', '-')}.md"

    def text(self, created: datetime) -> str:
        front = f"id: {self.id}\ntitle: {self.title}\nstatus: {self.status}\nassignee: []\n"
        front += f"created_date: '{created:%Y-%m-%d %H:%M}'\nlabels: [{self.label}]\n"
        front += f"dependencies: {self.dependencies}\n{self.extra}"
        front += f"priority: {self.priority}\n" if self.priority else ""
        box = "[x]" if self.is_ticked else "[ ]"
        criteria = "\n".join(f"- {box} #{number} {words}" for number, words in enumerate(self.criteria, 1))
        sections = (
            ("Description", "SECTION:DESCRIPTION", self.description),
            ("Acceptance Criteria", "AC", criteria),
            ("Implementation Notes", "SECTION:NOTES", self.notes),
        )
        body = (
            f"\n## {name}\n\n<!-- {mark}:BEGIN -->\n{text}\n<!-- {mark}:END -->\n"
            for name, mark, text in sections
            if text
        )
        return f"---\n{front}---\n{''.join(body)}"


class _BacklogStory(Story):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._written: dict[str, tuple[SampleTask, float]] = {}

    def add(self, days: float, task: SampleTask) -> None:
        self._written[task.id] = task, days
        self.commit(days, f"Create {task.id}", {task.path: task.text(self.ago(days))})

    def update(self, days: float, task_id: str, subject: str, **changes: Any) -> None:
        before, created = self._written[task_id]
        after = replace(before, **changes)
        self._written[task_id] = after, created
        (self.root / before.path).unlink()
        self.commit(days, subject, {after.path: after.text(self.ago(created))})

    def bring_back(self, days: float, task_id: str, subject: str) -> None:
        """Its file as it was first written, beside the one that has moved on."""
        task, created = self._written[task_id]
        first = replace(task, status="To Do", is_ticked=False, folder="tasks")
        self.commit(days, subject, {first.path: first.text(self.ago(created))})

    def flag(self, days: float, task_id: str, gap: str) -> None:
        task, created = self._written[task_id]
        text = task.text(self.ago(created)).replace("labels: [", "labels: [needs-definition, ")
        self.commit(days, f"Send {task_id} to needs-definition", {task.path: text + _GAP.format(gap)})

    def remove_flag_label(self, days: float, task_id: str) -> None:
        path = self._written[task_id][0].path
        text = (self.root / path).read_text(encoding="utf-8").replace("needs-definition, ", "")
        self.commit(days, f"Update {task_id}", {path: text})


def build(folder: Path) -> Path:
    story = _BacklogStory(folder)
    code = {path: text for path, text in SOURCES.items() if not path.startswith(("plugin/", "sdlc."))}
    code |= {".gitignore": "dist/\n", "backlog/config.yml": _TEXTS["config"]}
    story.commit(45, "Start the invoicing service", code)
    for position, task in enumerate(_tasks("tasks")):
        story.add(42 - position / 3, task)
    _finish_two(story)
    _let_runs_die(story)
    story.commit(12, "Note that reminders go by mail", {"src/mail.py": "# Reminders\n" + SOURCES["src/mail.py"]})
    story.let_the_code_drift()
    story.flag(6, "TASK-13", "No figure says how slow statements are, or how fast they should be.")
    story.flag(5.8, "TASK-1", "Does the series start again each year?")
    story.remove_flag_label(5.5, "TASK-1")
    _take_one_id_twice(story)
    _let_statuses_fall_behind(story)
    story.git.run("switch", "--quiet", "--create", "task-12")
    story.commit(0.14, "Look the rate up by country", {"src/tax.py": "# By country\n" + SOURCES["src/tax.py"]})
    story.git.run("switch", "--quiet", "main")
    story.git.run("push", "--quiet", "--set-upstream", "origin", "main")
    return story.root


def _tasks(key: str) -> list[SampleTask]:
    return [SampleTask(**each) for each in _TEXTS[key]]


def _finish_two(story: _BacklogStory) -> None:
    """One is then archived by hand, which leaves the task that depends on it waiting for good."""
    story.update(31, "TASK-17", "Start TASK-17", status="In Progress")
    story.update(30.5, "TASK-17", "Finish TASK-17", status="Done", is_ticked=True)
    story.update(30, "TASK-7", "Start TASK-7", status="In Progress")
    story.update(28, "TASK-7", "Finish TASK-7", status="Done", is_ticked=True, notes="Reminders go out daily at nine.")
    story.update(27, "TASK-7", "Tidy the board", folder="archive/tasks")


def _let_runs_die(story: _BacklogStory) -> None:
    story.update(25, "TASK-15", "Start TASK-15", status="In Progress")
    story.update(22, "TASK-16", "Start TASK-16", status="In Progress")
    story.update(21, "TASK-16", "Put TASK-16 up for review", status="In Review", is_ticked=True)


def _let_statuses_fall_behind(story: _BacklogStory) -> None:
    """Work lands, a last subtask is finished, a branch is begun, and an old file comes back."""
    for position, task in enumerate(_tasks("withheld")):
        story.add(2.9 - position / 10, task)
    story.commit(2, "Print the IBAN in groups of four (TASK-20)", {"src/pdf.py": SOURCES["src/pdf.py"] + "# IBAN\n"})
    story.update(1.8, "TASK-21.1", "Finish TASK-21.1", status="Done", is_ticked=True)
    story.update(1.6, "TASK-17", "Tidy the board", folder="completed")
    story.bring_back(1.4, "TASK-17", "Restore the plans from an old branch")
    story.git.run("switch", "--quiet", "--create", "task-22-copy-the-accountant")
    story.commit(1, "Add the accountant as a blind copy", {"src/mail.py": SOURCES["src/mail.py"] + "# Bcc\n"})
    story.git.run("switch", "--quiet", "main")


def _take_one_id_twice(story: _BacklogStory) -> None:
    older, newer, after_the_newer = _tasks("twins")
    story.git.run("branch", "french")
    story.add(5, older)
    story.git.run("switch", "--quiet", "french")
    story.add(4, newer)
    story.add(3.9, after_the_newer)
    story.git.run("switch", "--quiet", "main")
    story.git.run("merge", "--quiet", "--no-ff", "-m", "Merge the plans for French", "french", env=story.dated(3))
    story.git.run("branch", "--quiet", "--delete", "french")
