"""What an agent should know beside a task's text: its parent and subtasks, earlier work, and changes to its files."""

from collections.abc import Iterator
from datetime import UTC, datetime, time
from typing import NamedTuple, TypedDict

from pydantic import BaseModel, Field

from app.checks.context import CheckContext
from app.model.history import Commit
from app.model.task import Task, TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.work import Work
from app.work.work_files import paths_of

_MOST_SUBTASKS = 50
_MOST_EARLIER_WORK = 20
_LONGEST_LINE = 400


class Relative(BaseModel):
    id: str
    title: str
    status: str
    path: str


class EarlierWork(BaseModel):
    at: datetime
    summary: str
    commit: str | None = Field(description="A commit on the target branch, or the tip of another branch.")
    branch: str | None = Field(description="Set if the work is on a branch that is not merged.")


class Surroundings(TypedDict):
    parent: Relative | None
    subtasks: list[Relative]
    earlier_work: list[EarlierWork]


def surroundings_of(card: TaskCard, work: Work) -> Surroundings:
    snapshot = work.snapshot
    parents = snapshot.catalog.named(card.parent) if card.parent else ()
    return Surroundings(
        parent=_relative(parents[0], snapshot) if parents else None,
        subtasks=[_relative(each, snapshot) for each in snapshot.catalog.subtasks(card.path)[:_MOST_SUBTASKS]],
        earlier_work=earlier_work_on(card, work),
    )


def earlier_work_on(card: TaskCard, work: Work) -> list[EarlierWork]:
    """The earlier work on a task, newest first. Overruled work is listed too, as the next agent may build on it."""
    return sorted(_earlier_work(card, work), key=lambda each: each.at, reverse=True)[:_MOST_EARLIER_WORK]


def _earlier_work(card: TaskCard, work: Work) -> Iterator[EarlierWork]:
    changes_in, landed = work.snapshot.changes_in, [each.commit for each in work.landed(card)]
    naming = (each for each in work.commits_naming(card) if work.files.among(paths_of(changes_in(each))))
    for commit in {each.id: each for each in (*landed, *naming)}.values():
        yield EarlierWork(at=commit.moment, summary=commit.subject[:_LONGEST_LINE], commit=commit.id, branch=None)
    for each in work.elsewhere.get(card.path, ()):
        summary = f"It was taken up {each.place}: {each.deed}"[:_LONGEST_LINE]
        tip, branch = next(zip(each.refs.values(), each.branches, strict=True), (None, None))
        yield EarlierWork(at=each.last_sign, summary=summary, commit=tip, branch=branch)


def _relative(card: TaskCard, snapshot: Snapshot) -> Relative:
    return Relative(
        id=card.id, title=snapshot.task(card.path).title[:_LONGEST_LINE], status=card.status, path=card.path
    )


class Touch(NamedTuple):
    """A commit, with those of a task's cited files that it changed."""

    commit: Commit
    paths: list[str]


def commits_since_verified(context: CheckContext[Task], snapshot: Snapshot) -> list[Touch]:
    """The commits to the task's cited files since the gate's stamp, or else since its review, newest first."""
    if context.review_day is None:
        return []
    since = context.task.verified_at or datetime.combine(context.review_day, time.max, UTC)
    touches: dict[Commit, list[str]] = {}
    for cited in context.task.cited_paths:
        for change in snapshot.history.touching(cited.path):
            if change.commit.timestamp > since.timestamp():
                touches.setdefault(change.commit, []).append(cited.path)
    return sorted((Touch(*touch) for touch in touches.items()), key=lambda touch: -touch.commit.timestamp)
