"""One answer, as a change to each task that the question concerns."""

from dataclasses import dataclass

from app.checks.gate import examine
from app.checks.questions import STILL_RIGHT, questions_in, tag_for
from app.checks.result import Reported
from app.db.base import now
from app.proposals.mend import Mend
from app.proposals.recipe import Context
from app.triage.questions.listing import Concerned


@dataclass(frozen=True)
class TaskAnswer:
    task: Concerned
    recipe: Mend | None = None
    """The answer with the task's safe fixes. None if the answer does not fit this task."""
    also_settles: tuple[str, ...] = ()
    """Other questions that would go unasked, as when one date of review stands for the whole task."""


def answer_in(task: Concerned, question_id: str, answer: str, context: Context) -> TaskAnswer:
    """Raises `BadInputError` for a typed path that cannot be cited."""
    original = context.snapshot.task(task.path)
    before = questions_in(examine(original, context.snapshot))
    recipe = _recipe(task.path, before.pop(question_id, []), answer)
    if recipe is None:
        return TaskAnswer(task)
    result = recipe.check_result(original, context)
    doubts = {other: found[0].finding for other, found in before.items() if found[0].finding.rests_on_review}
    left = questions_in(result)
    return TaskAnswer(task, recipe, tuple(each.message for other, each in doubts.items() if other not in left))


def _recipe(path: str, findings: list[Reported], answer: str) -> Mend | None:
    if answer == STILL_RIGHT:
        keys = tuple(reported.key for reported in findings if reported.finding.rests_on_review)
        return Mend(path=path, reviewed_on=now().date(), reviewed=keys) if keys else None
    choices = {reported.key: tag for reported in findings if (tag := tag_for(reported.finding, answer))}
    return Mend(path=path, choices=choices) if choices else None
