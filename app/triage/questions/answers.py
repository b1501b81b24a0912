"""The answers to a question: those given before, those on offer, and the change that one makes to a task."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from app import trailers
from app.checks.gate import examine
from app.checks.questions import STILL_RIGHT, answer_of, questions_in, tag_for
from app.checks.result import Reported
from app.checks.view import RepoView
from app.db.base import now
from app.model.findings import CITE, Finding
from app.model.history import Commit
from app.proposals.mend import LEAVE, Mend
from app.proposals.recipe import Context
from app.snapshot.identity import Lives
from app.snapshot.snapshot import Snapshot
from app.triage.questions.listing import Concerned


class EarlierAnswer(NamedTuple):
    answer: str
    task_id: str


def earlier_answers(snapshot: Snapshot) -> dict[str, EarlierAnswer]:
    """The last answer to each question that was not undone. They are read from git, so every clone has them."""
    history = snapshot.history
    ours = sorted((each for each in history.commits if trailers.PROPOSAL in each.message), key=lambda c: c.timestamp)
    undone = {commit.trailer(trailers.UNDOES) for commit in ours}
    given: dict[str, tuple[str, tuple[str, Commit]]] = {}
    for commit in (each for each in ours if each.trailer(trailers.PROPOSAL) not in undone):
        task_id, answers = trailers.read_answers(commit.trailer(trailers.ANSWERS) or "")
        given |= {question: (answer, (task_id, commit)) for question, answer in answers.items()}
    life_of = cache(Lives(snapshot).of)

    def present_id(task_id: str, commit: Commit) -> str:
        """The id that the commit's task has now. It may have been renumbered since, and another may have its old id."""
        for card in chain(snapshot.catalog.named(task_id), snapshot.catalog.cards.values()):
            if any(change.commit.id == commit.id for change in life_of(card.path).changes):
                return card.id
        return f"the former {task_id}"

    return {question: EarlierAnswer(answer, present_id(*source)) for question, (answer, source) in given.items()}


class Choice(NamedTuple):
    answer: str
    title: str
    given_for: str | None = None
    """The task in which a person last gave this answer."""


def choices_for(findings: Sequence[Finding], earlier: EarlierAnswer | None, repo: RepoView) -> list[Choice]:
    """The answers on offer. An earlier one comes first, even a typed path, if that path is still there.

    A risky fix never comes first unless a person gave it before: changing nothing does.
    """
    titles = {answer_of(finding, fix): fix.title for finding in findings for fix in finding.fixes}
    if any(finding.rests_on_review for finding in findings):
        titles[STILL_RIGHT] = "It is still right as it stands"
    choices = [Choice(answer, _title_of_citing(answer, repo) or title) for answer, title in titles.items()]
    if any(finding.is_risky for finding in findings):
        choices.insert(0, Choice(LEAVE, "Leave it for now"))
    if earlier is None:
        return choices
    is_typed_path = any(finding.takes_a_path for finding in findings) and _title_of_citing(earlier.answer, repo)
    if earlier.answer not in titles and not is_typed_path:
        return choices
    first = Choice(earlier.answer, _title_of_citing(earlier.answer, repo) or titles[earlier.answer], earlier.task_id)
    return [first, *(choice for choice in choices if choice.answer != earlier.answer)]


def _title_of_citing(answer: str, repo: RepoView) -> str | None:
    """The title of an answer that cites a path which exists."""
    path = answer.removeprefix(CITE)
    entry = repo.entry(path) if answer.startswith(CITE) else None
    return entry and f"Cite `{path}{'/' * (entry == 'directory')}`"


@dataclass(frozen=True)
class TaskAnswer:
    task: Concerned
    recipe: Mend | None = None
    """The answer with the task's safe fixes. None if the answer does not fit this task."""
    also_settles: tuple[str, ...] = ()
    """Other questions that would go unasked, as when one date of review stands for the whole task."""
    stays_open: bool = True
    """Whether the task would still have the question, as when it cites the path in another place too."""


def answer_in(task: Concerned, question_id: str, answer: str, context: Context) -> TaskAnswer:
    """The change that an answer makes to one task. Raises `BadInputError` for a typed path that cannot be cited."""
    original = context.snapshot.task(task.path)
    before = questions_in(examine(original, context.snapshot))
    recipe = _recipe(task.path, before.pop(question_id, []), answer)
    if recipe is None:
        return TaskAnswer(task)
    result = recipe.check_result(original, context)
    doubts = {other: found[0].finding for other, found in before.items() if found[0].finding.rests_on_review}
    left = questions_in(result)
    also_settles = tuple(each.message for other, each in doubts.items() if other not in left)
    return TaskAnswer(task, recipe, also_settles, stays_open=question_id in left)


def _recipe(path: str, findings: list[Reported], answer: str) -> Mend | None:
    if answer == STILL_RIGHT:
        keys = tuple(reported.key for reported in findings if reported.finding.rests_on_review)
        return Mend(path=path, reviewed_on=now().date(), reviewed=keys) if keys else None
    choices = {reported.key: tag for reported in findings if (tag := tag_for(reported.finding, answer))}
    return Mend(path=path, choices=choices) if choices else None
