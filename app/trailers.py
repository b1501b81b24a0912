"""The trailers by which `git log` alone tells what taskmend committed, and who approved it."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, unquote, urlencode

PROPOSAL = "Taskmend-Proposal"
KIND = "Taskmend-Kind"
APPROVER = "Taskmend-Approved-By"
AUTHOR = "Taskmend-Proposed-By"
UNDOES = "Taskmend-Undoes"
ANSWERS = "Taskmend-Answers"

NOBODY = "nobody (unattended)"
FIX = "fix"
"""The kind of a proposal that holds safe fixes and nothing else."""


def written_answers(task_id: str, answers: Mapping[str, str]) -> str:
    """The task's id, and then each question with its answer, as in a URL's query."""
    return f"{quote(task_id)} {urlencode(answers, safe=':/*')}"


def read_answers(text: str) -> tuple[str, dict[str, str]]:
    task_id, _, answers = text.partition(" ")
    return unquote(task_id), dict(parse_qsl(answers))
