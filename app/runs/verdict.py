"""Judging a run by its output alone."""

import re
from dataclasses import replace

from app.errors import BadInputError
from app.runs.markers import COLLISION, read_markers
from app.runs.model import Outcome, Verdict
from app.runs.shapes import SHAPES
from app.runs.ss_result import read_ss_result
from app.runs.ss_rules import listed
from app.runs.text import as_displayed, code

__all__ = ["MAX_OUTPUT_BYTES", "SKILLS", "Verdict", "read_verdict", "require_within_limit", "skill_named"]

MAX_OUTPUT_BYTES = 2_000_000
SKILLS = (*SHAPES, "ss-coding-workflow")

_DENIAL = re.compile(r"Permission to use `?([\w-]{1,100}+)`?(?:(?:\(| with ).{0,300}?)? has been denied")


def read_verdict(skill: str, output: str) -> Verdict:
    name = skill_named(skill)
    require_within_limit(len(output))  # Before encoding, which would copy a huge text.
    require_within_limit(len(output.encode(errors="replace")))
    text = as_displayed(output)
    verdict = read_markers(name, text) if name in SHAPES else read_ss_result(text)
    denied = list(dict.fromkeys(_DENIAL.findall(text)))
    return _with_denials(verdict, denied) if denied else verdict


def for_another_task(verdict: Verdict, skill: str, task_id: str) -> Verdict:
    """Whatever such a report says, it says nothing of this task, and its pull request is not this task's."""
    problem = f"The run was reported for {task_id}, but its verdict is about {code(verdict.task or '')}."
    outcome: Outcome = "invalid" if skill in SHAPES else "blocked"
    return Verdict(outcome, [problem, *verdict.problems], marker=verdict.marker, cause=problem, task=verdict.task)


def skill_named(written: str) -> str:
    """`/sdlc:Task-Work` gives `task-work`."""
    name = written.strip().lower().rpartition(":")[2].lstrip("/$")
    if name not in SKILLS:
        raise BadInputError(f"The skill {code(written)} is not known. The known ones are {', '.join(SKILLS)}.")
    return name


def require_within_limit(size: int) -> None:
    if size > MAX_OUTPUT_BYTES:
        raise BadInputError(f"The output is over the limit of {MAX_OUTPUT_BYTES // 1_000_000} MB. Give only its end.")


def _with_denials(verdict: Verdict, tools: list[str]) -> Verdict:
    if verdict.outcome == "success":
        doubt = f"That no step was skipped when permission to use {listed(tools)} was denied."
        return replace(verdict, unverified=[*verdict.unverified, doubt])
    grant = (
        f"Missing grant: permission to use {listed(tools)} was denied, "
        "so check `allowed-tools` in the skill that dispatched this run."
    )
    # A collision is what ended the run, whatever was denied on the way there.
    cause = verdict.cause if (verdict.cause or "").startswith(COLLISION) else grant
    return replace(verdict, problems=[*verdict.problems, grant], cause=cause)
