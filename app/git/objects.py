"""Reading many objects through one git process."""

import subprocess
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from app.errors import MissingObjectError
from app.git.command import Git, GitError, Stream, kill, scratch_file
from app.markdown.document import MAX_BYTES

# By default git keeps 96 MB of unpacked objects in memory, and every pack that it has read.
SMALL_CACHE = ("-c", "core.deltaBaseCacheLimit=16m")
FRUGAL = (*SMALL_CACHE, "-c", "core.packedGitWindowSize=4m", "-c", "core.packedGitLimit=16m")
_COMMAND = (*FRUGAL, "cat-file", "--batch")
_WORTH_A_PROCESS = 50
# The second does the same in a git that is too old to know the first.
_NO_FETCHING = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}


class ObjectReader:
    def __init__(self, git: Git) -> None:
        self._git = git
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self.missing: set[str] = set()
        """Objects that could not be had. While there are any, the remote is not waited for again."""

    def try_again(self) -> None:
        with self._lock:
            if self.missing and self._process:
                _stop(self._process)
            self.missing.clear()

    def read(self, name: str) -> bytes | None:
        """An object's content, or None if there is no such object. One over the size limit is cut just past it."""
        with self._lock:
            if name in self.missing:
                raise self._lack_of(name)
            if self._process is None or self._process.poll() is not None:
                self._process = self._start()
                # At exit a background thread may still be reading, and git ends by itself once its input closes.
                weakref.finalize(self, _stop, self._process).atexit = False
            assert self._process.stdin
            with suppress(BrokenPipeError):
                self._process.stdin.write(name.encode() + b"\n")
                self._process.stdin.flush()
            return self._reply(self._process, name)

    def read_each(self, names: Sequence[str]) -> Iterator[bytes | None]:
        """Each object's content, or None for one that cannot be had.

        Git is told every name at once, so it unpacks the next object while the caller works on the last.
        """
        done = 0
        while done < len(names):
            with suppress(MissingObjectError):
                for content in self._stream(names[done:]):
                    yield content
                    done += 1
                return
            yield None
            done += 1

    def _stream(self, names: Sequence[str]) -> Iterator[bytes | None]:
        asked = {index: name for index, name in enumerate(names) if name not in self.missing}
        if len(asked) < _WORTH_A_PROCESS:
            yield from (self.read(name) if index in asked else None for index, name in enumerate(names))
            return
        with scratch_file("\n".join(asked.values()).encode()) as requests:
            # Git ends at an object that it cannot fetch, and the replies that it had buffered would be lost.
            process = self._start(*(() if self._git.timeout else ("--buffer",)), stdin=requests)
        try:
            yield from (self._reply(process, name) if index in asked else None for index, name in enumerate(names))
        finally:
            _stop(process)

    def _start(self, *options: str, stdin: Stream = subprocess.PIPE) -> subprocess.Popen[bytes]:
        env = _NO_FETCHING if self.missing else None
        return self._git.start((*_COMMAND, *options), env, stdin=stdin, stderr=subprocess.DEVNULL)

    def _reply(self, process: subprocess.Popen[bytes], name: str) -> bytes | None:
        """The next reply. In a partial clone it has a time limit, as git would wait for ever on a stalled remote."""
        if not self._git.timeout:
            return _next_reply(process, name)
        try:
            with _killed_after(self._git.timeout, process):
                return _next_reply(process, name)
        except GitError:
            _stop(process)
            self.missing.add(name)
            raise self._lack_of(name) from None

    def _lack_of(self, name: str) -> MissingObjectError:
        seconds = self._git.timeout
        why = f"This is a partial clone, and its remote failed or took over {seconds:g} seconds." if seconds else ""
        return MissingObjectError(name, why)


@contextmanager
def _killed_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    timer = threading.Timer(seconds, kill, [process])
    timer.start()
    try:
        yield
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
