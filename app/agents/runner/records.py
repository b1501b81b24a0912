"""What is kept on disk of a run until it has been reported, so that a restart finds what a killed runner left."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pydantic import BaseModel

from app.agents.reports import Report
from app.agents.results import ClaimedTask
from app.agents.runner.worktree import Place
from app.git.repository import Repository


class Record(BaseModel):
    claim: ClaimedTask
    night: str
    project_folder: str
    place: Place | None = None
    report: Report | None = None
    """Once the run has been judged."""


class RunFolder:
    """One run's record and logs, in git's common directory. Its runner keeps it locked."""

    def __init__(self, path: Path, guards_lock: int) -> None:
        self.path = path
        self.guards_lock = guards_lock
        self.output, self.errors, self.checks = (path / f"{name}.log" for name in ("output", "errors", "checks"))

    def write(self, record: Record) -> None:
        (fresh := self.path / "record.new").write_text(record.model_dump_json(), encoding="utf-8")
        fresh.replace(self.path / "record.json")

    def read(self) -> Record:
        return Record.model_validate_json((self.path / "record.json").read_bytes())

    def delete(self) -> None:
        shutil.rmtree(self.path)


@contextmanager
def new_folder(repository: Repository, claim_id: str) -> Iterator[RunFolder]:
    (path := repository.state_folder / "runs" / claim_id).mkdir(parents=True)
    with _locked(path) as folder:
        yield folder


def abandoned_folders(repository: Repository) -> Iterator[RunFolder]:
    """The folders of runs whose runners are gone, each once its last process has ended."""
    for record in sorted(repository.state_folder.glob("runs/*/record.json")):
        with ExitStack() as stack:
            try:
                folder = stack.enter_context(_locked(record.parent))
            except (BlockingIOError, FileNotFoundError):
                continue
            yield folder


def log_end(log: Path, size: int) -> str:
    """The last bytes of a log, or nothing if there is no such log."""
    if not log.is_file():
        return ""
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - size))
        return file.read().decode(errors="replace")


@contextmanager
def _locked(path: Path) -> Iterator[RunFolder]:
    with (path / "runner.lock").open("a") as runners, (path / "guards.lock").open("a") as guards:
        fcntl.flock(runners, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if not os.fstat(runners.fileno()).st_nlink:  # Its runner has just finished with it.
            raise FileNotFoundError(path)
        fcntl.flock(guards, fcntl.LOCK_EX)
        yield RunFolder(path, guards.fileno())
