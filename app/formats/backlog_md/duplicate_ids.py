"""Two files with one id: two tasks, as when two branches each add one, or one task and a leftover copy of it."""

import posixpath
from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from app.checks.copies import is_same_task
from app.errors import BadInputError
from app.formats.backlog_md.config import BacklogConfig, split_id
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.ids import file_name_for, free_task_id, require_free
from app.formats.backlog_md.references import (
    citations_moved,
    commits_naming,
    entities_naming,
    first_with_its_id,
    had_its_id,
    repointed,
    with_edits,
)
from app.formats.backlog_md.task import BacklogMdTask
from app.formats.commit_plan import CommitPlan, WholeRepo
from app.markdown.editing import append_item, set_field
from app.markdown.splice import splice
from app.model.findings import listing


class DuplicateIds(NamedTuple):
    config: BacklogConfig

    def spare_copy(self, repo: WholeRepo, task: BacklogMdTask) -> tuple[str, str] | None:
        """The file that has got furthest stays."""
        files = sorted([task, *self._twins(repo, task)], key=_progress)
        pairs = (pair for pair in combinations(files, 2) if is_same_task(repo, *pair))
        return next(((spare.path, kept.path) for spare, kept in pairs), None)

    def citing_instead(self, repo: WholeRepo, task: BacklogMdTask, kept_path: str) -> dict[str, bytes]:
        return with_edits(repo, {}, citations_moved(repo, task, kept_path))

    def newer_of(self, repo: WholeRepo, task: BacklogMdTask) -> str:
        """Commits name a finished task by its id, and so does someone at work on one, so such a task keeps it."""

        def age(each: BacklogMdTask) -> tuple[bool, bool, str, int]:
            first = first_with_its_id(repo, each)
            position = repo.history.position(first) if first else len(repo.history.commits)
            is_free_to_change = not each.is_in_progress and not each.fault
            return not each.is_closed, is_free_to_change, each.value("created_date"), position

        return max([*self._twins(repo, task), task], key=lambda each: (age(each), each.path)).path

    def free_id(self, repo: WholeRepo, task: BacklogMdTask, elsewhere: Collection[str]) -> str:
        parent = task.parent or split_id(task.id)[1].rpartition(".")[0]
        return free_task_id(self.config, repo, elsewhere, parent if "." in task.id else "")

    def renumber(self, repo: WholeRepo, task: BacklogMdTask, new_id: str) -> CommitPlan:
        """A reference follows only if history shows that it meant this task and no other."""
        twins = self._twins(repo, task)
        if not twins:
            raise BadInputError(f"No other task has the id {task.id}.")
        require_free(self.config, repo, new_id)
        naming = entities_naming(repo, task)
        meanings = {other.path: _meanings(repo, other, [task, *twins]) for other in naming}
        following = [other for other in naming if meanings[other.path] == {task.path} and not other.is_in_progress]
        doubtful = [other for other in naming if task.path in meanings[other.path] and other not in following]
        edits = {other.path: repointed(other, task.id, new_id) for other in following}
        renumbered = splice(task.raw, [set_field(task, "id", new_id), *edits.pop(task.path, ())])
        others = [other for other in following if other.path != task.path]
        waiting = _left_waiting(task, twins, doubtful)
        edits |= {other.path: [append_item(other, other.dependencies_key, new_id)] for other in waiting}
        path = posixpath.join(posixpath.dirname(task.path), _renamed(task, new_id))
        files = {task.path: None, path: renumbered, **with_edits(repo, edits, citations_moved(repo, task, path))}
        outcome = (
            f"“{task.title}” becomes {new_id}, and {listing(f'“{each.title}”' for each in twins)} keeps {task.id}."
        )
        if others:
            outcome += f" The references in {listing(other.id for other in others)} meant it, and follow."
        if doubtful:
            outcome += (
                f" Read {listing(other.id for other in doubtful)}: their {task.id} may mean it, and is left as it is."
            )
        if waiting:
            outcome += (
                f" So as not to start too early, {listing(each.id for each in waiting)} will wait for {new_id} too."
            )
        return CommitPlan(f"chore(tasks): give {task.basename} the free id {new_id}", outcome, files)

    def _twins(self, repo: WholeRepo, task: BacklogMdTask) -> list[BacklogMdTask]:
        blobs = {card.path: repo.blob(card.path) for card in repo.tasks_named(task.id) if card.path != task.path}
        return [BacklogMdTask(path, repo.read(blob), self.config) for path, blob in blobs.items() if blob]


def _progress(task: BacklogMdTask) -> tuple[bool, bool, bool, str, int]:
    return task.is_completed, task.is_closed, task.is_in_progress, task.value("updated_date"), len(task.raw)


def _left_waiting(
    task: BacklogMdTask, twins: list[BacklogMdTask], doubtful: list[BacklogMdTask]
) -> list[BacklogMdTask]:
    """If only finished tasks keep the id, a dependency that may mean this one would count as met."""
    if task.is_closed or not all(twin.is_closed for twin in twins):
        return []
    key_of = task.config.id_key
    unstarted = (each for each in doubtful if not each.is_closed and not each.is_in_progress and each.path != task.path)
    return [each for each in unstarted if key_of(task.id) in map(key_of, each.card.depends_on)]


def _meanings(repo: WholeRepo, naming: BacklogMdTask, twins: list[BacklogMdTask]) -> set[str]:
    """The paths of the twins that its references may mean."""
    found: set[str] = set()
    for commit in commits_naming(repo, naming, twins[0].id):
        present = [twin for twin in twins if had_its_id(repo, twin, commit)]
        # A squashed branch brings a task and the references to it in one commit.
        arriving = [twin for twin in present if first_with_its_id(repo, twin) == commit]
        found |= {twin.path for twin in arriving or present or twins}
    return found or {twin.path for twin in twins}


def _renamed(task: BacklogMdTask, new_id: str) -> str:
    """The rest of the file's name stays, if it has the usual form."""
    rest = task.file_name.removeprefix(id_in_file_name(task.file_name))
    return new_id.lower() + rest if rest.startswith(" - ") else file_name_for(new_id, task.title)
