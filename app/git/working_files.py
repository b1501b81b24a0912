"""Replacing a file in a working tree that someone may be editing."""

import os
import shutil
import tempfile
from pathlib import Path

from app.errors import RefusedError
from app.git.command import name_on_disk


def replace_content(checkout: Path, path: str, old: bytes, new: bytes) -> None:
    """Replace a file all at once, keeping its mode. Refuses unless its content is still `old`."""
    file = checkout / name_on_disk(path)
    if file.resolve() != file:
        raise RefusedError(f"{path} is behind a symbolic link, and links are not followed.")
    if not os.access(file, os.W_OK):
        raise RefusedError(f"{path} is missing or read-only.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".taskmend-") as scratch:
            draft = Path(scratch, "draft")
            draft.write_bytes(new)
            shutil.copymode(file, draft)
            if file.read_bytes() != old:
                raise RefusedError(f"{path} changed while it was being checked. Run the command again.")
            draft.replace(file)
    except OSError as error:
        raise RefusedError(f"{path} could not be written: {error.strerror}.") from None
