"""Sorting tasks into those whose rows are still right, those to check now, and those left to a build."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from app.eligibility.assessment import Assessment
from app.eligibility.blockers import DISMISSIBLE, blockers_of, is_freed_by_mending
from app.eligibility.order import order_key
from app.eligibility.situation import Situation
from app.index.checking import Checker
from app.index.rows import TaskFacts, Text, Values
from app.index.stages import Part, part_of
from app.index.timeline import StatusInterval
from app.model.task import TaskCard
from app.snapshot.recording import Answers, Lookups, changed_answers
from app.snapshot.repo_state import RepoState

Progress = Callable[[Sequence[str]], Iterable[str]]
"""Wraps the paths that are to be checked, perhaps to show a bar."""

FEW_TASKS = 200
"""So few are checked in about a second, and need no stages."""


class StandingColumns(NamedTuple):
    """Columns of a `TaskRow`."""

    waits_on: int
    holds_up: int
    order_key: str
    is_freed_by_mending: bool


class Standing(NamedTuple):
    """What the index stores of a task's blockers. Other tasks and refs can change it while its checks stay right."""

    columns: StandingColumns
    blockers: frozenset[tuple[str, datetime | None]]
    """The cause and the `until` of each `BlockerRow`."""


def standing_of(card: TaskCard, situation: Situation) -> Standing:
    catalog, assessment = situation.snapshot_for(card).catalog, situation.assessment(card)
    waiter_count = 0 if card.is_closed else situation.waits_for(card).count_waiters_of(card)
    blockers = frozenset((blocker.cause, blocker.until) for blocker in blockers_of(card, situation))
    columns = StandingColumns(
        0 if card.is_closed else len(catalog.open_dependencies(card)),
        waiter_count,
        order_key(assessment.rank, waiter_count, card.id),
        not blockers or is_freed_by_mending(card, situation),
    )
    return Standing(columns, blockers)


def _unsettled_since(earlier: Situation, situation: Situation) -> set[str] | None:
    """The paths of the tasks whose standing may have changed though their checks have not. None if any may have."""
    paths = situation.work.affected_since(earlier.work)
    if paths is None:
        return None
    if situation.dismissed != earlier.dismissed:
        strict = replace(situation, dismissed={})
        paths |= {card.path for card in situation.cards if any(blockers_of(card, strict, DISMISSIBLE))}
    return {*paths, *situation.uncommitted}


class CheckedTask(NamedTuple):
    """Its `TaskFacts`, and its standing among the other tasks."""

    values: Values
    fingerprints: set[str]
    intervals: list[StatusInterval]
    text: Text
    standing: Standing


class StoredTask(NamedTuple):
    """What is remembered of a task's row, to tell whether it is still right."""

    blob: str
    is_uncommitted: bool
    lookups: tuple[str, ...]
    answers: str
    """Empty if other code or settings made the row."""
    assessment: Assessment | None
    """None if other code or settings made the row."""
    standing: Standing

    @classmethod
    def of(cls, task: CheckedTask) -> "StoredTask":
        row, lookups = task.values, tuple(map(sys.intern, task.values["lookups"]))
        return cls(row["blob"], row["is_uncommitted"], lookups, row["answers"], row["assessment"], task.standing)


@dataclass
class Plan:
    state: RepoState
    situation: Situation
    usable_part: Part
    current_part: Part
    stored: dict[str, StoredTask] = field(default_factory=dict)
    outdated: list[str] = field(default_factory=list)
    """To be checked now."""
    waiting: dict[str, Part] = field(default_factory=dict)
    """Left to a build."""
    new_standings: dict[str, Standing] = field(default_factory=dict)
    """Of tasks that need no new check."""

    def advance(self) -> None:
        """Mark each part as complete once none of its tasks is waiting."""
        self.current_part = Part(min(self.waiting.values(), default=Part.ALL + 1) - 1)
        self.usable_part = max(self.usable_part, self.current_part)

    def next_stage(self) -> list[str]:
        return [path for path, part in self.waiting.items() if part == self.current_part + 1]

    def check(self, paths: Sequence[str], progress: Progress) -> Iterator[CheckedTask]:
        """Check the tasks one at a time, as all of them together would fill memory."""
        state, repository = self.state, self.state.branch.repository
        committed = [path for path in paths if path not in state.uncommitted]
        uncommitted = [path for path in paths if path in state.uncommitted]
        tasks = chain(
            self._checker.check(committed),
            Checker(repository, state.committed, state.saved).check(uncommitted),
        )
        return (self._with_standing(facts) for _, facts in zip(progress(paths), tasks, strict=True))

    @cached_property
    def _checker(self) -> Checker:
        """One for all stages, so that workers are sent the snapshot only once."""
        return Checker(self.state.branch.repository, self.state.committed)

    def _with_standing(self, facts: TaskFacts) -> CheckedTask:
        card = facts.values["card"]
        self.situation.assessments[card.path] = facts.values["assessment"]
        return CheckedTask(*facts, standing_of(card, self.situation))


def fill_plan(plan: Plan, stored: Mapping[str, StoredTask], earlier: Situation | None, asked: Lookups) -> None:
    """Sort the tasks into the plan. `earlier` is the situation in which the stored rows were right, if it is known."""
    state, paths = plan.state, plan.state.saved.task_paths
    answers = {snapshot: Answers(snapshot) for snapshot in (state.committed, state.saved)}
    changed = changed_answers(earlier.committed, state.committed, asked) if earlier else None
    unsettled = _unsettled_since(earlier, plan.situation) if earlier else None
    if plan.current_part is Part.NOTHING and 2 * sum(path in stored for path in paths) < len(paths):
        plan.usable_part = Part.NOTHING  # The old rows are of other files, as after a change of format.

    def is_same_file(path: str, row: StoredTask) -> bool:
        blob = state.snapshot_for(path).tree.files[path].blob
        return row.blob == blob and row.is_uncommitted == (path in state.uncommitted)

    def has_same_answers(path: str, row: StoredTask) -> bool:
        if changed is None or row.is_uncommitted:
            return answers[state.snapshot_for(path)].digest(row.lookups) == row.answers
        return changed.isdisjoint(row.lookups)

    def is_settled(card: TaskCard, standing: Standing, assessment: Assessment) -> bool:
        mended = assessment.mended or card
        # Mending would give it other relatives or another name, and changes to those are not followed.
        is_in_place = (mended.id, mended.parent, mended.depends_on) == (card.id, card.parent, card.depends_on)
        has_expired = any(until and until <= plan.situation.now for _, until in standing.blockers)
        return unsettled is not None and card.path not in unsettled and is_in_place and not has_expired

    def with_new_standing(path: str, row: StoredTask, assessment: Assessment) -> StoredTask:
        card = state.snapshot_for(path).catalog.cards[path]
        if card.is_closed or is_settled(card, row.standing, assessment):
            return row
        plan.situation.assessments[path] = assessment
        if (standing := standing_of(card, plan.situation)) == row.standing:
            return row
        plan.new_standings[path] = standing
        return row._replace(standing=standing)

    for path in paths:
        row = stored.get(path)
        if row and row.assessment:
            if is_same_file(path, row) and has_same_answers(path, row):
                plan.stored[path] = with_new_standing(path, row, row.assessment)
            else:
                plan.outdated.append(path)
            continue
        # A task can wait only if no answer that is given meanwhile would lack it, or show an older text of it.
        part = part_of(state.snapshot_for(path).catalog.cards[path])
        if part > plan.usable_part or (part > plan.current_part and row and is_same_file(path, row)):
            plan.waiting[path] = part
            plan.stored |= {path: row} if row else {}
        else:
            plan.outdated.append(path)
    if len(plan.waiting) <= FEW_TASKS:
        plan.outdated += plan.waiting
        plan.waiting.clear()
    plan.advance()
