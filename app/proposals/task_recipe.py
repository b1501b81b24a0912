"""What every change to one task's file shares: the guards, and an honest outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app import trailers
from app.checks.questions import answers_given, questions_in
from app.checks.result import CheckResult
from app.errors import BadInputError, StaleError
from app.model.findings import listing
from app.model.leases import why_under_way
from app.model.task import Task
from app.proposals.outcomes import outcome_of
from app.proposals.planned import new_content
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.snapshot.snapshot import Snapshot


class TaskChange(NamedTuple):
    kind: str
    subject: str
    check_result: CheckResult
    notes: Sequence[str] = ()
    outcome: str = ""
    """If the checks alone cannot tell it."""
    moved_to: str = ""
    others: Mapping[str, bytes] | None = None
    """By path, the new text of other tasks that change with this one."""

    def moving_to(self, path: str, snapshot: Snapshot) -> "TaskChange":
        """The same change with the file moved. The tasks that cite the file follow it, or the move would block them."""
        citing = snapshot.format.edits.citations_following(snapshot, {self.check_result.original.path: path})
        return self._replace(moved_to=path, others=citing)


class TaskRecipe(Recipe):
    path: str

    def change(self, task: Task, context: Context) -> TaskChange:
        raise NotImplementedError

    def objection(self, task: Task, context: Context) -> str | None:
        """Why this task must be left alone."""
        return (
            f"{task.id} is closed." if task.is_closed and not task.fault else why_under_way(task.card, context.leases)
        )

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        if self.path not in snapshot.catalog.cards:
            raise StaleError(f"{self.path} is no longer a task on the branch.")
        task = snapshot.task(self.path)
        if objection := self.objection(task, context):
            raise NothingToProposeError(objection)
        change = self.change(task, context)
        kind, subject, result, notes, *_ = change
        after = result.task
        if after.raw == task.raw and not change.moved_to:
            was_rejected = any(reported.finding.safe_fix for reported in result.reported) and context.rejected(task.id)
            said = f"The fixes for {task.id} were rejected." if was_rejected else f"That changes nothing in {task.id}."
            raise NothingToProposeError(said)
        if after.fault and (after.is_unreadable or not task.fault):
            raise BadInputError(f"Line {after.line(after.fault.offset)}: {after.fault.cause}")
        if after.id != task.id and not task.is_unreadable and task.value("id") and not result.fixed:
            raise BadInputError(f"The id must stay `{task.id}`.")
        if change.moved_to and snapshot.entry(change.moved_to):
            raise NothingToProposeError(f"{task.id} cannot move to `{change.moved_to}`, as that file exists.")
        contents: dict[str, bytes | None] = {task.path: None, change.moved_to or task.path: after.raw}
        files = [new_content(snapshot, *file) for file in {**contents, **(change.others or {})}.items()]
        outcome = (change.outcome or outcome_of(result, context)) + _questions_left_behind(result)
        answers = answers_given(result)
        facts = {trailers.ANSWERS: trailers.written_answers(task.id, answers)} if answers else {}
        return Draft(kind, task.id, task.path, subject, outcome, files, notes, reported=result.reported, trailers=facts)


def _questions_left_behind(result: CheckResult) -> str:
    """A sentence on the questions that go unanswered, as a task that leaves the queue takes its questions along."""
    was_queued = (
        result.original.is_flagged or result.confirmed or any(each.finding.blocking for each, _ in result.fixed)
    )
    subjects = dict.fromkeys(f"`{found[0].finding.subject}`" for found in questions_in(result).values())
    if not (was_queued and subjects) or result.open_findings or result.task.is_flagged:
        return ""
    return f" It leaves the queue, so you will not be asked about {listing(subjects, 'or')}."
