"""Proposals that settle a backlog item, or capture a new one."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from app.errors import BadInputError, StaleError
from app.formats.backlog_edits import DecisionName, NewItem, SchemaVersions, Settlement
from app.model.entity import UNTRIAGED
from app.model.findings import listing
from app.project.handle import Project
from app.proposals.planned import IdsInUse, NewIdRecipe, draft_of
from app.proposals.recipe import Context, Draft, NothingToProposeError
from app.text import one_line


class Settle(NewIdRecipe):
    path: str
    decision: DecisionName
    day: date
    target: str = ""
    """The task to link to, the item that it duplicates, how it was delivered, or a new task's title."""
    new_id: str = ""
    task_version: int = 0
    item_version: int = 0
    """The schema that the repository's items are to have."""

    def derive(self, context: Context) -> Draft:
        snapshot, backlog = context.snapshot, context.snapshot.format.backlog
        if self.decision not in (names := [choice.name for choice in backlog.decisions]):
            raise BadInputError(f"The decision for a {backlog.noun} must be {listing(names, 'or')}.")
        if self.path not in snapshot.backlog_paths:
            raise StaleError(f"{self.path} is no longer a {backlog.noun} on the branch.")
        item = snapshot.backlog_item(self.path)
        if item.fault or item.status != UNTRIAGED:
            raise NothingToProposeError(item.fault.cause if item.fault else f"{item.id} is `{item.status}` already.")
        versions = SchemaVersions(self.task_version, self.item_version)
        settlement = Settlement(self.decision, self.day, one_line(self.target), self.new_id, versions)
        plan = backlog.settle(snapshot, item, settlement)
        if plan.files[item.path] == item.raw:
            raise NothingToProposeError(f"{item.id} was reviewed today already, and its file records only the day.")
        return draft_of(plan, context, "backlog", item.id, item.path)

    @property
    def new_ids(self) -> Sequence[str]:
        return [self.new_id] if self.new_id else []

    def renewed(self, project: Project) -> "Settle":
        if self.decision != "promote" or self.path not in project.state.saved.backlog_paths:
            return self
        in_use, item = IdsInUse(project), project.state.saved.backlog_item(self.path)
        new_id = in_use.choose(partial(project.format.backlog.new_task_id, in_use.snapshot, item))
        return self.model_copy(update={"new_id": new_id})


class Capture(NewIdRecipe):
    new_id: str
    title: str
    text: str = ""
    tags: tuple[str, ...] = ()
    day: date
    version: int

    def derive(self, context: Context) -> Draft:
        task_format = context.snapshot.format
        if not (title := one_line(self.title)):
            raise BadInputError(f"A {task_format.backlog.noun} needs a title.")
        new = NewItem(self.new_id, title, self.text, self.tags, self.day, self.version)
        plan = task_format.backlog.capture(context.snapshot, new)
        [(path, content)] = plan.files.items()
        if fault := task_format.read_backlog_item(path, content or b"").fault:
            raise BadInputError(fault.cause)
        return draft_of(plan, context, "capture", self.new_id, path)

    @property
    def new_ids(self) -> Sequence[str]:
        return [self.new_id]

    def renewed(self, project: Project) -> "Capture":
        in_use = IdsInUse(project)
        new_id = in_use.choose(partial(project.format.backlog.new_item_id, in_use.snapshot, self.title))
        return self.model_copy(update={"new_id": new_id})
