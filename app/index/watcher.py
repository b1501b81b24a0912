"""Noticing commits and saved task files."""

import logging
import re
import threading
import time
from collections.abc import Callable
from pathlib import Path

from watchfiles import watch

from app.documents.locations import parents
from app.errors import TaskmendError
from app.index.project import Project

log = logging.getLogger(__name__)

# Events can be missed (a network drive, too many watches), so look now and then regardless.
_LOOK_ANYWAY_SECONDS = 120
_RETRY_SECONDS = 2
_OWN_OR_PASSING = re.compile(r"(?:\.lock|/COMMIT_EDITMSG|/index\.taskmend[\w-]*|/taskmend-[0-9a-f]{16})$")


def follow(project: Project, refresh: Callable[[], object], stop: threading.Event) -> None:
    """Call `refresh` after each change until stopped. No failure ends it."""
    last_failure = ""
    while not stop.is_set():
        try:
            _follow_folders(project, refresh, stop)
            last_failure = ""
        except Exception as error:
            if str(error) != last_failure:
                log.error("%s: %s", project.name, error, exc_info=not isinstance(error, TaskmendError | OSError))
            last_failure = str(error)
            stop.wait(_RETRY_SECONDS)


def _follow_folders(project: Project, refresh: Callable[[], object], stop: threading.Event) -> None:
    """Returns when the set of folders to watch is no longer right."""
    refresh()
    folders = _folders(project)
    due = 0.0  # The first turn covers what happened before the watch began.
    for changes in watch(
        *folders,
        watch_filter=lambda _, path: not _OWN_OR_PASSING.search(path),
        recursive=False,
        debounce=200,
        step=70,
        rust_timeout=700,
        yield_on_timeout=True,
        stop_event=stop,
    ):
        if changes or time.monotonic() > due:
            refresh()
            due = time.monotonic() + _LOOK_ANYWAY_SECONDS
            if _folders(project) != folders or any(Path(path) in folders for _, path in changes):
                return


def _folders(project: Project) -> set[Path]:
    """Folder by folder, since a recursive watch of a checkout would take in its `node_modules`."""
    head, git_dir = project.seen.head, project.repository.common_dir
    folders = {git_dir, git_dir / "info", git_dir / "reftable", git_dir / "worktrees"}
    folders |= {folder for folder in git_dir.glob("worktrees/*") if not folder.name.startswith("taskmend-")}
    folders |= {git_dir / "refs", *(git_dir / "refs").glob("**/")}
    if head.checkout:
        for inner in (head.settings.tasks_dir, *head.settings.backlog_dirs, ".sdlc"):
            folders |= {head.checkout / folder for folder in (inner, *parents(inner), "")}
    return {folder for folder in folders if folder.is_dir()}
