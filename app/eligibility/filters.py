"""The filters that every list, `next` and a claim share: label, milestone, assignee and parent.

A task has facets, such as `label:web`, which the index stores. A filter turns into the facets that it asks for.
"""

from collections.abc import Collection
from dataclasses import dataclass

from app.errors import BadInputError
from app.model.task import Task, TaskCard
from app.snapshot.snapshot import Snapshot

MOST_LABELS = 20
LONGEST = 2000
HELP = {
    "label": "Only tasks with this label or tag. Given several, a task needs them all.",
    "milestone": "Only tasks in this milestone, by its id or title.",
    "assignee": "Only tasks assigned to this name, with or without its @.",
    "parent": "Only subtasks of this task, at any depth.",
}


def facet(kind: str, value: str) -> str:
    """A value as filters compare it. Letter case and spacing do not count, nor does the @ before an assignee."""
    plain = " ".join(value.split()).lower()
    return f"{kind}:{plain.removeprefix('@') if kind == 'assignee' else plain}"


def facets_of(task: Task) -> list[str]:
    fields = {
        "label": task.tags,
        "assignee": task.assignees,
        "milestone": [task.milestone],
        "parent": [task.card.parent],
    }
    return [facet(kind, value) for kind, values in fields.items() for value in values if value.strip()]


@dataclass(frozen=True)
class TaskFilter:
    """Which tasks are wanted. A task must pass each part that is given."""

    labels: tuple[str, ...] = ()
    milestone: str = ""
    assignee: str = ""
    parent: str = ""

    @classmethod
    def of(
        cls,
        label: str | Collection[str] | None = None,
        milestone: str | None = None,
        assignee: str | None = None,
        parent: str | None = None,
    ) -> "TaskFilter":
        """The filter for the names that commands, routes and tools take. What is blank filters nothing."""
        labels = (each.strip() for each in ([label] if isinstance(label, str) else label or ()))
        made = cls(tuple(filter(None, labels)), *((each or "").strip() for each in (milestone, assignee, parent)))
        if len(made.labels) > MOST_LABELS or len(str(made)) > LONGEST:
            raise BadInputError(f"The filters are over the limit of {MOST_LABELS} labels, or {LONGEST:,} characters.")
        return made

    def __bool__(self) -> bool:
        return self != UNFILTERED

    def __str__(self) -> str:
        others = {"milestone": self.milestone, "assignee": self.assignee, "parent": self.parent}
        parts = (*(("label", each) for each in self.labels), *others.items())
        return " and ".join(f"the {name} `{value}`" for name, value in parts if value)

    def wanted(self, snapshot: Snapshot) -> list[set[str]]:
        """Sets of facets, of each of which a task needs one. Raises unless the parent names exactly one task."""
        wanted = [{facet("label", each)} for each in self.labels]
        if self.assignee:
            wanted.append({facet("assignee", self.assignee)})
        if self.milestone:
            wanted.append(_names_of_milestone(self.milestone, snapshot))
        if self.parent:
            family = snapshot.catalog.subtasks_below(snapshot.catalog.find(self.parent).path)
            wanted.append({facet("parent", card.parent) for card in family})
        return wanted

    def keep(self, cards: Collection[TaskCard], snapshot: Snapshot) -> list[TaskCard]:
        """The tasks that pass, in the same order. It reads their files, for callers that have no index."""
        if not (wanted := self.wanted(snapshot)):
            return list(cards)
        facets = ((card, facets_of(snapshot.task(card.path))) for card in cards)
        return [card for card, own in facets if not any(choices.isdisjoint(own) for choices in wanted)]


UNFILTERED = TaskFilter()


def _names_of_milestone(name: str, snapshot: Snapshot) -> set[str]:
    """A milestone's id and title, as a task may give either. An id wins over another milestone's equal title."""
    asked = facet("milestone", name)
    known = [
        (facet("milestone", key), facet("milestone", title))
        for key, title in snapshot.format.edits.milestones(snapshot).items()
    ]
    meant = [pair for pair in known if pair[0] == asked] or [pair for pair in known if pair[1] == asked]
    return {asked}.union(*meant)
