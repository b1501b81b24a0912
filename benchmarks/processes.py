"""Starting a process, watching what it and its descendants use, and stopping them all. Needs Linux's /proc."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.figures import BenchmarkError

PATIENCE_SECONDS = 300
_SAMPLE_SECONDS = 0.1
_GRACE_SECONDS = 5


class ProcessTree:
    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process = process
        self._log = log
        self._peak = 0
        self._sampled: set[int] = set()

    @property
    def output(self) -> str:
        return self._log.read_text(errors="replace")[-2000:]

    def await_output(self, words: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while words not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise BenchmarkError(f"The server never printed {words}. It printed:\n{self.output}")
            time.sleep(0.02)

    def peak_memory(self) -> int:
        """The most resident bytes that the tree has held at once."""
        self.sample_memory()
        return self._peak

    def sample_memory(self) -> None:
        # Until a new child calls exec it reports its parent's memory, so it counts from its second sample on.
        living = set(_family(self.process.pid))
        sizes = [_memory(pid) for pid in living & {self.process.pid, *self._sampled}]
        self._sampled = living
        # The kernel's own high-water marks catch a spike that falls between two samples.
        self._peak = max(self._peak, sum(now for now, _ in sizes), *(highest for _, highest in sizes))

    def cpu_seconds(self) -> float:
        """User and system time, with that of children that have ended."""
        fields = (_read(pid, "stat").rpartition(")")[2].split() for pid in _family(self.process.pid))
        return sum(int(ticks) for each in fields for ticks in each[11:15]) / os.sysconf("SC_CLK_TCK")


@contextmanager
def running(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Iterator[ProcessTree]:
    with tempfile.NamedTemporaryFile() as log:
        # A process group of its own, since the peer's wrapper would leave its child running.
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, process_group=0
        )
        tree, stopping = ProcessTree(process, Path(log.name)), threading.Event()

        def watch() -> None:
            while not stopping.wait(_SAMPLE_SECONDS):
                tree.sample_memory()

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield tree
        finally:
            stopping.set()
            _stop_group(process)


def timed_run(
    command: Sequence[str], folder: Path, environment: Mapping[str, str]
) -> tuple[subprocess.CompletedProcess[str], float]:
    """Run a command to its end, and give its seconds too. Exit 1 is an answer, such as that a task is not ready."""
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, input="", capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - began
    if done.returncode not in (0, 1):
        raise BenchmarkError(f"`{' '.join(command)}` failed in {folder.name}: {done.stderr:.300}")
    return done, seconds


def _stop_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(_GRACE_SECONDS)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _family(pid: int) -> Iterator[int]:
    yield pid
    threads: list[Path] = []
    with suppress(OSError):
        threads = list(Path(f"/proc/{pid}/task").iterdir())
    for thread in threads:
        for child in _read(pid, f"task/{thread.name}/children").split():
            yield from _family(int(child))


def _memory(pid: int) -> tuple[int, int]:
    lines = (line.split() for line in _read(pid, "status").splitlines() if line.startswith("Vm"))
    sizes = {name: int(kilobytes) * 1024 for name, kilobytes, _ in lines}
    return sizes.get("VmRSS:", 0), sizes.get("VmHWM:", 0)


def _read(pid: int, name: str) -> str:
    """Empty if the process has gone."""
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""
