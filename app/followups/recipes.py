"""Proposals that tie up a loose end. They edit one bullet of a post-mortem, and so may edit a closed task."""

from dataclasses import replace
from datetime import date

from app.backlog.names import basename_of
from app.backlog.recipes import Capture
from app.checks.result import CheckResult
from app.errors import BadInputError, StaleError
from app.followups.listing import key_of, leads_somewhere, linkable_names
from app.formats.sdlc.postmortem import DEFERRED_LABEL
from app.git.leases import hold_on
from app.markdown.body import own_text_end
from app.markdown.splice import Edit, insert
from app.model.loose_ends import DEFERRED, LooseEnd
from app.model.task import Task
from app.proposals.recipe import Context, Draft, NothingToProposeError
from app.proposals.store import one_line
from app.proposals.task_recipe import TaskChange, TaskRecipe

VERIFIED = "user-verified"


class LooseEndRecipe(TaskRecipe):
    key: str

    def objection(self, task: Task, context: Context) -> str | None:
        """A lease on a closed task is left over, and guards no work."""
        return None if task.is_closed else hold_on(task.card, context.leases)

    def loose_end(self, task: Task) -> LooseEnd:
        end = next((each for each in task.loose_ends if key_of(task.path, each.text) == self.key), None)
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
        note = DEFERRED_LABEL.sub(b"deferred", one_line(self.note).encode()).decode()
        edits = [label.replace(VERIFIED) for label in end.labels]
        edits.append(_appended(task, end, f"(Verified on {self.day}{': ' + note if note else ''})"))
        return TaskChange(
            "verify", f"chore(tasks): record a verified check for {task.basename}", _with(task, context, edits)
        )

    def derive(self, context: Context) -> Draft:
        return replace(super().derive(context), outcome="That check is no longer owed.")


class CaptureLooseEnd(LooseEndRecipe):
    capture: Capture

    def change(self, task: Task, context: Context) -> TaskChange:
        end = self.loose_end(task)
        if leads_somewhere(end.link, linkable_names(context.snapshot)):
            raise NothingToProposeError(f"That is captured already, as {end.link}.")
        edits = [_appended(task, end, f"→ [[{basename_of(self.capture.item(context.snapshot).path)}]]")]
        return TaskChange("capture", "", _with(task, context, edits))

    def derive(self, context: Context) -> Draft:
        captured, linked = self.capture.derive(context), super().derive(context)
        outcome = f"{captured.outcome} The bullet in {linked.task_id} links to it."
        return replace(linked, subject=captured.subject, outcome=outcome, files=[*captured.files, *linked.files])


def _appended(task: Task, end: LooseEnd, words: str) -> Edit:
    return insert(own_text_end(task.raw, end.span), " " + words)


def _with(task: Task, context: Context, edits: list[Edit]) -> CheckResult:
    result = CheckResult(task, context.snapshot)
    result.edit(edits)
    return result
