"""Failures that a user can act on. The CLI prints their message; the server answers with their status."""

import errno
import textwrap
import traceback

_PACKAGE = __file__.removesuffix("errors.py")
_LONGEST_CAUSE = 300


class TaskmendError(Exception):
    status = 500
    title = "taskmend could not do that"


class BadInputError(TaskmendError):
    status = 422
    title = "That input cannot be used"


class ForbiddenError(TaskmendError):
    status = 403
    title = "Forbidden"


class NotFoundError(TaskmendError):
    status = 404
    title = "Not found"


class RefusedError(TaskmendError):
    """The request is sound, but the repository's state forbids it now. Nothing was changed."""

    status = 409
    title = "Nothing was changed"


class StaleError(RefusedError):
    """What was previewed is no longer what would be committed."""

    title = "The preview is out of date"


class ForgeError(RefusedError):
    """A forge refused a request, or is away."""


class MissingObjectError(TaskmendError):
    """A partial clone could not fetch an object, or a damaged one has lost it."""

    title = "The repository lacks a file"
    advice = "Get the missing files with `git fetch --refetch --no-filter`."

    def __init__(self, name: str, why: str = "") -> None:
        super().__init__(" ".join(filter(None, (f"The repository lacks the object {name}.", why, self.advice))))


class StillIndexingError(TaskmendError):
    """The index lacks some of what the answer needs. Asking again later is all that it takes."""

    status = 503
    title = "Still indexing"


class NotKnownYetError(TaskmendError):
    """A write was sent, and no answer came. It may have been done."""

    status = 504
    title = "Not known yet"


class NotRecordedError(TaskmendError):
    """A write was done, and the database could not be told. The next recovery tells it."""

    status = 503
    title = "Done, but not recorded yet"


class UnforeseenError(TaskmendError):
    """A bug in taskmend. Its traceback belongs in a server's log."""

    title = "Something went wrong"


class DiskFullError(TaskmendError):
    status = 507
    title = "The disk is full"


def as_failure(error: Exception) -> TaskmendError:
    """Any exception as a failure that can be shown in one line."""
    if isinstance(error, TaskmendError):
        return error
    said = str(error).strip().partition("\n")[0].encode(errors="replace").decode()
    if isinstance(error, OSError):
        return DiskFullError(said) if error.errno in (errno.ENOSPC, errno.EDQUOT) else TaskmendError(said)
    cause = textwrap.shorten(f"{type(error).__name__}: {said}", _LONGEST_CAUSE, placeholder="…").removesuffix(":")
    return UnforeseenError(f"An unexpected error{_place_of(error)}: {cause}")


def _place_of(error: Exception) -> str:
    """The last line of ours that ran, which is what a bug report needs most."""
    ours = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(_PACKAGE)]
    return f" at {ours[-1].filename.removeprefix(_PACKAGE)}:{ours[-1].lineno}" if ours else ""
