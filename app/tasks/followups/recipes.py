"""Proposals that tie up a loose end. They edit one bullet of a post-mortem, and so may edit a closed task."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from app.checks.result import CheckResult
from app.errors import BadInputError, StaleError
from app.markdown.splice import Edit
from app.model.leases import why_under_way
from app.model.loose_ends import DEFERRED, LooseEnd
from app.model.task import Task
from app.project.handle import Project
from app.proposals.recipe import Context, Draft, NothingToProposeError
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.tasks.backlog.recipes import Capture
from app.tasks.followups.listing import follow_up_id, postmortems_of
from app.text import one_line


class LooseEndRecipe(TaskRecipe):
    key: str

    def objection(self, task: Task, context: Context) -> str | None:
        """Why the task must be left alone. A lease on a closed task is no reason, as it guards no work."""
        return None if task.is_closed else why_under_way(task.card, context.leases)

    def loose_end(self, task: Task) -> LooseEnd:
        end = next((each for each in task.loose_ends if follow_up_id(task.path, each.text) == self.key), None)
        if end is None:
            raise StaleError("That bullet has changed since it was listed.")
        return end


class Verify(LooseEndRecipe):
    day: date
    note: str = ""

    def change(self, task: Task, context: Context) -> TaskChange:
        end = self.loose_end(task)
        if end.kind != DEFERRED:
            raise BadInputError("Only a deferred check can be verified.")
        edits = postmortems_of(context.snapshot.format).mark_verified(task, end, self.day, one_line(self.note))
        return TaskChange(
            "verify", f"chore(tasks): record a verified check for {task.basename}", _edited(task, context, edits)
        )

    def derive(self, context: Context) -> Draft:
        return replace(super().derive(context), outcome="That check is no longer owed.")


class CaptureLooseEnd(LooseEndRecipe):
    capture: Capture

    def change(self, task: Task, context: Context) -> TaskChange:
        end = self.loose_end(task)
        postmortems = postmortems_of(context.snapshot.format)
        if postmortems.link_checker(context.snapshot.tree.files)(end.link):
            raise NothingToProposeError(f"That is captured already, as {end.link}.")
        edits = postmortems.link_to_item(task, end, self.capture.derive(context).path)
        return TaskChange("capture", "", _edited(task, context, edits))

    def derive(self, context: Context) -> Draft:
        captured, linked = self.capture.derive(context), super().derive(context)
        outcome = f"{captured.outcome} The bullet in {linked.task_id} links to it."
        return replace(linked, subject=captured.subject, outcome=outcome, files=[*captured.files, *linked.files])

    def refresh(self, project: Project) -> None:
        self.capture.refresh(project)

    def renewed(self, project: Project) -> "CaptureLooseEnd":
        return self.model_copy(update={"capture": self.capture.renewed(project)})


def _edited(task: Task, context: Context, edits: Sequence[Edit]) -> CheckResult:
    result = CheckResult(task, context.snapshot)
    result.edit(edits)
    return result
