"""The note on disk from which a write that was cut short is finished or dropped."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from app.git.repository import Repository


class FileChange(NamedTuple):
    path: str
    old_blob: str | None
    """None creates the file."""
    content: bytes | None
    """None deletes it."""


class Landing(NamedTuple):
    """One file of a commit that is about to land."""

    path: str
    mode: str
    old_blob: str | None
    new_blob: str | None
    disk_hash: str | None = None


@dataclass
class Journal:
    id: str
    ref: str
    worktree: str
    new: str | None = None
    checkout: str | None = None
    index: str | None = None
    files: list[Landing] = field(default_factory=list)

    def save(self, repository: Repository) -> None:
        draft = journal_file(repository).with_suffix(".tmp")
        with draft.open("w", encoding="utf-8") as file:
            json.dump(asdict(self), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(journal_file(repository))

    @classmethod
    def load(cls, repository: Repository) -> "Journal | None":
        file = journal_file(repository)
        file.with_suffix(".tmp").unlink(missing_ok=True)
        if not file.exists():
            return None
        journal = cls(**json.loads(file.read_bytes()))
        journal.files = [Landing(*landing) for landing in journal.files]
        return journal


def journal_file(repository: Repository) -> Path:
    return repository.state_folder / "journal.json"
