"""Closing a task as a duplicate of another or as dropped, so that nothing is left waiting on it."""

from dataclasses import dataclass

from app.checks.result import CheckResult
from app.errors import BadInputError
from app.formats.commit_plan import free_path
from app.model.findings import listing
from app.model.leases import why_leased
from app.model.task import Task, TaskCard
from app.proposals.outcomes import outcome_of
from app.proposals.recipe import Context, NothingToProposeError
from app.proposals.task_recipe import TaskChange
from app.tasks.fields import FieldWriter


@dataclass(frozen=True)
class GivingUp:
    task: Task
    original: TaskCard | None
    """The task that this one duplicates. None if it is dropped."""
    context: Context

    @property
    def status(self) -> str:
        """The project's status for a task that is given up. If it has none, this is empty and the file is archived."""
        words = self.context.snapshot.format.vocabulary
        return words.duplicate if self.original else words.dropped

    @property
    def subject(self) -> str:
        how = f"a duplicate of {self.original.id}" if self.original else "dropped"
        return f"chore(tasks): close {self.task.basename} as {how}"

    def summary(self, typed: str | None, note: str) -> str:
        """A summary that says how the task was closed, as its status or the archive may not."""
        task_format = self.context.snapshot.format
        reasons = [self.task.summary if typed is None else typed.strip(), note.strip()]
        if self.original:
            reasons.insert(0, f"Duplicate of {task_format.edits.reference_to(self.original)}.")
        elif not task_format.vocabulary.needs_closing_note:
            reasons.insert(0, "Dropped.")
        return (" " if task_format.vocabulary.needs_closing_note else "\n\n").join(filter(None, reasons))

    def carried_out(self, change: TaskChange) -> TaskChange:
        """Complete the change, which has already given the task its status and its summary."""
        snapshot, result = self.context.snapshot, change.check_result
        if self.original and snapshot.format.reading_of(self.original.status).is_dropped:
            raise BadInputError(f"{self.original.id} is `{self.original.status}` itself. Choose the task that stays.")
        if self.status and result.task.meets_dependencies and not (self.original or change.moved_to):
            return change._replace(outcome=" ".join([outcome_of(result, self.context), *self._on_subtasks()]))
        if self.status:
            said = f"{self.task.id} becomes `{self.status}`."
        else:
            archive = snapshot.format.vocabulary.archive_folder
            change = change.moving_to(free_path(snapshot, archive, self.task.basename), snapshot)
            said = f"{self.task.id} moves to `{archive}/`."
        waiters, others = self._waiters(), dict(change.others or {})
        others |= {card.path: self._without_the_wait(card, others.get(card.path)) for card in waiters}
        outcome = " ".join([said, *self._on_waiters(waiters), *self._on_subtasks()])
        return change._replace(others=others, outcome=outcome)

    def _waiters(self) -> list[TaskCard]:
        """The tasks that depend on this one. A dependency on a shared id may mean the other task, so it is left out."""
        catalog = self.context.snapshot.catalog
        others = (card for card in catalog.cards.values() if not card.is_closed and card.path != self.task.path)
        return [card for card in others if any(map(self._names_it, card.depends_on))]

    def _names_it(self, name: str) -> bool:
        return [card.path for card in self.context.snapshot.catalog.named(name)] == [self.task.path]

    def _successor_for(self, waiter: TaskCard) -> TaskCard | None:
        """What a waiting task depends on instead: the original, unless that would make a cycle."""
        if self.original is None or waiter.path == self.original.path:
            return None
        return None if self.context.snapshot.catalog.waits_on(self.original.path, waiter.path) else self.original

    def _without_the_wait(self, waiter: TaskCard, edited: bytes | None) -> bytes:
        """`edited` is the waiter's text, if this change has altered it already."""
        if why := why_leased(waiter, self.context.leases):
            raise NothingToProposeError(f"{why} It waits on {self.task.id}, so it would have to change too.")
        snapshot, successor = self.context.snapshot, self._successor_for(waiter)
        task = snapshot.format.read_task(waiter.path, edited) if edited else snapshot.task(waiter.path)
        result = CheckResult(task, snapshot)
        names = [name for name in waiter.depends_on if not self._names_it(name)]
        FieldWriter(result, snapshot).dependencies([*names, *([successor.path] if successor else [])])
        return result.task.raw

    def _on_waiters(self, waiters: list[TaskCard]) -> list[str]:
        moved = [card.id for card in waiters if self._successor_for(card)]
        freed = [card.id for card in waiters if not self._successor_for(card)]
        said = [] if waiters else ["No task waits on it."]
        if self.original and moved:
            is_met = ", which is finished" if self.original.meets_dependencies else ""
            said.append(f"{listing(moved)} will depend on {self.original.id} instead{is_met}.")
        if freed:
            said.append(f"{listing(freed)} will no longer wait on it.")
        return said

    def _on_subtasks(self) -> list[str]:
        subtasks = [card.id for card in self.context.snapshot.catalog.subtasks(self.task.path) if not card.is_closed]
        return [f"Its subtasks stay open: {listing(subtasks)}."] if subtasks else []
