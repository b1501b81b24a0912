"""Reading many objects through one git process."""

import subprocess
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from app.git.command import Git, GitError, kill, scratch_file
from app.markdown.document import MAX_BYTES

# By default git keeps 96 MB of unpacked objects in memory, and every pack that it has read.
SMALL_CACHE = ("-c", "core.deltaBaseCacheLimit=16m")
FRUGAL = (*SMALL_CACHE, "-c", "core.packedGitWindowSize=4m", "-c", "core.packedGitLimit=16m")
_COMMAND = (*FRUGAL, "cat-file", "--batch")
_WORTH_A_PROCESS = 50


class ObjectReader:
    def __init__(self, git: Git) -> None:
        self._git = git
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, name: str) -> bytes | None:
        """None if there is no such object. One over the size limit is cut just past it."""
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._process = self._git.start(_COMMAND, stderr=subprocess.DEVNULL)
                weakref.finalize(self, _stop, self._process)
            assert self._process.stdin
            with suppress(BrokenPipeError):
                self._process.stdin.write(name.encode() + b"\n")
                self._process.stdin.flush()
            with self._time_limit(self._process):
                return _next_reply(self._process, name)

    def read_each(self, names: Sequence[str]) -> Iterator[bytes | None]:
        """Git is told every name at once, so it unpacks the next object while the caller works on the last."""
        if len(names) < _WORTH_A_PROCESS:
            yield from map(self.read, names)
            return
        with scratch_file("\n".join(names).encode()) as requests:
            process = self._git.start((*_COMMAND, "--buffer"), stdin=requests, stderr=subprocess.DEVNULL)
        try:
            for name in names:
                with self._time_limit(process):
                    reply = _next_reply(process, name)
                yield reply
        finally:
            _stop(process)

    def _time_limit(self, process: subprocess.Popen[bytes]) -> AbstractContextManager[None]:
        return _stopped_after(self._git.timeout, process) if self._git.timeout else nullcontext()


@contextmanager
def _stopped_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    """In a partial clone, git fetches an object that it lacks, and would wait for ever on a stalled remote."""
    timer = threading.Timer(seconds, kill, [process])
    timer.start()
    try:
        yield
    except GitError as error:
        raise GitError(
            f"{error} This is a partial clone, and its remote failed or took over {seconds:g} seconds."
        ) from None
    finally:
        timer.cancel()


def _next_reply(process: subprocess.Popen[bytes], name: str) -> bytes | None:
    replies = process.stdout
    assert replies
    header = replies.readline().split()
    if not header:
        raise GitError(f"git could not read {name}.")
    if not header[-1].isdigit():
        return None
    size = int(header[-1])
    content = replies.read(min(size, MAX_BYTES + 1))
    left = size + len(b"\n") - len(content)
    while left:
        if not (skipped := replies.read(min(left, MAX_BYTES))):
            raise GitError(f"git stopped in the middle of {name}.")
        left -= len(skipped)
    return content


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
