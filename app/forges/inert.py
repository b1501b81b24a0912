"""Users' text for a forge, where `@name` would notify a person and `fixes #12` would close an issue."""

import re

_WORD_JOINER = "\u2060"
"""It cannot be seen, and no forge reads a mention or a reference across it."""
_INSIDE_A_REFERENCE = re.compile(
    r"(?<=@)(?<![a-z0-9]@)(?=[^\s\u2060])|(?:(?<=[#!])|(?<=\bgh-)|(?<=/issues/)|(?<=/pulls/)|(?<=/pull/))(?=\d)",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"[\\`*_~<\[&$|]")


def inert(text: str) -> str:
    """For a title or a commit message."""
    return _INSIDE_A_REFERENCE.sub(_WORD_JOINER, text)


def inert_markdown(line: str) -> str:
    """One line for a body. Its code spans stay code, and all else is plain text."""
    pieces = [line] if "``" in line or line.count("`") % 2 else line.split("`")
    escaped = (piece if index % 2 else _MARKUP.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces))
    return inert("`".join(escaped))
