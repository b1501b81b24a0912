"""What people answered before. It is offered first, and never applied unasked."""

from typing import NamedTuple

from app import trailers
from app.model.history import History


class EarlierAnswer(NamedTuple):
    answer: str
    task_id: str


def earlier_answers(history: History) -> dict[str, EarlierAnswer]:
    """By question, the last answer that was not undone. Read from git, so every clone remembers it."""
    ours = sorted((each for each in history.commits if trailers.PROPOSAL in each.message), key=lambda c: c.timestamp)
    undone = {commit.trailer(trailers.UNDOES) for commit in ours}
    found: dict[str, EarlierAnswer] = {}
    for commit in (each for each in ours if each.trailer(trailers.PROPOSAL) not in undone):
        task_id, answers = trailers.read_answers(commit.trailer(trailers.ANSWERS) or "")
        found |= {question: EarlierAnswer(answer, task_id) for question, answer in answers.items()}
    return found
