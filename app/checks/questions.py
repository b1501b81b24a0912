"""Findings that only a person can settle, as questions. Those with one cause are one question, in whichever task."""

from typing import NamedTuple

from app.checks.result import CheckResult, Reported
from app.model.findings import CITE, Finding, Fix, digest

STILL_RIGHT = "still-right"
"""The answer that changes no path, and records that the task was reviewed."""


class OpenQuestion(NamedTuple):
    """What the index keeps of a question in one task."""

    id: str
    blocks: bool
    message: str
    is_risky: bool = False
    """Its first answer changes nothing, and so frees no task."""


def questions_in(result: CheckResult) -> dict[str, list[Reported]]:
    """By question, the findings that are left: those that block, and notes that ask for a review."""
    found: dict[str, list[Reported]] = {}
    for reported in result.reported:
        if reported.applied is None and (reported.finding.blocking or reported.finding.rests_on_review):
            found.setdefault(question_id(result.original.path, reported), []).append(reported)
    return found


def open_questions(result: CheckResult) -> list[OpenQuestion]:
    firsts = ((question, first.finding) for question, (first, *_) in questions_in(result).items())
    return [OpenQuestion(question, each.blocking, each.message, each.is_risky) for question, each in firsts]


def question_id(task_path: str, reported: Reported) -> str:
    finding = reported.finding
    if finding.cause:
        return digest(finding.rule, finding.cause.commit.id, finding.cause.path)
    return digest(finding.rule, finding.topic or (task_path, reported.key))


def answers_given(result: CheckResult) -> dict[str, str]:
    """What a person chose, by question, of those that may come up in another task."""
    given = [(reported, STILL_RIGHT) for reported in result.confirmed]
    given += [(reported, answer_of(reported.finding, fix)) for reported, fix in result.fixed if not fix.safe]
    shared = ((each, answer) for each, answer in given if each.finding.cause or each.finding.topic)
    return {question_id(result.original.path, reported): answer for reported, answer in shared}


def answer_of(finding: Finding, fix: Fix) -> str:
    """The fix's tag. If a folder moved, it names only the new folder, so that it is one answer for all paths in it."""
    return fix.tag.removesuffix(_part_below_cause(finding)) if fix.tag.startswith(CITE) else fix.tag


def tag_for(finding: Finding, answer: str) -> str | None:
    """The tag of the fix that gives this finding that answer, if it can have it."""
    offered = next((fix.tag for fix in finding.fixes if answer_of(finding, fix) == answer), None)
    if offered is None and answer.startswith(CITE) and finding.takes_a_path:
        return answer + _part_below_cause(finding)
    return offered


def _part_below_cause(finding: Finding) -> str:
    folder = finding.cause.path if finding.cause else ""
    return finding.subject[len(folder) - 1 :] if folder.endswith("/") and finding.subject.startswith(folder) else ""
