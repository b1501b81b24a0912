"""Reading many objects through one git process."""

import subprocess
import threading
import weakref
from contextlib import suppress

from app.documents.document import MAX_BYTES
from app.git.command import Git, GitError

# For a process that reads much: by default git would keep every pack that it has read in memory.
FRUGAL = ("-c", "core.deltaBaseCacheLimit=16m", "-c", "core.packedGitWindowSize=4m", "-c", "core.packedGitLimit=16m")


class ObjectReader:
    def __init__(self, git: Git) -> None:
        self._git = git
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, name: str) -> bytes | None:
        """None if there is no such object. One over the size limit is cut just past it."""
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._process = self._git.start([*FRUGAL, "cat-file", "--batch"])
                weakref.finalize(self, _stop, self._process)
            requests, replies = self._process.stdin, self._process.stdout
            assert requests
            assert replies
            with suppress(BrokenPipeError):
                requests.write(name.encode() + b"\n")
                requests.flush()
            header = replies.readline().split()
            if not header:
                raise GitError(f"git could not read {name}.")
            if not header[-1].isdigit():
                return None
            size = int(header[-1])
            content = replies.read(min(size, MAX_BYTES + 1))
            left = size + len(b"\n") - len(content)
            while left and (skipped := replies.read(min(left, MAX_BYTES))):
                left -= len(skipped)
            return content


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
