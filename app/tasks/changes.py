"""Changing a task: its status, its fields, its ticks and its summary, all in one commit."""

import posixpath
from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from pydantic import Field

from app.access.callers import Caller, Role
from app.checks.result import CheckResult
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.eligibility.situation import with_cards
from app.eligibility.waits import Waits
from app.errors import BadInputError
from app.formats.criteria import ticked
from app.formats.protocol import Format
from app.formats.task_edits import Changes
from app.model.findings import listing
from app.model.leases import why_leased
from app.model.stage import Stage
from app.model.task import Task
from app.project.handle import Project
from app.proposals.operations import post
from app.proposals.outcomes import outcome_of
from app.proposals.recipe import Context
from app.proposals.status import Close, Flag, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.snapshot.snapshot import Snapshot
from app.tasks.fields import FieldWriter, Line, TaskFields, Text, write_fields
from app.tasks.giving_up import GivingUp

CloseAs = Literal["done", "duplicate", "dropped"]


def shown_status(task: Task, task_format: Format) -> str:
    """The status to show for a task. Its folder may close it, whatever its file says."""
    says_open = task_format.stage_of(task.status) is not Stage.CLOSED
    return task_format.vocabulary.done if task.is_closed and says_open else task.status


def legal_statuses(task: Task, task_format: Format) -> list[str]:
    choices = () if task.fault else task_format.edits.status_choices(task)
    return [status for status in choices if status != shown_status(task, task_format)]


class TaskChanges(TaskFields):
    """The changes to one task that a person or an agent asks for."""

    status: str | None = Field(default=None, description="One of the task's `legal_statuses`.")
    note: str = Field(default="", description="The completion note when closing, or the gap when flagging.")
    tick: Sequence[int] = Field(default=(), max_length=1000, description="Criteria by their place in the list, from 1.")
    untick: Sequence[int] = Field(default=(), max_length=1000)
    summary: Text | None = Field(default=None, description="Backlog.md's final summary, or sdlc's completion note.")
    close_as: CloseAs | None = Field(default=None, description="In place of `status`. The project's own way is used.")
    duplicate_of: Line = Field(default="", description="The task that stays, and takes over this one's waiters.")


class Amend(TaskChanges, TaskRecipe):
    add_tags: tuple[str, ...] = ()
    """A form gives this and `remove_tags` in place of `tags`, and so leaves other people's tags alone."""
    remove_tags: tuple[str, ...] = ()
    day: date | None = None
    """The day to record if the task is closed."""

    def objection(self, task: Task, context: Context) -> str | None:
        return why_leased(task.card, context.leases)

    def change(self, task: Task, context: Context) -> TaskChange:
        snapshot = context.snapshot
        giving_up = self._giving_up(task, context)
        status = giving_up.status if giving_up else self._new_status(task, snapshot.format)
        summary = giving_up.summary(self.summary, self.note) if giving_up else self.summary
        change = self._status_change(task, context, status, summary)
        result = change.check_result
        changed = self._write_the_rest(task, result, snapshot, summary)
        result.mend(lambda _: None)
        if giving_up:
            change = change._replace(kind="close", subject=giving_up.subject)
            changed = [name for name in changed if name != "summary"]
        if change.kind == "amend":
            changed = [f"status {status}", *changed] if status else changed
            subject = f"chore(tasks): set {', '.join(changed)} for {task.basename}"
        else:
            subject = f"{change.subject}, and set {', '.join(changed)}" if changed else change.subject
        change = change._replace(subject=subject)
        if path := _reopened_path(task, status, snapshot.format):
            change = change.moving_to(path, snapshot)
        if giving_up:
            return giving_up.carried_out(change)
        return change._replace(outcome=_outcome(change, context))

    def tags_for(self, task: Task) -> list[str]:
        tags = task.tags if self.tags is None else self.tags
        return [*(tag for tag in tags if tag not in self.remove_tags), *(t for t in self.add_tags if t not in tags)]

    def _giving_up(self, task: Task, context: Context) -> GivingUp | None:
        name = self.duplicate_of.strip()
        close_as = self.close_as or ("duplicate" if name else None)
        if close_as and self.status:
            raise BadInputError("Give a status or a way of closing, not both.")
        if (close_as == "duplicate") != bool(name):
            raise BadInputError("Only a duplicate names another task." if name else "Say which task it duplicates.")
        if close_as in (None, "done"):
            return None
        writer = FieldWriter(CheckResult(task, context.snapshot), context.snapshot)
        return GivingUp(task, writer.other_task(name) if name else None, context)

    def _new_status(self, task: Task, task_format: Format) -> str:
        """The status that was asked for, in the project's own spelling. Empty if it does not change."""
        wanted = task_format.vocabulary.done if self.close_as else self.status
        if not wanted or wanted.casefold() == shown_status(task, task_format).casefold():
            return ""
        legal = task_format.edits.status_choices(task)
        if status := next((each for each in legal if each.casefold() == wanted.casefold()), None):
            return status
        raise BadInputError(f"{task.id} cannot become `{wanted}`. Choose {listing((f'`{s}`' for s in legal), 'or')}.")

    def _status_change(self, task: Task, context: Context, status: str, summary: str | None) -> TaskChange:
        task_format = context.snapshot.format
        if status and task_format.stage_of(status) is Stage.CLOSED:
            written = task.summary if summary is None else summary
            note = self.note or (written if task_format.vocabulary.needs_closing_note else "")
            return Close(path=self.path, status=status, note=note, day=self.day or now().date()).change(task, context)
        if status == task_format.vocabulary.flagged:
            return Flag(path=self.path, note=self.note).change(task, context)
        result = edited(task, context, lambda edits: edits.set_status(task, status) if status else Changes())
        return TaskChange("amend", "", result)

    def _write_the_rest(self, task: Task, result: CheckResult, snapshot: Snapshot, summary: str | None) -> list[str]:
        # A flag may be a tag too, which the change of status has added or removed.
        gained = [tag for tag in result.task.tags if tag not in task.tags]
        tags = [*self.tags_for(result.task), *gained]
        changed = write_fields(result, self.model_copy(update={"tags": tags}), snapshot)
        if both := set(self.tick) & set(self.untick):
            raise BadInputError(f"Criterion {min(both)} cannot be both ticked and unticked.")
        numbers = {*self.tick, *self.untick}
        ticks = [edit for number in numbers for edit in ticked(result.task, number, is_ticked=number in self.tick)]
        result.edit(ticks)
        writer = FieldWriter(result, snapshot)
        if summary is not None:
            writer.summary(summary)
        return changed + ["ticks"] * bool(ticks) + writer.changed


def amend_for(path: str, **wanted: Any) -> Amend:
    return Amend(path=path, day=now().date(), **wanted)


def _reopened_path(task: Task, status: str, task_format: Format) -> str:
    """Where a reopened task's file goes, since in the folder of finished tasks any status counts as done."""
    is_tidied = posixpath.dirname(task.path) == task_format.vocabulary.completed_folder
    leaves = is_tidied and status not in ("", task_format.vocabulary.done)
    return f"{task_format.task_folders[0]}/{posixpath.basename(task.path)}" if leaves else ""


def _outcome(change: TaskChange, context: Context) -> str:
    result, snapshot = change.check_result, context.snapshot
    before, after = result.original, result.task
    if change.moved_to:
        after = snapshot.format.read_task(change.moved_to, after.raw)
        said = [f"{after.id} moves back to `{posixpath.dirname(change.moved_to)}/`, as `{after.status}`."]
    elif before.is_closed and after.is_closed and before.status == after.status:
        said = [f"{after.id} stays `{after.status}`."]
    else:
        said = [outcome_of(result, context)]
    unticked = sum(not criterion.is_ticked for criterion in after.criteria)
    if unticked and after.meets_dependencies and not before.is_closed and snapshot.format.workflow.ticks_show_progress:
        said.append(f"Of its {len(after.criteria)} criteria, {unticked} {'is' if unticked == 1 else 'are'} not ticked.")
    if before.is_in_progress and after.is_in_progress and _scope(before) != _scope(after):
        said.append("It is in progress, so tell whoever is at work on it.")
    return " ".join([*said, *_on_waits(before, after, snapshot)])


def _scope(task: Task) -> tuple[str, str, list[str]]:
    return task.title, task.description, task.criteria_texts


def _on_waits(before: Task, after: Task, snapshot: Snapshot) -> list[str]:
    """Describe the waits that go on or begin again, which `outcome_of` leaves out."""
    card = after.card._replace(path=before.path)
    changed = with_cards(snapshot, [card])
    waits = Waits(changed)
    sentences = []
    if after.is_in_progress and not before.is_in_progress:
        sentences.append((waits.awaited_by(card), "It starts before {}, which it depends on."))
    if before.meets_dependencies and not after.meets_dependencies:
        sentences.append((changed.catalog.dependents(card), "{} will wait on it again."))
    elif after.is_closed and not before.is_closed:
        waiting = [each for each in Waits(snapshot).waiting_on(before.card) if waits.awaited_by(each)]
        why = "other tasks" if after.meets_dependencies else "it, as that status meets no dependency"
        sentences.append((waiting, f"{{}} will still wait on {why}."))
    return [sentence.format(listing(each.id for each in cards)) for cards, sentence in sentences if cards]


def propose_change(
    caller: Caller, project: Project, name: str, wanted: TaskChanges, *, author: str, reason: str
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    fields = {field: getattr(wanted, field) for field in TaskChanges.model_fields}
    recipe = amend_for(project.state.saved.catalog.find(name).path, **fields)
    return post(caller, project, recipe, author, reason)
