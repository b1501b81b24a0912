"""What a failure says about a write to a remote or a forge. An error is no proof that nothing happened."""

import re
from enum import Enum, auto

from app.errors import ForgeError
from app.git.remote import RemoteError

_NOT_MADE = re.compile(
    r"rejected\]|could not read from remote repository|unable to access|authentication failed"
    r"|could not read username|gh is not installed|gh auth login|could not be reached|answered http 4",
    re.IGNORECASE,
)
_CUT_OFF = re.compile(
    r"did not answer|hung up|unexpected disconnect|unexpected eof|rpc failed|remote failure|closed by remote host"
    r"|reset by peer|broken pipe|http 50[24]",
    re.IGNORECASE,
)


class Doubt(Enum):
    NONE = auto()
    """The write was turned down, or never got there."""
    UNTIL_SEEN = auto()
    """It is over, and one look tells how it ended."""
    UNDER_WAY = auto()
    """The line went dead, so the other side may still be working on it."""


def doubt_after(error: Exception) -> Doubt:
    if not isinstance(error, RemoteError | ForgeError):
        return Doubt.NONE
    if _NOT_MADE.search(str(error)):
        return Doubt.NONE
    return Doubt.UNDER_WAY if _CUT_OFF.search(str(error)) else Doubt.UNTIL_SEEN
