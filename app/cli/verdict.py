"""`taskmend verdict`."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from app.cli.terminal import plain, styled
from app.errors import BadInputError
from app.runs.verdict import MAX_OUTPUT_BYTES, Verdict, read_verdict, require_within_limit, skill_named

_COLOURS = {"success": "green", "blocked": "yellow", "needs-definition": "yellow", "failed": "red", "invalid": "red"}


def run(skill: str, file: Path | None, output: str) -> int:
    name = skill_named(skill)  # First, so that a typo does not wait for standard input.
    raw = _read(file)
    require_within_limit(len(raw))
    verdict = read_verdict(name, raw.decode(errors="replace"))
    if output == "json":
        print(json.dumps(asdict(verdict), indent=2))
    else:
        _print_text(verdict)
    return int(verdict.outcome != "success")


def _read(file: Path | None) -> bytes:
    if file is None or str(file) == "-":
        return sys.stdin.buffer.read(MAX_OUTPUT_BYTES + 1)
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_OUTPUT_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None


def _print_text(verdict: Verdict) -> None:
    print(styled(verdict.outcome, _COLOURS[verdict.outcome]))
    details: dict[str, Sequence[str | None]] = {
        "marker": [verdict.marker],
        "cause": [] if verdict.cause in verdict.problems else [verdict.cause],
        "problem": verdict.problems,
        "unverified": verdict.unverified,
    }
    for label, texts in details.items():
        for text in filter(None, texts):
            print(plain(f"  {label}: {text}"))
