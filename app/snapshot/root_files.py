"""The few files that settings are read from, before there is a snapshot."""

import os
from pathlib import Path
from typing import NamedTuple

from app.git.repository import Repository
from app.markdown.document import MAX_BYTES
from app.settings import FILE


class CheckoutFiles(NamedTuple):
    root: Path

    def read_path(self, path: str) -> bytes | None:
        file = self.root / path
        if file.name == FILE and file.is_symlink():  # As git gives it. Taken for absent, it would mean the defaults.
            return os.fsencode(file.readlink())
        if not file.is_file() or file.resolve() != self.root.resolve() / path:  # Links are not followed.
            return None
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES)

    def has_folder(self, path: str) -> bool:
        return (self.root / path).is_dir()


class CommitFiles(NamedTuple):
    repository: Repository
    commit: str

    def read_path(self, path: str) -> bytes | None:
        return self.repository.find(f"{self.commit}:{path}")

    def has_folder(self, path: str) -> bool:
        return self.read_path(path) is not None
