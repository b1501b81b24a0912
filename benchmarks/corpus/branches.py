"""Task branches and their leases."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import cycle
from random import Random

from benchmarks.corpus.fast_import import Changes, Importer
from benchmarks.corpus.formats import CorpusFormat
from benchmarks.corpus.plan import DONE, STARTED, PlannedTask
from benchmarks.corpus.sources import Sources
from benchmarks.corpus.task_text import Clock

_PHASES = ("working", "awaiting-review", "working", "claimed", "awaiting-review", "blocked")
_LEASE_LASTS = timedelta(hours=1)
_BETWEEN_COMMITS = timedelta(minutes=5)


@dataclass(frozen=True)
class TaskBranch:
    task: PlannedTask
    position: int
    began: datetime
    work: list[Changes]
    leases: list[Changes]

    def write(self, importer: Importer, main: list[str], task_format: CorpusFormat) -> None:
        name, branch, parent = self.task.basename, f"refs/heads/{task_format.branch_of(self.task)}", main[self.position]
        for number, changes in enumerate(self.work, 1):
            moment = self.began + number * _BETWEEN_COMMITS
            parent = importer.commit(branch, moment, f"feat: part {number}", changes, parent)
        if not self.work:
            importer.point(branch, parent)
        namespace = "tasks" if self.task.status == STARTED else "archive/tasks"
        for number, changes in enumerate(self.leases if task_format.has_leases else ()):
            importer.commit(f"refs/sdlc/{namespace}/{name}", self.began + number * _BETWEEN_COMMITS, "lease", changes)


def plan_branches(
    random: Random, sources: Sources, blobs: Importer, tasks: list[PlannedTask], count: int, clock: Clock
) -> list[TaskBranch]:
    """One for each task in progress. The rest of the count were left behind by the latest tasks to be done."""
    started = [task for task in tasks if task.status == STARTED]
    done = [task for task in reversed(tasks) if task.status == DONE]
    phases = [*zip(started, cycle(_PHASES)), *((task, "closing") for task in done)]
    branches = []
    for task, phase in phases[:count]:
        position = next(step.position for step in task.steps if step.status == STARTED) | 1
        began = clock(position)
        edited = [] if phase == "claimed" else sources.some(random.randint(1, 4))
        work: list[Changes] = [{path: blobs.blob(sources.contents[path] + sources.function())} for path in edited]
        passed = dict.fromkeys(("claimed", phase))
        leases: list[Changes] = [{"lease.json": blobs.blob(_lease(task, each, began))} for each in passed]
        branches.append(TaskBranch(task, position, began, work, leases))
    return branches


def _lease(task: PlannedTask, phase: str, claimed: datetime) -> str:
    expires = phase in ("claimed", "working")
    return json.dumps(
        {
            "base_ref": "refs/heads/main",
            "claimed_at": f"{claimed:%Y-%m-%dT%H:%M:%SZ}",
            "expires_at": f"{claimed + _LEASE_LASTS:%Y-%m-%dT%H:%M:%SZ}" if expires else None,
            "lease_kind": "task-lifecycle",
            "notes": "A credential is missing." if phase == "blocked" else "",
            "phase": phase,
            "pr_number": task.number if phase in ("awaiting-review", "closing") else None,
            "task_id": task.basename,
            "task_path": task.path,
            "work_ref": f"refs/heads/task/{task.basename}",
        }
    )
