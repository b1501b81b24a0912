"""Giving a free id to the newer of two tasks that share one."""

from app.errors import NotFoundError, StaleError
from app.formats.protocol import Format
from app.formats.renumbering import Renumbering
from app.project.handle import Project
from app.proposals.planned import draft_of, paths_elsewhere
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe


class Renumber(Recipe):
    path: str
    new_id: str

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        if self.path not in snapshot.catalog.cards:
            raise StaleError(f"{self.path} is no longer a task on the branch.")
        task = snapshot.task(self.path)
        if task.fault:
            raise NothingToProposeError(f"Mend the front matter of {task.id} first. {task.fault.cause}")
        plan = _renumbering_of(snapshot.format).renumber(snapshot, task, self.new_id)
        return draft_of(plan, context, "renumber", task.id, task.path)


def renumber_recipe(project: Project, name: str) -> Renumber:
    """`name` is either task's basename, or the id that they share."""
    snapshot, renumbering = project.state.saved, _renumbering_of(project.format)
    card = next(iter(snapshot.catalog.named(name)), None) or snapshot.catalog.find(name)
    newer = snapshot.task(renumbering.newer_of(snapshot, snapshot.task(card.path)))
    return Renumber(path=newer.path, new_id=renumbering.free_id(snapshot, newer, paths_elsewhere(project)))


def _renumbering_of(task_format: Format) -> Renumbering:
    if task_format.renumbering is None:
        raise NotFoundError(f"In the {task_format.name} format, taskmend does not change a task's id.")
    return task_format.renumbering
