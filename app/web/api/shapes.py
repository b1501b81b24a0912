"""The JSON that several routes share."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from app.checks.report import without_fixes
from app.db.decision_rows import ProposalRow
from app.db.index_rows import ProjectRow
from app.db.paging import Page
from app.tasks.listing import stage_shown
from app.tasks.queues import Queued
from app.web.guards import MAX_REQUEST_BYTES
from app.web.rendering import delivery

PREFIX = "/api/v1/projects/{slug}"
Item = TypeVar("Item")


class Body(BaseModel):
    """A request's JSON. A length limit also makes pydantic refuse half a surrogate pair, which is not text."""

    model_config = ConfigDict(str_max_length=MAX_REQUEST_BYTES)


class Listing(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    next: str | None

    @classmethod
    def of(cls, page: Page[Item]) -> "Listing[Item]":
        return cls(items=page.items, total=page.total, next=page.next)


class Finding(BaseModel):
    rule: str = Field(alias="class")
    blocking: bool
    line: int
    message: str
    fix: Literal["safe", "suggested"] | None
    suggestion: str = Field(description="The first fix, or what to do, in a line.")
    evidence: list[str]


@dataclass(slots=True)  # A list may hold 10,000, and a model takes three times the memory.
class Task:
    id: str
    path: str
    basename: str
    title: str
    status: str
    stage: Annotated[str, Field(description="Its column on the board.")]
    verdict: Annotated[str, Field(description="`ready`, `mechanical` or `judgement`.")]
    summary: Annotated[str, Field(description="What is wrong, in a sentence.")]
    findings: list[Finding]
    blob: Annotated[str | None, Field(description="The `base_blob` for a rewrite; null for uncommitted text.")]
    impact: str
    complexity: str
    autonomy: str
    tags: list[str]
    created: str
    depends_on: list[str]
    waits_on: Annotated[int, Field(description="How many of its dependencies are not closed.")]
    holds_up: Annotated[int, Field(description="How many unfinished tasks wait on it, directly or not.")]
    held: Annotated[bool, Field(description="In progress, or under a live lease. It then gets no fix.")]
    uncommitted: bool
    unreadable: bool
    queue: Annotated[
        str | None,
        Field(description="`approve`, `decide`, `unreadable`, `held`, `submitted` or `snoozed`."),
    ]
    hold_reason: Annotated[str | None, Field(description="Why a run, or an agent's flag, has left it for a person.")]

    @classmethod
    def of(cls, queued: Queued) -> "Task":
        row = queued.task
        same = ("path", "basename", "title", "status", "verdict", "summary", "impact", "complexity", "autonomy")
        return cls(
            **{name: getattr(row, name) for name in (*same, "tags", "created", "waits_on", "holds_up")},
            id=row.task_id,
            stage=stage_shown(queued),
            findings=[Finding(**each) for each in (without_fixes(row.findings) if queued.is_held else row.findings)],
            blob=None if row.is_uncommitted else row.blob,
            depends_on=row.depends_on,
            held=queued.is_held,
            uncommitted=row.is_uncommitted,
            unreadable=row.is_unreadable,
            queue=queued.lane if queued.needs_attention else None,
            hold_reason=queued.hold_reason,
        )


class Proposal(BaseModel):
    id: str
    state: str = Field(description="`pending`, `applying`, `submitted`, `committed`, `rejected`, `stale` or `undone`.")
    kind: str
    task: str
    path: str
    subject: str
    diff: str = Field(description="Unified. Empty for an action, such as a push.")
    notes: list[str] = Field(description="The commit message's body, or an action's steps.")
    outcome: str
    classes: list[str] = Field(description="The classes of the findings that it mends.")
    findings: list[Finding] = Field(description="The findings that would remain.")
    author: str | None
    reason: str | None
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    refusal: str | None = Field(
        description="Why it is stale, why the last approval did not go through, or why its end is not known yet."
    )
    warning: str | None = Field(description="What failed after the commit had landed.")
    replaced_by: str | None = Field(description="For a stale one, the proposal that carries it on.")
    commit: str | None
    undo_commit: str | None
    branch: str | None = Field(description="The `taskmend/…` branch, if it goes by pull request.")
    pull_request: str | None = Field(description="The pull request's address; null if no forge has told of one.")
    delivery: str | None = Field(
        description="`local`, `pushed`, `failed` (the push was refused) or `unknown` (no answer yet)."
    )

    @classmethod
    def of(cls, row: ProposalRow, project: ProjectRow) -> "Proposal":
        return cls(
            **{name: getattr(row, name) for name in cls.model_fields.keys() - {"task", "findings", "delivery"}},
            task=row.task_id,
            findings=[Finding(**each) for each in row.remaining],
            delivery=delivery(row, project),
        )
