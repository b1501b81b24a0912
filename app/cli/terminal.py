"""Writing to a terminal or a pipe."""

import os
import re
import sys
from collections.abc import Iterable, Sequence

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_COLOURS = {"red": 31, "green": 32, "yellow": 33, "bold": 1, "dim": 2}
_LONG_ENOUGH_FOR_A_BAR = 300


def plain(text: str) -> str:
    """Escape text, so that it cannot move the cursor or start a line that a script would take for ours."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def styled(text: str, style: str) -> str:
    return f"\x1b[{_COLOURS[style]}m{plain(text)}\x1b[0m" if _wants_colour() else plain(text)


def _wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def warn(text: str) -> None:
    for line in text.splitlines():
        print(plain(line), file=sys.stderr)


def write_diff(diff: bytes) -> None:
    """Print a diff: as exact bytes to a pipe, for `git apply`, or escaped and coloured for a person."""
    if not sys.stdout.isatty():
        sys.stdout.flush()
        sys.stdout.buffer.write(diff)
        return
    for line in diff.decode(errors="replace").removesuffix("\n").split("\n"):
        text = line.removesuffix("\r").expandtabs()
        print(styled(text, {"+": "green", "-": "red"}[text[0]]) if text.startswith(("+", "-")) else plain(text))


def with_progress(paths: Sequence[str]) -> Iterable[str]:
    if len(paths) < _LONG_ENOUGH_FOR_A_BAR or not sys.stderr.isatty():
        return paths
    from rich.console import Console
    from rich.progress import track

    return track(paths, "Checking tasks", console=Console(stderr=True), transient=True)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
