"""Proposals that change where a task stands."""

from datetime import date

from app.checks.gate import examine
from app.checks.mending import Mending
from app.checks.report import suggestion
from app.documents import schema
from app.documents.editing import append_item, drop_fields, set_field, set_status
from app.documents.splice import Edit
from app.documents.task import Task
from app.errors import BadInputError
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
        steps = (set_status(task, schema.FLAGGED), drop_fields(task, *schema.STAMPS))
        mending = edited(task, context, [edit for step in steps for edit in step], definition_gap=gap)
        return TaskChange("flag", f"chore(tasks): send {task.basename} to needs-definition", mending, lines)


class Close(TaskRecipe):
    status: str
    note: str
    day: date
    pull_request: str = ""

    def change(self, task: Task, context: Context) -> TaskChange:
        if self.status not in schema.STATUSES or not schema.is_closed(self.status):
            raise BadInputError(f"`{self.status}` is not a closed status.")
        if not (note := " ".join(self.note.split())):
            raise BadInputError("Closing a task needs a completion note.")
        drops = drop_fields(task, "definition_gap", "relevance_note", *schema.STAMPS)
        edits = [*set_status(task, self.status), *drops]
        if self.pull_request and self.pull_request not in task.frontmatter.items("prs") and not task.fault:
            edits.append(append_item(task, "prs", self.pull_request))
        mending = edited(task, context, edits, last_reviewed=self.day.isoformat(), completion_note=note)
        subject = f"chore(tasks): close {task.basename} as {self.status.removeprefix('closed/')}"
        return TaskChange("close", subject, mending, [note])


def edited(task: Task, context: Context, edits: list[Edit], **fields: str | list[str]) -> Mending:
    """The task with these edits and fields and no fix, checked as it then stands."""
    if task.fault:
        raise NothingToProposeError(f"Mend the front matter of {task.id} first. {task.fault.cause}")
    mending = Mending(task, context.snapshot)
    mending.edit(edits)
    for key, value in fields.items():
        mending.edit([set_field(mending.task, key, value)])
    mending.mend(lambda _: None)
    return mending
