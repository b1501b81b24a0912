"""One task under examination, with the facts that several checks share."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property

from app.checks.model import Cause, Evidence
from app.checks.moves import Fate, fate_of
from app.checks.view import Plan, RepoView
from app.documents import schema
from app.documents.locations import MAX_LENGTH, Location, is_under, may_be_glob, names_path
from app.documents.splice import Edit
from app.documents.task import Mention, Task, TaskCard, read_task
from app.documents.touchpoints import Row
from app.history import Commit


class Absence(Enum):
    """Why a cited path is missing. The first that fits is the one."""

    AWAITED = auto()
    MOVED = auto()
    DELETED = auto()
    UNTRACKED = auto()
    CREATED_ELSEWHERE = auto()
    NEVER_EXISTED = auto()


@dataclass(frozen=True)
class Citation:
    """One path, and everywhere the task names it."""

    path: str
    rows: tuple[Row, ...]
    mentions: tuple[Mention, ...]

    @property
    def locations(self) -> list[Location]:
        return [*(row.location for row in self.rows if row.location), *(m.location for m in self.mentions)]

    @property
    def shown(self) -> str:
        return self.locations[0].shown

    @property
    def offset(self) -> int:
        return self.locations[0].span.start

    def rows_meaning(self, *intents: str) -> list[Row]:
        return [row for row in self.rows if row.intent in intents]


class Case:
    def __init__(self, task: Task, repo: RepoView) -> None:
        self.task = task
        self.repo = repo
        self._fates: dict[str, Fate | None] = {}

    @cached_property
    def written(self) -> Commit | None:
        """The task's first commit; None if it has none yet."""
        versions = self.repo.versions(self.task.path)
        return versions[0].commit if versions else None

    @cached_property
    def review_day(self) -> date | None:
        return self.task.review_day or (self.written.day if self.written else None)

    def is_since_review(self, commit: Commit) -> bool:
        return self.review_day is not None and commit.day > self.review_day

    def earlier_versions(self) -> Iterator[Task]:
        """Newest first."""
        for change in reversed(self.repo.versions(self.task.path)):
            yield read_task(self.task.path, self.repo.read(change.new_blob))

    @cached_property
    def unfinished_dependencies(self) -> list[TaskCard]:
        return self.dependencies_of(self.task.card)

    @cached_property
    def awaited_plans(self) -> list[Plan]:
        """The decisions, milestones and the like that `depends_on` names, and that are not settled."""
        names = (name for name in self.task.card.depends_on if not self.repo.tasks_named(name))
        plans = (plan for name in names for plan in self.repo.plans_named(name))
        return [plan for plan in dict.fromkeys(plans) if not schema.is_settled(plan.status)]

    def dependencies_of(self, start: TaskCard, *, with_closed: bool = False) -> list[TaskCard]:
        """Direct or not, nearest first. A task on a cycle is among its own.

        A closed task holds nothing back, so by default the chain stops there.
        """
        found: dict[str, TaskCard] = {}
        names = list(start.depends_on)
        for name in names:  # The list grows as we go.
            for card in self.repo.tasks_named(name):
                if card.path not in found and (with_closed or not card.is_closed):
                    found[card.path] = card
                    # The catalogue's copy of this task may be older than the text in hand.
                    names += () if card.path == start.path else card.depends_on
        return list(found.values())

    @cached_property
    def citations(self) -> list[Citation]:
        rows: dict[str, list[Row]] = defaultdict(list)
        mentions: dict[str, list[Mention]] = defaultdict(list)
        for row in self.task.rows:
            if row.location:
                rows[row.location.path].append(row)
        for mention in self.task.mentions:
            location = mention.location
            # A bare word such as `tests` is a path only if a row spells it just so.
            in_a_row = any(r.location and r.location.shown == location.shown for r in rows.get(location.path, ()))
            if in_a_row or (location.looks_like_path and len(location.path) <= MAX_LENGTH):
                mentions[location.path].append(mention)
        return [Citation(path, tuple(rows[path]), tuple(mentions[path])) for path in {**rows, **mentions}]

    def resolves(self, path: str) -> bool:
        return self.repo.entry(path) is not None or (may_be_glob(path) and self.repo.glob_matches(path))

    def fate(self, path: str) -> Fate | None:
        if path not in self._fates:
            self._fates[path] = fate_of(self.repo, path, self.written)
        return self._fates[path]

    def is_known(self, path: str) -> bool:
        """Whether it is or was a path in this repository, or another task will make it one."""
        return self.resolves(path) or self.fate(path) is not None or bool(self.other_creators(path))

    def creates(self, path: str) -> bool:
        """Whether this task declares the path new, or a file below it, or a new directory above it."""
        return any(
            new == path or is_under(new, path) or (is_under(path, new) and not self.resolves(new))
            for new in self.task.declared_new
        )

    def other_creators(self, path: str) -> list[TaskCard]:
        return [card for card in self.repo.creators(path) if card.path != self.task.path]

    def awaited_from(self, path: str) -> list[TaskCard]:
        dependencies = {card.path for card in self.unfinished_dependencies}
        return [card for card in self.other_creators(path) if card.path in dependencies]

    def absence(self, citation: Citation) -> Absence | None:
        path = citation.path
        if self.resolves(path):
            return None
        if self.awaited_from(path):
            return Absence.AWAITED
        if fate := self.fate(path):
            return Absence.MOVED if fate.targets else Absence.DELETED
        if self.repo.is_ignored(citation.shown) or (citation.rows_meaning("today") and self.creates(path)):
            return Absence.UNTRACKED
        return Absence.CREATED_ELSEWHERE if self.other_creators(path) else Absence.NEVER_EXISTED

    def missing(self, why: Absence) -> list[Citation]:
        """Paths that a Today, `modify` or `delete` row needs, and that are missing for this reason."""
        return [citation for citation, absence in self._missing if absence is why]

    @cached_property
    def _missing(self) -> list[tuple[Citation, Absence | None]]:
        return [(c, self.absence(c)) for c in self.citations if c.rows_meaning("today", "modify", "delete")]

    @cached_property
    def gone_from_prose(self) -> list[tuple[Citation, Fate]]:
        """Moved or deleted paths that no row cites, less the mentions that already say where they went."""
        found = []
        for citation in self.citations:
            if citation.rows or self.resolves(citation.path) or self.awaited_from(citation.path):
                continue
            fate = self.fate(citation.path)
            if fate and not self.creates(citation.path):
                mentions = self._unaware_mentions(citation, fate.targets)
                found += [(Citation(citation.path, (), mentions), fate)] if mentions else []
        return found

    def _unaware_mentions(self, citation: Citation, targets: tuple[str, ...]) -> tuple[Mention, ...]:
        def is_aware(mention: Mention) -> bool:
            sentence = self.task.text(self.task.body.sentence_at(mention.location.span.start))
            return any(names_path(sentence, target) for target in targets)

        return tuple(mention for mention in citation.mentions if not is_aware(mention))

    def repoint(self, citation: Citation, target: str) -> list[Edit]:
        """Edits that make rows and prose cite another path, keeping each `#symbol` and `:line`."""
        target = target.rstrip("/")
        prose = (mention.location for mention in self._unaware_mentions(citation, (target,)))
        locations = (*(row.location for row in citation.rows if row.location), *prose)
        return [location.span.replace(target.replace("|", "\\|")) for location in locations]

    def spelled(self, path: str) -> str:
        return path + "/" if self.repo.entry(path) == "directory" else path

    def cause(self, fate: Fate) -> Cause | None:
        if not fate.steps:
            return None
        step = fate.steps[0] if fate.targets else fate.steps[-1]
        return Cause(step.commit, step.old + "/" * bool(self.repo.departures_under(step.old)))


def evidence_of(fate: Fate) -> list[Evidence]:
    def told(old: str, new: str | None, likeness: int | None) -> str:
        if new is None:
            return f"Deleted `{old}`"
        return f"Moved `{old}` to `{new}`" + (f" ({likeness}% alike)" if likeness else "")

    return [Evidence(told(step.old, step.new, step.likeness), step.commit) for step in fate.steps]
