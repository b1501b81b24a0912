"""`taskmend verdict`."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from app.cli.terminal import plain, styled, warn
from app.errors import BadInputError
from app.model.skills import NO_SKILLS, SkillSet
from app.settings import FILE, read_settings
from app.snapshot.root_files import CheckoutFiles
from app.work.verdicts.model import Verdict
from app.work.verdicts.output import RunOutput, read_output
from app.work.verdicts.verdict import judge, skill_named

_COLOURS = {"success": "green", "failed": "red", "invalid": "red"}


def run(skill: str, file: Path | None, output: str, repo: Path = Path()) -> int:
    own = _own_skills(repo)
    name = skill_named(skill, own)  # First, so that a typo does not wait for standard input.
    verdict = judge(name, read_file(file), own)
    if output == "json":
        print(json.dumps(asdict(verdict), indent=2))
    else:
        print_verdict(verdict)
    return int(verdict.outcome != "success")


def _own_skills(repo: Path) -> SkillSet:
    """The skills declared in the settings of that folder or one above it. There need be no repository."""
    if not repo.is_dir():
        raise BadInputError(f"{repo} is not a folder.")
    for folder in (repo.resolve(), *repo.resolve().parents):
        if (folder / FILE).is_file():
            settings = read_settings(CheckoutFiles(folder))
            for mistake in settings.mistakes:
                warn(f"taskmend: {mistake}")
            return settings.skills
        if (folder / ".git").exists():
            break
    return NO_SKILLS


def read_file(file: Path | None) -> RunOutput:
    """Read a run's output from a file, or from standard input for None and `-`."""
    if file is None or str(file) == "-":
        return read_output(sys.stdin.buffer)
    try:
        with file.open("rb") as stream:
            return read_output(stream)
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None


def print_verdict(verdict: Verdict) -> None:
    print(styled(verdict.outcome, _COLOURS.get(verdict.outcome, "yellow")))
    details: dict[str, Sequence[str | None]] = {
        "marker": [verdict.marker],
        "cause": [] if verdict.cause in verdict.problems else [verdict.cause],
        "problem": verdict.problems,
        "unverified": verdict.unverified,
    }
    for label, texts in details.items():
        for text in filter(None, texts):
            print(plain(f"  {label}: {text}"))
