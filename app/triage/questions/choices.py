"""The answers that a question can have, from the fixes that its findings offer."""

from collections.abc import Sequence
from typing import NamedTuple

from app.checks.questions import STILL_RIGHT, answer_of
from app.checks.view import RepoView
from app.model.findings import CITE, Finding
from app.triage.questions.earlier_answers import EarlierAnswer


class Choice(NamedTuple):
    answer: str
    title: str
    given_for: str | None = None
    """The task in which a person last gave this answer."""


def choices_for(findings: Sequence[Finding], earlier: EarlierAnswer | None, repo: RepoView) -> list[Choice]:
    """An earlier answer comes first, even a path that someone typed, if that path is still there."""
    titles = {answer_of(finding, fix): fix.title for finding in findings for fix in finding.fixes}
    if any(finding.rests_on_review for finding in findings):
        titles[STILL_RIGHT] = "It is still right as it stands"
    choices = [Choice(answer, citing(answer, repo) or title) for answer, title in titles.items()]
    if earlier is None:
        return choices
    is_typed_path = any(finding.takes_a_path for finding in findings) and citing(earlier.answer, repo)
    if earlier.answer not in titles and not is_typed_path:
        return choices
    first = Choice(earlier.answer, citing(earlier.answer, repo) or titles[earlier.answer], earlier.task_id)
    return [first, *(choice for choice in choices if choice.answer != earlier.answer)]


def citing(answer: str, repo: RepoView) -> str | None:
    """The title of an answer that cites a path which exists."""
    path = answer.removeprefix(CITE)
    entry = repo.entry(path) if answer.startswith(CITE) else None
    return entry and f"Cite `{path}{'/' * (entry == 'directory')}`"
