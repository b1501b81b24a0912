"""Listing the open questions, and previewing one answer in every task."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.gate import examine
from app.checks.questions import STILL_RIGHT, question_id, questions_in, tag_for
from app.checks.result import CheckResult
from app.db.paging import Page, Window, paginate_list
from app.errors import NotFoundError, StaleError
from app.model.findings import Finding
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import Offer, offer
from app.triage.questions.answers import Choice, EarlierAnswer, TaskAnswer, answer_in, choices_for, earlier_answers
from app.triage.questions.listing import Question, list_open

MOST_AT_ONCE = 100
_MOST_WORDINGS_READ = 10


@dataclass(frozen=True)
class QuestionDetail:
    question: Question
    finding: Finding
    """That of its first task, with the cause and the evidence."""
    choices: list[Choice]
    takes_a_path: bool
    """Whether any path may be the answer."""


@dataclass(frozen=True)
class AnswerPreview:
    tasks: list[TaskAnswer]
    chosen: set[str]
    """The paths of the tasks that the offer changes."""
    offer: Offer


def list_questions(
    caller: Caller, session: Session, project: Project, window: Window, *, drafts: bool = False
) -> Page[QuestionDetail]:
    caller.require(Role.READ)
    earlier = earlier_answers(project.state.committed)
    page = paginate_list(list_open(session, project, drafts=drafts), window)
    return page.map(lambda question: _detail(project, question, earlier.get(question.id)))


def get_question(
    caller: Caller, session: Session, project: Project, question_id: str, *, drafts: bool = False
) -> QuestionDetail:
    caller.require(Role.READ)
    question = next((each for each in list_open(session, project, drafts=drafts) if each.id == question_id), None)
    if question is None:
        raise NotFoundError("That question is no longer open.")
    return _detail(project, question, earlier_answers(project.state.committed).get(question_id))


def preview_answer(
    caller: Caller, project: Project, question: Question, answer: str, names: Collection[str] | None = None
) -> AnswerPreview:
    """Preview an answer in the named tasks, or else in each task that it fits and where it settles nothing else."""
    caller.require(Role.READ)
    context = store.current_context(project)
    paths = None if names is None else {context.snapshot.catalog.find(name).path for name in names}
    tasks = [answer_in(task, question.id, answer, context) for task in question.tasks[:MOST_AT_ONCE]]
    wanted = (each for each in tasks if (not each.also_settles if paths is None else each.task.path in paths))
    recipes = [each.recipe for each in wanted if each.recipe]
    return AnswerPreview(tasks, {recipe.path for recipe in recipes}, offer(caller, project, recipes))


def answered_before(caller: Caller, project: Project, result: CheckResult) -> dict[str, Choice]:
    """By a finding's key, the answer that a person gave to its question in another task, if it fits this one."""
    caller.require(Role.READ)
    snapshot, found = project.state.committed, {}
    earlier = earlier_answers(snapshot)
    for reported in result.reported:
        finding = reported.finding
        choices = choices_for([finding], earlier.get(question_id(result.original.path, reported)), snapshot)
        if choices and choices[0].given_for and not finding.safe_fix:
            found[reported.key] = choices[0]._replace(answer=tag_for(finding, choices[0].answer) or STILL_RIGHT)
    return found


def _detail(project: Project, question: Question, earlier: EarlierAnswer | None) -> QuestionDetail:
    """A question with its answers. Tasks that word it alike offer the same ones, so only one of each is checked."""
    snapshot = project.state.committed
    paths = {task.message: task.path for task in reversed(question.tasks)}
    results = (examine(snapshot.task(paths[each]), snapshot) for each in sorted(paths, key=len)[:_MOST_WORDINGS_READ])
    findings = [reported.finding for result in results for reported in questions_in(result).get(question.id, ())]
    if not findings:
        raise StaleError("The tasks have changed, and are being checked again. Try again in a moment.")
    takes_a_path = any(finding.takes_a_path for finding in findings)
    return QuestionDetail(question, findings[0], choices_for(findings, earlier, snapshot), takes_a_path)
