"""Running a run's commands, each under a guard, for as long as its claim can be renewed."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil

from app.agents.runner import guard
from app.environment import child_environment
from app.errors import ForbiddenError, NotFoundError, RefusedError
from app.git.command import scratch_file
from app.work.verdicts.output import MAX_STREAM_BYTES

CLAIM_VARIABLE = "TASKMEND_CLAIM"
_TICK_SECONDS = 0.2
_LONGEST_BEAT_SECONDS = 15
_SAFE_SHARE = 0.9
"""Of a claim's length. An agent is ended by then, before another can be given its task."""


class InterruptedRunError(Exception):
    """The run was ended from outside, through no fault of its agent's or its task's."""


class Ending(NamedTuple):
    code: int
    overrun: str = ""
    """The limit at which the command was ended, as the end of a sentence."""


class Heartbeat:
    """Renews a claim in the background, and knows until when it surely lasts."""

    def __init__(self, renew: Callable[[], object], seconds: int, began: float) -> None:
        self._renew, self._seconds = renew, seconds
        self._refusal, self._began = "", began
        self._interval = min(seconds / 5, _LONGEST_BEAT_SECONDS)
        self.deadline = began + seconds * _SAFE_SHARE

    @contextmanager
    def beating(self) -> Iterator[None]:
        if time.monotonic() - self._began > self._interval:  # The claim was slow to come.
            self._beat()
        is_over = threading.Event()
        threading.Thread(target=self._keep_beating, args=(is_over,), daemon=True).start()
        try:
            yield
        finally:
            is_over.set()

    def require_claim(self) -> None:
        if self._refusal or time.monotonic() >= self.deadline:
            raise InterruptedRunError(self._refusal or "Its claim could not be renewed in time.")

    def _keep_beating(self, is_over: threading.Event) -> None:
        wait = self._interval
        while not self._refusal and not is_over.wait(wait):
            wait = self._interval if self._beat() else min(self._interval, 1)

    def _beat(self) -> bool:
        sent = time.monotonic()
        try:
            self._renew()
        except (RefusedError, NotFoundError, ForbiddenError) as refusal:
            self._refusal = str(refusal).removesuffix(" Stop working.")
            return False
        except Exception:  # The server or the database is away. If that lasts, the deadline ends the run.
            return False
        self.deadline = sent + self._seconds * _SAFE_SHARE
        return True


def end_strays(claim_id: str) -> None:
    """Kill what a guard that was itself killed has left running. It is known by the claim in its environment."""
    spared = {psutil.Process(), *psutil.Process().parents()}
    while strays := [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get(CLAIM_VARIABLE) == claim_id and process not in spared
    ]:
        for process in strays:
            with suppress(psutil.Error):
                process.kill()
        spared.update(strays)  # The next look is for any child that one of them had just started.


@dataclass(frozen=True)
class Supervisor:
    folder: Path
    variables: Mapping[str, str]
    heartbeat: Heartbeat
    stop: threading.Event
    timeout: float
    lock: int
    """A locked descriptor, which each guard keeps until all that its command started is gone."""

    def run(self, command: Sequence[str], output: Path, errors: Path, given: bytes = b"") -> Ending:
        """Run a command. If the runner stops or the claim is lost, end it and raise `InterruptedRunError`."""
        self._require_leave()
        theirs, ours = os.pipe()
        with (
            os.fdopen(theirs, "rb") as their_end,
            os.fdopen(ours, "wb", buffering=0) as pipe,
            scratch_file(given) as stdin,
            output.open("ab") as stdout,
            errors.open("ab") as stderr,
        ):
            process = subprocess.Popen(
                [sys.executable, "-P", guard.__file__, str(theirs), self.folder, *command],
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env={**child_environment(), **self.variables, "PWD": str(self.folder)},
                pass_fds=(theirs, self.lock),
                start_new_session=True,  # A signal to the runner's whole group must leave the guard to clean up.
            )
            their_end.close()
            try:
                overrun = self._watch(process, pipe.write, {output, errors})
            finally:
                pipe.close()
                if process.wait() < 0:
                    end_strays(self.variables[CLAIM_VARIABLE])
        if process.returncode < 0:
            raise InterruptedRunError("The process that watched over it was killed.")
        if process.returncode == guard.CUT_SHORT:
            self.heartbeat.require_claim()
        return Ending(process.returncode, overrun)

    def _watch(self, process: subprocess.Popen[bytes], tell: Callable[[bytes], object], logs: set[Path]) -> str:
        latest, told = time.monotonic() + self.timeout, None
        while process.poll() is None:
            self._require_leave()
            if told != (told := self.heartbeat.deadline):
                with suppress(BrokenPipeError):
                    tell(f"{told}\n".encode())
            if time.monotonic() >= latest:
                return f"timed out after {self.timeout:g} seconds"
            if sum(log.stat().st_size for log in logs) > MAX_STREAM_BYTES:
                return f"printed more than the limit of {MAX_STREAM_BYTES // 1_000_000} MB"
            time.sleep(_TICK_SECONDS)
        return ""

    def _require_leave(self) -> None:
        if self.stop.is_set():
            raise InterruptedRunError("The runner was stopped.")
        self.heartbeat.require_claim()
