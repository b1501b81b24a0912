"""Mending a shared id: removing a leftover copy, or giving one of two tasks a free id."""

from collections.abc import Sequence
from functools import partial

from app.checks.copies import is_same_task, twins_of
from app.errors import NotFoundError, StaleError
from app.formats.commit_plan import CommitPlan
from app.formats.protocol import Format
from app.formats.renumbering import Renumbering
from app.model.task import Task
from app.project.handle import Project
from app.proposals.planned import IdsInUse, NewIdRecipe, draft_of
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.snapshot.snapshot import Snapshot


class Renumber(NewIdRecipe):
    path: str
    new_id: str

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        task = _task_at(snapshot, self.path)
        if task.fault:
            raise NothingToProposeError(f"Mend the front matter of {task.id} first. {task.fault.cause}")
        plan = _renumbering_of(snapshot.format).renumber(snapshot, task, self.new_id)
        return draft_of(plan, context, "renumber", task.id, task.path)

    @property
    def new_ids(self) -> Sequence[str]:
        return [self.new_id]

    def renewed(self, project: Project) -> "Renumber":
        task, in_use = _task_at(project.state.saved, self.path), IdsInUse(project)
        new_id = in_use.choose(partial(_renumbering_of(project.format).free_id, in_use.snapshot, task))
        return self.model_copy(update={"new_id": new_id})


class RemoveCopy(Recipe):
    """Remove one of a task's two files. Either may be the one that goes."""

    path: str
    kept_path: str

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        task = _task_at(snapshot, self.path)
        kept = next((twin for twin in twins_of(snapshot, task) if twin.path == self.kept_path), None)
        if kept is None or not is_same_task(snapshot, task, kept):
            raise StaleError(f"{task.path} is not a copy of {self.kept_path}, so it is not removed.")
        renumbering = snapshot.format.renumbering
        files = {task.path: None, **(renumbering.citing_instead(snapshot, task, kept.path) if renumbering else {})}
        outcome = f"This copy goes. {kept.id} stays in `{kept.path}`, as `{kept.timeline_status}`."
        plan = CommitPlan(f"chore(tasks): remove a leftover copy of {task.id}", outcome, files)
        return draft_of(plan, context, "remove-copy", task.id, task.path, leftover=task.path)


def renumber_recipe(project: Project, name: str) -> Renumber | RemoveCopy:
    """The recipe that mends a shared id, given that id or either task's basename.

    A leftover copy is removed, as a new id would revive it.
    """
    snapshot, renumbering = project.state.saved, _renumbering_of(project.format)
    card = next(iter(snapshot.catalog.named(name)), None) or snapshot.catalog.find(name)
    if copy := renumbering.spare_copy(snapshot, snapshot.task(card.path)):
        return RemoveCopy(path=copy[0], kept_path=copy[1])
    return Renumber(path=renumbering.newer_of(snapshot, snapshot.task(card.path)), new_id="").renewed(project)


def _task_at(snapshot: Snapshot, path: str) -> Task:
    if path not in snapshot.catalog.cards:
        raise StaleError(f"{path} is no longer a task on the branch.")
    return snapshot.task(path)


def _renumbering_of(task_format: Format) -> Renumbering:
    if task_format.renumbering is None:
        raise NotFoundError(f"In the {task_format.name} format, taskmend does not change a task's id.")
    return task_format.renumbering
