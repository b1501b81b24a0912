"""Noticing commits and saved task files."""

import logging
import os
import re
import threading
import time
from collections.abc import Callable
from pathlib import Path

from watchfiles import watch

from app.errors import UnforeseenError, as_failure
from app.model.locations import parents
from app.project.handle import Project

log = logging.getLogger(__name__)

# Events can be missed (a network drive, too many watches), so look now and then regardless.
_LOOK_ANYWAY_SECONDS = 120
_RETRY_SECONDS = 2
_COMMIT_SECONDS = 0.5
_POLL_MILLISECONDS = 2000
MOUNTS = Path("/proc/mounts")
_OWN_OR_PASSING = re.compile(r"(?:\.lock|/COMMIT_EDITMSG|/index\.taskmend[\w-]*|/taskmend-[0-9a-f]{16})$")


def follow(project: Project, refresh: Callable[[], object], stop: threading.Event) -> None:
    """Call `refresh` after each change until stopped. No failure ends it."""
    last_failure = ""
    while not stop.is_set():
        began, took = time.monotonic(), None
        try:
            refresh()
            last_failure, took = "", time.monotonic() - began
            _follow_folders(project, refresh, stop)
        except Exception as error:
            failure = as_failure(error)
            if str(failure) != last_failure:
                log.error("%s: %s", project.name, failure, exc_info=isinstance(failure, UnforeseenError))
            last_failure = str(failure)
            # A long index that fails each time must not take the processor from the other projects.
            took = time.monotonic() - began if took is None else took
            stop.wait(min(max(_RETRY_SECONDS, 3 * took), _LOOK_ANYWAY_SECONDS))


def _follow_folders(project: Project, refresh: Callable[[], object], stop: threading.Event) -> None:
    """Watch the folders, and return when another set of them has to be watched."""
    branch = project.branch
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
        force_polling=None if _may_need_polling(folders) else False,
        poll_delay_ms=_POLL_MILLISECONDS,
    ):
        if changes or project.index.problem or time.monotonic() > due:
            _let_git_finish(branch.repository.common_dir / "index.lock")
            refresh()
            due = time.monotonic() + _LOOK_ANYWAY_SECONDS
            is_replaced = project.branch is not branch or any(Path(path) in folders for _, path in changes)
            if is_replaced or _folders(project) != folders:
                return


def _let_git_finish(lock: Path) -> None:
    """Wait a moment for a commit that is under way. What could be indexed now would be outdated at once."""
    deadline = time.monotonic() + _COMMIT_SECONDS
    while lock.exists() and time.monotonic() < deadline:
        time.sleep(0.005)


def _may_need_polling(folders: set[Path]) -> bool:
    """Whether to let watchfiles poll. It would do so everywhere under WSL, though only Windows drives need it."""
    mounts = map(str.split, MOUNTS.read_text(errors="replace").splitlines()) if MOUNTS.exists() else ()
    drives = [place for _, place, kind, *_ in mounts if kind in ("9p", "drvfs", "virtiofs")]
    is_on_a_drive = any(folder.is_relative_to(drive) for folder in folders for drive in drives)
    return is_on_a_drive or "WATCHFILES_FORCE_POLLING" in os.environ


def _folders(project: Project) -> set[Path]:
    """The folders to watch, each on its own. A recursive watch of a checkout would take in its `node_modules`."""
    head, git_dir = project.state.head, project.repository.common_dir
    folders = {git_dir, git_dir / "info", git_dir / "reftable", git_dir / "worktrees"}
    folders |= {folder for folder in git_dir.glob("worktrees/*") if not folder.name.startswith("taskmend-")}
    folders |= {git_dir / "refs", *(git_dir / "refs").glob("**/")}
    if head.checkout:
        run_log = head.settings.format.workflow.orchestrator_log
        for inner in (*head.settings.folders, *(parents(run_log.path) if run_log else ())):
            folders |= {head.checkout / folder for folder in (inner, *parents(inner), "")}
    for other in project.state.other_checkouts:
        folders |= {other.path / folder for folder in head.settings.format.task_folders}
    return {folder for folder in folders if folder.is_dir()}
