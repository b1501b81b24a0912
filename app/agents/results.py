"""What the operations give. The API, the commands and the MCP tools all answer with these."""

from datetime import datetime

from pydantic import BaseModel, Field

from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimRow, HoldRow
from app.model.skills import Outcome
from app.tasks.surroundings import EarlierWork, Relative


class Claim(BaseModel):
    id: str
    task: str
    agent: str
    claimed_at: datetime
    expires_at: datetime = Field(description="The task is freed then, unless a heartbeat comes first.")

    @classmethod
    def of(cls, row: ClaimRow) -> "Claim":
        return cls(id=row.id, task=row.task_id, agent=row.agent, claimed_at=row.claimed_at, expires_at=row.expires_at)


class CitedFileCommit(BaseModel):
    commit: str
    at: datetime
    subject: str
    paths: list[str] = Field(description="The task's cited files that it changed.")


class ClaimedTask(Claim):
    """A new claim, with what an agent needs to judge whether the task still makes sense."""

    path: str
    basename: str
    title: str
    blob: str
    target: str = Field(description="The target branch.")
    commit: str = Field(description="Its tip, at which the task was checked.")
    text: str = Field(description="The whole file, at the branch's tip.")
    notes: list[str] = Field(
        description="Findings that do not block the task. With `define`, all, with their evidence."
    )
    commits: list[CitedFileCommit] = Field(description="To its cited files since it was last verified, newest first.")
    more_commits: int = Field(description="How many older such commits are left out.")
    parent: Relative | None
    subtasks: list[Relative]
    earlier_work: list[EarlierWork] = Field(description="Commits and unmerged branches about it, newest first.")
    failures: list[str] = Field(description="Why the attempts just before this one failed, oldest first.")
    branch: str | None = Field(description="With a `night`: the name for the branch of this run.")
    earlier_branch: str | None = Field(description="The branch with the work of the last run that left any.")
    fetch_error: str | None = Field(description="Set if the remote could not be fetched, so the task may be outdated.")


class Hold(BaseModel):
    task: str
    kind: str = Field(description="`needs-definition`, `blocked`, `already-done`, `attempts`, `flagged` or `review`.")
    reason: str
    placed_by: str
    since: datetime
    run: str | None
    pull_request: int | None

    @classmethod
    def of(cls, row: HoldRow) -> "Hold":
        same = {name: getattr(row, name) for name in ("kind", "reason", "placed_by", "pull_request")}
        return cls(**same, task=row.task_id, since=row.began_at, run=row.run_id)


class Flagged(BaseModel):
    hold: Hold
    proposal: str | None = Field(description="The id of the proposal that writes the flag into the task.")
    not_proposed: str | None = Field(description="Why there is no proposal, as for a task that is in progress.")


class Run(BaseModel):
    id: str
    task: str
    skill: str
    outcome: Outcome
    problems: list[str]
    unverified: list[str] = Field(description="What the text alone cannot prove.")
    marker: str | None
    cause: str | None
    pull_request: int | None
    resets_at: datetime | None = Field(None, description="When the agent's usage limit passes, if its output says.")
    reported_at: datetime
    reported_by: str | None
    run_id: str | None = Field(description="The reporter's own name for the run.")
    claim: str | None
    agent: str | None
    branch: str | None
    files: list[str] | None = Field(description="The paths that it changed.")
    seconds: float | None
    cost: float | None = Field(description="In US dollars.")
    tokens: int | None
    interrupted: bool
    proposal: str | None = Field(description="The id of its draft, or of the closing that `already-done` proposes.")
    pause: str | None = Field(None, description="In the answer to a new report: why its agent is now paused.")

    @classmethod
    def of(cls, row: RunRow) -> "Run":
        facts = {"id": row.id, "task": row.task_id, "skill": row.skill, "run_id": row.run_id, "claim": row.claim_id}
        same = ("agent", "branch", "files", "seconds", "cost", "tokens", "interrupted", "proposal")
        facts |= {name: getattr(row, name) for name in (*same, "reported_at", "reported_by")}
        return cls(**{**row.verdict, **facts})
