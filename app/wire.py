"""The JSON shapes that the API, MCP and the commands share. Claims and runs are in `app.agents.results`."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Generic

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from app.checks.report import FindingJson, without_fixes
from app.db.decision_rows import ProposalRow
from app.db.index_rows import ProjectRow
from app.db.paging import Item, Page
from app.project.handle import Project
from app.tasks import search
from app.tasks.queues import Queued

if TYPE_CHECKING:
    Finding = FindingJson
else:  # Before Python 3.12, pydantic refuses the standard library's TypedDict.
    Finding = TypedDict("Finding", FindingJson.__annotations__)


class Listing(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    next: str | None = Field(description="Pass it back as `cursor` for the following items.")

    @classmethod
    def of(cls, page: Page[Item]) -> "Listing[Item]":
        return cls(items=page.items, total=page.total, next=page.next)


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
            stage="in-progress" if queued.is_under_way else row.stage,
            findings=without_fixes(row.findings) if queued.is_under_way else row.findings,
            blob=None if row.is_uncommitted else row.blob,
            depends_on=row.depends_on,
            held=queued.is_under_way,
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
    is_posted: bool = Field(description="Whether someone put it in the queue. Otherwise it began as a preview.")
    author: str | None
    reason: str | None
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    refusal: str | None = Field(
        description="Why it is stale, why the last approval did not go through, or why its end is not known yet."
    )
    warning: str | None = Field(description="What failed after the commit had landed, or what undoing it left behind.")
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
            findings=row.remaining,
            delivery=delivery(row, project),
        )

    @classmethod
    def after_write(cls, project: Project, row: ProposalRow) -> "Proposal":
        """Reads the project afresh, since a session that began before the write would not show it."""
        with project.database.reading() as session:
            return cls.of(row, project.row(session))


def delivery(proposal: ProposalRow, project: ProjectRow) -> str | None:
    """Whether a proposal's commit is `local` or `pushed`, its push `failed`, or that is `unknown` so far."""
    if proposal.is_in_doubt:
        return "unknown"
    if proposal.commit:
        return "pushed" if project.has_remote and proposal.commit not in project.unpushed else "local"
    return "failed" if proposal.push_failed else None


class Hit(BaseModel):
    kind: str = Field(description="`task` or `backlog`.")
    id: str
    path: str
    title: str
    status: str
    snippet: str

    @classmethod
    def of(cls, hit: search.Hit) -> "Hit":
        return cls(**{**hit._asdict(), "snippet": "".join(text for text, _ in hit.snippet)})


class SimilarTask(BaseModel):
    id: str
    title: str
    status: str

    @classmethod
    def of(cls, hit: search.Hit) -> "SimilarTask":
        return cls(id=hit.id, title=hit.title, status=hit.status)
