"""Backlog.md sets no rules for branches or commits, so an id counts wherever it stands."""

import re
from dataclasses import dataclass
from functools import cached_property

from app.formats.backlog_md.config import BacklogConfig
from app.model.task import TaskCard


@dataclass(frozen=True)
class BacklogMdWorkflow:
    config: BacklogConfig

    settings_files = ()
    has_skills = False
    orchestrator_log = None
    works_on_branches = False
    ticks_show_progress = True

    def names_of(self, task: TaskCard) -> set[str]:
        return {self.config.id_key(task.id)}

    def id_in(self, name: str) -> str | None:
        match = self.id_pattern.match(name)
        return self.config.id_key(match[0]) if match else None

    def tasks_of_branch(self, branch: str) -> set[str]:
        return self._ids_in(branch)

    def tasks_in_message(self, message: str) -> set[str]:
        return self._ids_in(message)

    def is_blocked(self, task: TaskCard) -> bool:
        return re.search(r"\bblocked\b", task.status, re.IGNORECASE) is not None

    def stated_block(self, raw: bytes) -> str:
        return ""

    @cached_property
    def id_pattern(self) -> re.Pattern[str]:
        """Whole ids only: `task-1` is in neither `task-12`, `task-1.2` nor `subtask-1`."""
        return re.compile(rf"(?<![^\W_]){re.escape(self.config.prefix)}-[0-9]++(?:\.[0-9]++)*+(?![^\W_])", re.I)

    def _ids_in(self, text: str) -> set[str]:
        # Most messages name no task, and this tells so far sooner than the pattern.
        if f"{self.config.prefix}-".casefold() not in text.casefold():
            return set()
        return set(map(self.config.id_key, self.id_pattern.findall(text)))
