"""Other people's text, made fit for a line of ours: in a message, a commit, a pull request or a page."""

import re

from app.patterns import lazy_pattern

WORD_JOINER = "\u2060"
"""It cannot be seen, and no forge reads a mention or a reference across it."""
_INSIDE_A_REFERENCE = lazy_pattern(
    r"(?<=@)(?<![a-z0-9]@)(?=[^\s\u2060])|(?:(?<=[#!])|(?<=\bgh-)|(?<=/issues/)|(?<=/pulls/)|(?<=/pull/))(?=\d)",
    re.IGNORECASE,
)
_INSIDE_A_CI_COMMAND = lazy_pattern(
    r"(?<=\[)(?=(?:skip|(?:[\w-]{1,20}[\s_-]+skip|no[\s_-]+ci)\]))|(?<=\*\*\*NO_)(?=CI)", re.IGNORECASE
)
_MARKUP = lazy_pattern(r"[\\`*_~<\[&$|]")
_TERMINAL_CODE = lazy_pattern(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\([A-Z]|\ufeff")
_LINE_END = lazy_pattern(r"\r\n?")
# JSON escapes can spell a NUL or half a surrogate pair, and a database takes neither.
_NOT_TEXT = lazy_pattern(r"[\x00-\x1f\x7f\ud800-\udfff]")
_EXCERPT_LENGTH = 300


def one_line(text: str) -> str:
    """The text on one line, so that it cannot break a commit message's lines or pose as a trailer."""
    return " ".join("".join(c if c.isprintable() else " " for c in text.replace(WORD_JOINER, "")).split())


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def name_of(identity: str) -> str:
    """The name in `Name <address>`."""
    return identity.partition(" <")[0]


def inert(text: str) -> str:
    """The text for a title or a commit message.

    On a forge, `@name` would notify a person, `fixes #12` close an issue and `[skip ci]` stop CI.
    """
    return _INSIDE_A_CI_COMMAND.sub(WORD_JOINER, _INSIDE_A_REFERENCE.sub(WORD_JOINER, text))


def inert_markdown(line: str) -> str:
    """One line for a pull request's body. Its code spans stay code, and all else is plain text."""
    pieces = [line] if "``" in line or line.count("`") % 2 else line.split("`")
    escaped = (piece if index % 2 else _MARKUP.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces))
    return inert("`".join(escaped))


def as_displayed(output: str) -> str:
    """A terminal's output without colours, links and byte order marks, and with every line ended by a line feed."""
    return _LINE_END.sub("\n", _TERMINAL_CODE.sub("", output))


def excerpt(text: str) -> str:
    return shortened(" ".join(_NOT_TEXT.sub(" ", text).split()), _EXCERPT_LENGTH)


def code(text: str) -> str:
    return f"`{excerpt(text).replace('`', '')}`"


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else text + "."
