"""The queue's open questions, each with every task that it concerns, and one answer for them all."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app import trailers
from app.access.callers import Caller, Role
from app.checks.gate import examine
from app.checks.questions import STILL_RIGHT, OpenQuestion, answer_of, question_id, questions_in, tag_for
from app.checks.result import CheckResult, Reported
from app.checks.view import RepoView
from app.db.base import now
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate_list
from app.errors import NotFoundError, StaleError
from app.model.findings import CITE, Finding
from app.model.history import Commit
from app.project.handle import Project
from app.proposals import store
from app.proposals.mend import LEAVE, Mend
from app.proposals.operations import Offer, offer
from app.proposals.recipe import Context
from app.snapshot.identity import Lives
from app.snapshot.snapshot import Snapshot
from app.tasks import pool, queues

MOST_AT_ONCE = 100
_MOST_WORDINGS_READ = 10


class ConcernedTask(NamedTuple):
    path: str
    blob: str
    id: str
    basename: str
    title: str
    message: str


@dataclass
class Question:
    id: str
    blocks: bool
    tasks: list[ConcernedTask] = field(default_factory=list)
    frees: int = 0
    """How many tasks an agent could start after the answer that is offered first."""

    @property
    def message(self) -> str:
        """The shortest wording, as a longer one adds what is particular to its task."""
        return min((task.message for task in self.tasks), key=len)

    @property
    def is_shared(self) -> bool:
        return len(self.tasks) > 1


class EarlierAnswer(NamedTuple):
    answer: str
    task_id: str


class OfferedAnswer(NamedTuple):
    answer: str
    title: str
    given_for: str | None = None
    """The task in which a person last gave this answer."""


@dataclass(frozen=True)
class TaskAnswer:
    task: ConcernedTask
    recipe: Mend | None = None
    """The answer with the task's safe fixes. None if the answer does not fit this task."""
    also_settles: tuple[str, ...] = ()
    """Other questions that would go unasked, as when one date of review stands for the whole task."""
    stays_open: bool = True
    """Whether the task would still have the question, as when it cites the path in another place too."""


@dataclass(frozen=True)
class QuestionDetail:
    question: Question
    finding: Finding
    """The finding in its first task, with the cause and the evidence."""
    choices: list[OfferedAnswer]
    takes_a_path: bool
    """Whether any path may be the answer."""


@dataclass(frozen=True)
class AnswerPreview:
    tasks: list[TaskAnswer]
    chosen: set[str]
    """The paths of the tasks that the offer changes."""
    offer: Offer


def list_open(session: Session, project: Project, *, drafts: bool) -> list[Question]:
    """The open questions, first those that free the most tasks. Snoozed tasks and those under way are left out."""
    query = select(
        TaskRow.path,
        TaskRow.blob,
        TaskRow.task_id,
        TaskRow.basename,
        TaskRow.title,
        pool.is_freed_by_mending(project, now()),
        (TaskRow.holds_up > 0) & ~TaskRow.is_freed_by_mending,
        TaskRow.open_questions,
    )
    query = query.where(queues.attention_is(project, drafts=drafts), queues.is_actionable())
    # A task comes before those that it waits on, since a change to them can change what its own checks find.
    query = query.order_by(TaskRow.holds_up, TaskRow.path)
    found: dict[str, Question] = {}
    may_close: dict[str, list[str]] = defaultdict(list)
    for path, blob, task_id, basename, title, is_freed, may_free_others, stored in session.execute(query):
        asked = [OpenQuestion(*each[: len(OpenQuestion._fields)]) for each in stored]
        for each in asked:
            question = found.setdefault(each.id, Question(each.id, each.blocks))
            question.tasks.append(ConcernedTask(path, blob, task_id, basename, title, each.message))
            if each.blocks and not each.is_risky and sum(other.blocks for other in asked) == 1:
                question.frees += bool(is_freed)
                may_close[each.id] += [path] if may_free_others else []
    for key, frees in pool.waiters_freed_by_mending(session, project, may_close).items():
        found[key].frees += frees
    return sorted(found.values(), key=lambda each: (-each.frees, not each.blocks, -len(each.tasks), each.id))


def list_questions(
    caller: Caller, session: Session, project: Project, window: Window, *, drafts: bool = False
) -> Page[QuestionDetail]:
    caller.require(Role.READ)
    earlier = _earlier_answers(project.state.committed)
    page = paginate_list(list_open(session, project, drafts=drafts), window)
    return page.map(lambda question: _detail(project, question, earlier.get(question.id)))


def get_question(
    caller: Caller, session: Session, project: Project, question_id: str, *, drafts: bool = False
) -> QuestionDetail:
    caller.require(Role.READ)
    question = next((each for each in list_open(session, project, drafts=drafts) if each.id == question_id), None)
    if question is None:
        raise NotFoundError("That question is no longer open.")
    return _detail(project, question, _earlier_answers(project.state.committed).get(question_id))


def preview_answer(
    caller: Caller, project: Project, question: Question, answer: str, names: Collection[str] | None = None
) -> AnswerPreview:
    """Preview an answer in the named tasks, or else in each task that it fits and where it settles nothing else."""
    caller.require(Role.READ)
    context = store.current_context(project)
    paths = None if names is None else {context.snapshot.catalog.find(name).path for name in names}
    tasks = [_answer_in(task, question.id, answer, context) for task in question.tasks[:MOST_AT_ONCE]]
    wanted = (each for each in tasks if (not each.also_settles if paths is None else each.task.path in paths))
    recipes = [each.recipe for each in wanted if each.recipe]
    return AnswerPreview(tasks, {recipe.path for recipe in recipes}, offer(caller, project, recipes))


def answered_before(caller: Caller, project: Project, result: CheckResult) -> dict[str, OfferedAnswer]:
    """By a finding's key, the answer that a person gave to its question in another task, if it fits this one."""
    caller.require(Role.READ)
    snapshot, found = project.state.committed, {}
    earlier = _earlier_answers(snapshot)
    for reported in result.reported:
        finding = reported.finding
        choices = _choices_for([finding], earlier.get(question_id(result.original.path, reported)), snapshot)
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
    return QuestionDetail(question, findings[0], _choices_for(findings, earlier, snapshot), takes_a_path)


def _earlier_answers(snapshot: Snapshot) -> dict[str, EarlierAnswer]:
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


def _choices_for(findings: Sequence[Finding], earlier: EarlierAnswer | None, repo: RepoView) -> list[OfferedAnswer]:
    """The answers on offer. An earlier one comes first, even a typed path, if that path is still there.

    A risky fix never comes first unless a person gave it before: changing nothing does.
    """
    titles = {answer_of(finding, fix): fix.title for finding in findings for fix in finding.fixes}
    if any(finding.rests_on_review for finding in findings):
        titles[STILL_RIGHT] = "It is still right as it stands"
    choices = [OfferedAnswer(answer, _title_of_citing(answer, repo) or title) for answer, title in titles.items()]
    if any(finding.is_risky for finding in findings):
        choices.insert(0, OfferedAnswer(LEAVE, "Leave it for now"))
    if earlier is None:
        return choices
    is_typed_path = any(finding.takes_a_path for finding in findings) and _title_of_citing(earlier.answer, repo)
    if earlier.answer not in titles and not is_typed_path:
        return choices
    first = OfferedAnswer(
        earlier.answer, _title_of_citing(earlier.answer, repo) or titles[earlier.answer], earlier.task_id
    )
    return [first, *(choice for choice in choices if choice.answer != earlier.answer)]


def _title_of_citing(answer: str, repo: RepoView) -> str | None:
    """The title of an answer that cites a path which exists."""
    path = answer.removeprefix(CITE)
    entry = repo.entry(path) if answer.startswith(CITE) else None
    return entry and f"Cite `{path}{'/' * (entry == 'directory')}`"


def _answer_in(task: ConcernedTask, question_id: str, answer: str, context: Context) -> TaskAnswer:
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
