"""Any exception as a failure that can be shown in one line."""

import errno
import textwrap
import traceback
from pathlib import Path

from app.errors import TaskmendError

_PACKAGE = Path(__file__).parent
_LONGEST_CAUSE = 300


class UnforeseenError(TaskmendError):
    """A bug in taskmend. Its traceback belongs in a server's log."""

    title = "Something went wrong"


class DiskFullError(TaskmendError):
    status = 507
    title = "The disk is full"


def as_failure(error: Exception) -> TaskmendError:
    if isinstance(error, TaskmendError):
        return error
    said = str(error).strip().partition("\n")[0].encode(errors="replace").decode()
    if isinstance(error, OSError):
        return DiskFullError(said) if error.errno in (errno.ENOSPC, errno.EDQUOT) else TaskmendError(said)
    cause = textwrap.shorten(f"{type(error).__name__}: {said}", _LONGEST_CAUSE, placeholder="…").removesuffix(":")
    return UnforeseenError(f"An unexpected error{_place_of(error)}: {cause}")


def _place_of(error: Exception) -> str:
    """The last line of ours that ran, which is what a bug report needs most."""
    frames = ((Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
    places = [f" at {file.relative_to(_PACKAGE)}:{line}" for file, line in frames if file.is_relative_to(_PACKAGE)]
    return places[-1] if places else ""
