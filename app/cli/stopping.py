"""Letting writes finish when a server stops."""

import logging
import threading
from contextlib import suppress

from app.errors import TaskmendError
from app.project.handle import Project
from app.proposals.exclusive import end_writing

log = logging.getLogger(__name__)

REQUEST_SECONDS = 20
"""How long requests that are under way may take to be answered."""
_WRITE_SECONDS = 20
_UNREMARKABLE_SECONDS = 1


def finish_writes(projects: list[Project]) -> None:
    """Wait for the writes that are still running, such as unattended fixes."""

    def end() -> None:
        with suppress(TaskmendError, OSError):  # Without the database, no write can be recorded either.
            end_writing(projects)

    ending = threading.Thread(target=end, daemon=True)
    ending.start()
    ending.join(_UNREMARKABLE_SECONDS)
    if ending.is_alive():
        log.info("Waiting for writes to finish.")
        ending.join(_WRITE_SECONDS)
    if ending.is_alive():
        log.warning("A write has not finished. If it is cut short, the next start will settle it.")
