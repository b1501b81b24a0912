"""Proposals that change where a task stands."""

from collections.abc import Callable
from datetime import date

from app.checks.gate import examine
from app.checks.report import suggestion
from app.checks.result import CheckResult
from app.errors import BadInputError
from app.formats.task_edits import Changes, TaskEdits
from app.markdown.editing import set_field
from app.model.stage import Stage
from app.model.task import Task
from app.proposals.recipe import Context, NothingToProposeError
from app.proposals.task_recipe import TaskChange, TaskRecipe


class Flag(TaskRecipe):
    """Take a drifted task out of the pool, and write down what would put it back."""

    note: str = ""

    def change(self, task: Task, context: Context) -> TaskChange:
        if task.is_flagged:
            raise NothingToProposeError(f"{task.id} is flagged already.")
        findings = [r.finding for r in examine(task, context.snapshot).reported if r.finding.blocking]
        lines = [f"{finding.message} Fix: {suggestion(finding)}" for finding in findings]
        gap = " ".join([*lines, *self.note.split()])
        if not gap:
            raise BadInputError("No check finds a fault, so say what needs defining.")
        result = edited(task, context, lambda edits: edits.flag(task, gap))
        return TaskChange("flag", f"chore(tasks): send {task.basename} to needs-definition", result, lines)


class Close(TaskRecipe):
    status: str
    note: str
    day: date
    pull_request: str = ""

    def change(self, task: Task, context: Context) -> TaskChange:
        task_format, note = context.snapshot.format, " ".join(self.note.split())
        if self.status not in task_format.vocabulary.statuses or task_format.stage_of(self.status) is not Stage.CLOSED:
            raise BadInputError(f"`{self.status}` is not a closed status.")
        result = edited(task, context, lambda edits: edits.close(task, self.status, note, self.day, self.pull_request))
        return TaskChange("close", closing_subject(task, self.status), result, [note] if note else [])


def closing_subject(task: Task, status: str) -> str:
    return f"chore(tasks): close {task.basename} as {status.rpartition('/')[2]}"


def edited(task: Task, context: Context, change: Callable[[TaskEdits], Changes]) -> CheckResult:
    """The task with this change and no fix, checked as it then stands."""
    if task.fault:
        raise NothingToProposeError(f"Mend the front matter of {task.id} first. {task.fault.cause}")
    result = CheckResult(task, context.snapshot)
    apply_changes(result, change(context.snapshot.format.edits))
    result.mend(lambda _: None)
    return result


def apply_changes(result: CheckResult, changes: Changes) -> None:
    result.edit(changes.edits)
    for key, value in changes.fields.items():
        result.edit([set_field(result.task, key, value)])
