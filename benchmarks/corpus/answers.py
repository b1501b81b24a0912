"""What is true of a generated repository, known from how it was made and not from any tool."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.corpus.plan import FLAGGED, READY


@dataclass(frozen=True)
class KnownTask:
    id: str
    path: str
    title: str
    status: str
    verdict: str
    planned_status: str
    """In the words of the plan, which are the same whatever the format."""
    has_common_word: bool
    rare_word: str
    """If not empty, a word that is in this task alone."""
    own_file: str
    """If not empty, a file that only this task cites. The task is then ready, and no other depends on it."""


@dataclass(frozen=True)
class Answers:
    tip: str
    task_bytes: int
    source_files: int
    commits: int
    branches: int
    tasks: list[KnownTask]

    @property
    def searchable(self) -> list[KnownTask]:
        return [task for task in self.tasks if task.rare_word]

    @property
    def changeable(self) -> list[KnownTask]:
        return [task for task in self.tasks if task.own_file]

    @property
    def fixable(self) -> list[KnownTask]:
        return [task for task in self.tasks if task.verdict == "mechanical"]

    @property
    def queued(self) -> list[KnownTask]:
        return [task for task in self.tasks if task.verdict != "ready" and task.planned_status in (READY, FLAGGED)]

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)))

    @classmethod
    def load(cls, path: Path) -> "Answers":
        values = json.loads(path.read_text())
        return cls(**{**values, "tasks": [KnownTask(**task) for task in values["tasks"]]})
