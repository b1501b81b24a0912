"""Run output as a terminal captured it, and pieces of it made fit for a message."""

import re

_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\([A-Z]|\ufeff")
_LINE_END = re.compile(r"\r\n?")
# JSON escapes can spell a NUL or half a surrogate pair, and a database takes neither.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_PULL_REQUEST = re.compile(r"/(?:pulls?|merge_requests|pull-requests)/([0-9]{1,9})(?![^/?#])")
_EXCERPT_LENGTH = 300


def as_displayed(output: str) -> str:
    """Without colours, links and byte order marks, and with every line ended by a line feed."""
    return _LINE_END.sub("\n", _TERMINAL_CODE.sub("", output))


def excerpt(text: str) -> str:
    one_line = " ".join(_NOT_TEXT.sub(" ", text).split())
    return one_line if len(one_line) <= _EXCERPT_LENGTH else one_line[:_EXCERPT_LENGTH] + "…"


def code(text: str) -> str:
    return f"`{excerpt(text).replace('`', '')}`"


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else text + "."


def pull_request_in(url: str) -> int | None:
    match = _PULL_REQUEST.search(url)
    return int(match[1]) if match else None
