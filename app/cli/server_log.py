"""A server's log, on standard error: one line for each event, with no secret in it."""

import logging
import queue
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from sqlalchemy import event
from sqlalchemy.orm import Session

from app.cli.terminal import plain
from app.db.decision_rows import TASKMEND, ActivityRow
from app.db.dispatch_rows import EventKind
from app.environment import redacted
from app.project.handle import Project

_MOST_WAITING_LINES = 10_000
_FLUSH_SECONDS = 2
log = logging.getLogger(__name__)

_UNCOMMITTED = "uncommitted activity"
# Nobody did these, and a first index may find thousands.
_FINDINGS = (EventKind.NEEDS_PERSON, EventKind.STUCK, EventKind.POOL_DRY)


def start_logging() -> None:
    handler = _BackgroundHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("app").setLevel(logging.INFO)
    # These quote parts of a notification's address, any of which may be its secret. A failure is an event of ours.
    for library in ("apprise", "urllib3"):
        logging.getLogger(library).setLevel(logging.CRITICAL)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """Indent all but a record's first line, so that nobody's text can pass for a record."""
        at = datetime.fromtimestamp(record.created).astimezone().isoformat(timespec="seconds")
        lines = redacted(super().format(record)).rstrip().split("\n")
        return f"{at} {record.levelname} " + "\n    ".join(map(plain, lines))


class _BackgroundHandler(logging.Handler):
    """Logs from a thread, dropping lines past a limit, so that a full pipe cannot stop the server."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str] = queue.Queue(_MOST_WAITING_LINES)
        threading.Thread(target=self._write_lines, daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            with suppress(queue.Full):
                self._lines.put_nowait(self.format(record))
        except Exception:
            self.handleError(record)

    def flush(self) -> None:
        """Write the lines that still wait. Python calls this at exit."""
        with self._lines.all_tasks_done:
            self._lines.all_tasks_done.wait_for(lambda: not self._lines.unfinished_tasks, _FLUSH_SECONDS)

    def _write_lines(self) -> None:
        # A stream of its own, since Python cannot exit while a thread is blocked in `sys.stderr`.
        with open(sys.stderr.fileno(), "wb", buffering=0, closefd=False) as stream:
            while True:
                with suppress(OSError):
                    stream.write(f"{self._lines.get()}\n".encode(errors="backslashreplace"))
                self._lines.task_done()


def echo_activity(projects: Iterable[Project]) -> None:
    """From now on, log each entry that this process stores, once its transaction has committed."""
    names = {project.id: project.name for project in projects}

    @event.listens_for(Session, "pending_to_persistent")
    def note(session: Session, row: object) -> None:
        if isinstance(row, ActivityRow) and row.action not in _FINDINGS:
            session.info.setdefault(_UNCOMMITTED, []).append(f"{names[row.project_id]}: {_sentence(row)}")

    @event.listens_for(Session, "after_commit")
    def write(session: Session) -> None:
        for line in session.info.pop(_UNCOMMITTED, ()):
            log.info(line)

    @event.listens_for(Session, "after_rollback")
    def forget(session: Session) -> None:
        session.info.pop(_UNCOMMITTED, None)


def _sentence(row: ActivityRow) -> str:
    if not row.is_decision:
        return row.note if row.actor == TASKMEND or row.actor in row.note else f"{row.actor}: {row.note}"
    facts = [f"{name} {value}" for name, value in (("proposal", row.proposal_id), ("commit", row.commit)) if value]
    details = f" ({', '.join(facts)})" if facts else ""
    return f"{row.actor} {row.deed} {row.task_id}{details}. {row.note}"
