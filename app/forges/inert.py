"""Users' text for a forge, where `@name` would notify a person, `fixes #12` close an issue and `[skip ci]` stop CI."""

import re

WORD_JOINER = "\u2060"
"""It cannot be seen, and no forge reads a mention or a reference across it."""
_INSIDE_A_REFERENCE = re.compile(
    r"(?<=@)(?<![a-z0-9]@)(?=[^\s\u2060])|(?:(?<=[#!])|(?<=\bgh-)|(?<=/issues/)|(?<=/pulls/)|(?<=/pull/))(?=\d)",
    re.IGNORECASE,
)
_INSIDE_A_CI_COMMAND = re.compile(
    r"(?<=\[)(?=(?:skip|(?:[\w-]{1,20}[\s_-]+skip|no[\s_-]+ci)\]))|(?<=\*\*\*NO_)(?=CI)", re.IGNORECASE
)
_MARKUP = re.compile(r"[\\`*_~<\[&$|]")


def inert(text: str) -> str:
    """The text with no live mention, reference or command, for a title or a commit message."""
    return _INSIDE_A_CI_COMMAND.sub(WORD_JOINER, _INSIDE_A_REFERENCE.sub(WORD_JOINER, text))


def inert_markdown(line: str) -> str:
    """One line for a body. Its code spans stay code, and all else is plain text."""
    pieces = [line] if "``" in line or line.count("`") % 2 else line.split("`")
    escaped = (piece if index % 2 else _MARKUP.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces))
    return inert("`".join(escaped))
