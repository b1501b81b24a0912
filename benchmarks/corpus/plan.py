"""Which tasks there are, what is wrong with each, and when its status changed."""

import string
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from benchmarks.corpus.prose import Prose
from benchmarks.corpus.sources import Sources

DRAFT, READY, FLAGGED = "planning/draft", "open/ready", "planning/needs-definition"
STARTED, DONE, OBSOLETE = "in-progress", "closed/done", "closed/obsoleted"

_PROBES = 12
_NEARBY_TASKS = 150


class Fault(Enum):
    NONE = auto()
    MOVED_FILE = auto()
    TWO_PATHS_IN_A_CELL = auto()
    DELETED_FILE = auto()
    UNKNOWN_FILE = auto()
    PLACEHOLDER = auto()
    VAGUE_GOAL = auto()

    @property
    def verdict(self) -> str:
        if self is Fault.NONE:
            return "ready"
        return "mechanical" if self in (Fault.MOVED_FILE, Fault.TWO_PATHS_IN_A_CELL) else "judgement"


# Of every 40 unfinished tasks.
_UNFINISHED = {
    (READY, Fault.NONE): 13,
    (READY, Fault.MOVED_FILE): 4,
    (READY, Fault.DELETED_FILE): 1,
    (FLAGGED, Fault.MOVED_FILE): 2,
    (FLAGGED, Fault.TWO_PATHS_IN_A_CELL): 2,
    (FLAGGED, Fault.UNKNOWN_FILE): 1,
    (FLAGGED, Fault.VAGUE_GOAL): 1,
    (DRAFT, Fault.NONE): 5,
    (DRAFT, Fault.PLACEHOLDER): 5,
    (STARTED, Fault.NONE): 6,
}
_LIVES = {
    DRAFT: (DRAFT,),
    READY: (DRAFT, READY),
    FLAGGED: (DRAFT, READY, FLAGGED),
    STARTED: (DRAFT, READY, STARTED),
    DONE: (DRAFT, READY, STARTED, DONE),
    OBSOLETE: (DRAFT, OBSOLETE),
}


class Step(NamedTuple):
    position: int
    status: str


@dataclass
class PlannedTask:
    id: str
    title: str
    fault: Fault
    steps: list[Step]
    faulty_path: str = ""
    number: int = 0
    depends_on: list["PlannedTask"] = field(default_factory=list)
    related: list["PlannedTask"] = field(default_factory=list)
    rare_word: str = ""
    own_file: str = ""
    """A file that no other task cites."""

    @property
    def status(self) -> str:
        return self.steps[-1].status

    @property
    def basename(self) -> str:
        return f"{self.id}-{self.title.lower().replace(' ', '-')}"

    @property
    def path(self) -> str:
        return f"docs/planning/tasks/{self.basename}.md"


def plan_tasks(random: Random, prose: Prose, sources: Sources, count: int, commits: int) -> list[PlannedTask]:
    """Oldest first."""
    mix = [kind for kind, share in _UNFINISHED.items() for _ in range(share)]
    random.shuffle(mix)
    kinds = list(islice(cycle(mix), count // 3))
    kinds += [(DONE if number % 10 else OBSOLETE, Fault.NONE) for number in range(count - len(kinds))]
    tasks = []
    for task_id, (status, fault) in zip(_ids(random, count), kinds, strict=True):
        task = PlannedTask(task_id, prose.name(random.randint(3, 6), " ").capitalize(), fault, [])
        _schedule(random, sources, task, status, commits)
        tasks.append(task)
    tasks.sort(key=lambda task: task.steps[0].position)
    for index, task in enumerate(tasks):
        task.number = index + 1
        earlier = tasks[max(0, index - _NEARBY_TASKS) : index]
        task.depends_on = random.sample(earlier, min(len(earlier), random.choice((0, 0, 0, 1, 1, 2))))
        task.related = random.sample(earlier, min(len(earlier), 3))
    _plant_probes(random, prose, sources, tasks)
    return tasks


def _ids(random: Random, count: int) -> list[str]:
    ids: dict[str, None] = {}
    while len(ids) < count:
        ids["T-" + "".join(random.choices(string.digits + string.ascii_uppercase, k=4))] = None
    return list(ids)


def _schedule(random: Random, sources: Sources, task: PlannedTask, status: str, commits: int) -> None:
    life = _LIVES[status]
    longest_stay = commits // 50
    departure = None
    if task.fault in (Fault.MOVED_FILE, Fault.DELETED_FILE):
        departure = random.choice(sources.moves if task.fault is Fault.MOVED_FILE else sources.deletions)
        task.faulty_path = departure.path
    elif task.fault is Fault.UNKNOWN_FILE:
        task.faulty_path = sources.unused_path(random.choice(sources.folders))
    # A task that cites a file which later goes was written, and made ready, while the file was there.
    latest = (departure.position if departure else commits) - len(life) * longest_stay
    lateness = random.random() if status in (DONE, OBSOLETE) else random.random() ** 0.3
    position = 1 + int(lateness * (latest - 1))
    for step in life:
        if departure and step == FLAGGED:
            position = min(departure.position + random.randint(1, longest_stay), commits - 1)
        task.steps.append(Step(position, step))
        position += random.randint(longest_stay // 4 + 1, longest_stay)


def _plant_probes(random: Random, prose: Prose, sources: Sources, tasks: list[PlannedTask]) -> None:
    """Tasks for the benchmark to search for, and tasks whose change concerns no other."""
    words = sorted({prose.rare_word() for _ in range(_PROBES)})
    for task, word in zip(random.sample(tasks, len(words)), words, strict=True):
        task.rare_word = word
    needed = {dependency.id for task in tasks for dependency in task.depends_on}
    free = [task for task in tasks if (task.status, task.fault) == (READY, Fault.NONE) and task.id not in needed]
    for task in random.sample(free, min(len(free), _PROBES)):
        task.own_file = sources.reserve()
