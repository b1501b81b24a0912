"""Writing objects through `git fast-import`."""

import hashlib
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO

from benchmarks.git import EMAIL, NAME, clean_environment

Changes = Mapping[str, str | None]
"""The new blob id of each path, or None to delete it."""


class Importer:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._commits = 0

    def blob(self, text: str) -> str:
        data = text.encode()
        self._stream.write(b"blob\ndata %d\n%s\n" % (len(data), data))
        return hashlib.sha1(b"blob %d\0%s" % (len(data), data)).hexdigest()

    def commit(self, ref: str, moment: datetime, subject: str, changes: Changes, parent: str = "") -> str:
        """Gives a name for the commit. Without a parent, it follows the ref's last commit."""
        self._commits += 1
        lines = [
            f"commit {ref}",
            f"mark :{self._commits}",
            f"committer {NAME} <{EMAIL}> {int(moment.timestamp())} +0000",
            f"data {len(subject.encode()) + 1}",
            subject,
            *([f"from {parent}"] if parent else []),
            *(f"M 100644 {blob} {path}" if blob else f"D {path}" for path, blob in changes.items()),
        ]
        self._stream.write("\n".join((*lines, "\n")).encode())
        return f":{self._commits}"

    def point(self, ref: str, commit: str) -> None:
        self._stream.write(f"reset {ref}\nfrom {commit}\n\n".encode())


@contextmanager
def importing(repository: Path, *, deltas: bool) -> Iterator[Importer]:
    options = ["--quiet", *([] if deltas else ["--depth=0"])]
    command = ["git", "-C", str(repository), "-c", "pack.compression=1", "fast-import", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=clean_environment()) as process:
        assert process.stdin
        yield Importer(process.stdin)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
