"""A program that stands between the runner and one command, so that the command outlives neither runner nor claim.

Usage: `guard.py PIPE FOLDER COMMAND...`. The runner writes deadlines to the descriptor PIPE, one a line, as readings of
`time.monotonic`. When the command exits, the last deadline passes or the pipe closes, all that the command started is
ended. The pipe closes however the runner dies. It imports nothing of ours, so that it starts quickly.
"""

import ctypes
import fcntl
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

CANNOT_START = 127
CUT_SHORT = 124
_GRACE_SECONDS = 2.0
_TICK_SECONDS = 0.05
_SET_PARENT_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36


def main(pipe: int, folder: str, command: list[str]) -> int:
    for each in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(each, lambda *_: None)  # Only the pipe ends the guard, so that nothing cuts its cleaning short.
    _ask_linux(_SET_CHILD_SUBREAPER, 1)  # A daemon that leaves its parent becomes our child, where we can find it.
    try:
        child = subprocess.Popen(
            command,
            cwd=folder,
            process_group=0,
            preexec_fn=lambda: _ask_linux(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL),
        )
    except OSError as error:
        print(f"{command[0]}: {error.strerror}", file=sys.stderr)
        return CANNOT_START
    _take_along(child.pid)
    deadline = float("inf")
    try:
        while child.poll() is None and time.monotonic() < deadline:
            if select.select([pipe], [], [], _TICK_SECONDS)[0]:
                if not (lines := os.read(pipe, 1 << 16).split()):
                    break
                deadline = float(lines[-1])
        code = child.returncode
    finally:
        _end_all(child.pid, min(time.monotonic() + _GRACE_SECONDS, deadline))
    return CUT_SHORT if code is None else code if code >= 0 else 128 - code


def _ask_linux(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def _take_along(group: int) -> None:
    """Have Linux kill the process group when we die. It signals the owner of one end of a pipe as the other closes."""
    if sys.platform == "linux":
        for end in os.pipe():
            with suppress(OSError):
                fcntl.fcntl(end, fcntl.F_SETOWN, -group)
                fcntl.fcntl(end, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)


def _end_all(group: int, latest: float) -> None:
    """Ask every descendant to stop, and kill those that are left by then."""
    asked: set[psutil.Process] = set()
    beyond_reach: set[psutil.Process] = set()
    while left := [each for each in psutil.Process().children(recursive=True) if each not in beyond_reach]:
        for process in left:  # Parents come first, so that none goes on to its next step when its child ends.
            try:
                if time.monotonic() >= latest:
                    process.kill()
                elif process not in asked:
                    process.terminate()
            except (psutil.AccessDenied, psutil.NoSuchProcess):
                beyond_reach.add(process)
        asked.update(left)
        time.sleep(_TICK_SECONDS)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    with suppress(ProcessLookupError, PermissionError):  # On other systems, an orphan is known only by its group.
        os.killpg(group, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2], sys.argv[3:]))
