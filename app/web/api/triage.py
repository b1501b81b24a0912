from datetime import date, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from app.db.paging import paginate_list
from app.errors import NotFoundError
from app.proposals import store
from app.proposals.mend import Mend
from app.proposals.recipe import NothingToProposeError
from app.tasks.lookup import find_task
from app.triage import activity, causes, queues, snoozing
from app.web.api.shapes import PREFIX, Listing, Proposal, Task
from app.web.dependencies import Actor, Db, Paging, TheProject

router = APIRouter(prefix=PREFIX, tags=["Triage"])

Drafts = Annotated[bool, Query(description="Drafts with faults, in place of the queue.")]


class Cause(BaseModel):
    commit: str
    subject: str
    path: str
    tasks: list[str]
    stalled: list[str] = Field(description="Tasks that wait on those.")


class Snooze(BaseModel):
    until: date | None = Field(None, description="A day, in UTC. Without one, until the task changes.")


class Decision(BaseModel):
    at: datetime
    actor: str
    action: str = Field(description="`approved`, `rejected`, `proposed`, `reconsidered`, `snoozed` or `woke`.")
    task: str
    note: str
    commit: str | None
    proposal: Proposal | None


@router.get("/triage")
def triage(
    project: TheProject,
    db: Db,
    window: Paging,
    queue: Literal["approve", "decide", "unreadable", "held", "snoozed"] | None = None,
    drafts: Drafts = False,
) -> Listing[Task]:
    """The queue, in order: flagged tasks, ones that are marked ready and are not, and unreadable files."""
    return Listing.of(queues.queue(db, project, window, drafts=drafts, lane=queue).map(Task.of))


@router.get("/causes")
def list_causes(project: TheProject, db: Db, window: Paging, drafts: Drafts = False) -> Listing[Cause]:
    """Commits that each broke more than one task."""

    def described(cause: causes.CauseCount) -> Cause:
        group = causes.group(db, project, cause.commit.id, drafts=drafts)
        tasks, stalled = [member.task.task_id for member in group.members], [card.id for card in group.stalled]
        return Cause(
            commit=group.commit.id, subject=group.commit.subject, path=group.path, tasks=tasks, stalled=stalled
        )

    return Listing.of(paginate_list(causes.common_causes(db, project, drafts=drafts, most=None), window).map(described))


@router.get("/tasks/{task_id}/fix")
def get_fix(project: TheProject, db: Db, task_id: str) -> Proposal:
    """The proposal made of the task's safe fixes. 404, with the reason, if there is none."""
    task = find_task(db, project, task_id).task
    try:
        return Proposal.of(store.preview(project, Mend(path=task.path)), project.row(db))
    except NothingToProposeError as reason:
        why = f"{task.task_id} has no fault." if task.verdict == "ready" else reason
        raise NotFoundError(f"There is no safe fix to offer. {why}") from None


@router.post("/tasks/{task_id}/snooze", status_code=204)
def snooze(project: TheProject, actor: Actor, task_id: str, body: Snooze | None = None) -> None:
    """Put a task aside."""
    snoozing.snooze(project, project.state.saved.catalog.find(task_id), actor, body.until if body else None)


@router.delete("/tasks/{task_id}/snooze", status_code=204)
def wake(project: TheProject, actor: Actor, task_id: str) -> None:
    """End a snooze."""
    snoozing.wake(project, project.state.saved.catalog.find(task_id), actor)


@router.get("/activity")
def list_activity(project: TheProject, db: Db, window: Paging) -> Listing[Decision]:
    """Every decision, newest first."""
    state = project.row(db)

    def described(decision: activity.Decision) -> Decision:
        entry, proposal = decision
        facts = {name: getattr(entry, name) for name in ("at", "actor", "action", "note", "commit")}
        return Decision(**facts, task=entry.task_id, proposal=Proposal.of(proposal, state) if proposal else None)

    return Listing.of(activity.decisions(db, project, window).map(described))
