from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from app.eligibility.blockers import DISMISSIBLE
from app.proposals.operations import post
from app.tasks.queues import Lane
from app.tasks.safe_fixes import preview_safe_fixes
from app.triage import causes, dismissals, operations, snoozing
from app.triage.renumbering import renumber_recipe
from app.web.api.shapes import PREFIX, Body, Posting
from app.web.dependencies import SYNCS, Db, Operator, Paging, Proposer, Reader, TheProject
from app.wire import Listing, Proposal, Task

router = APIRouter(prefix=PREFIX, tags=["Triage"])

Drafts = Annotated[bool, Query(description="Drafts with faults, in place of the queue.")]


class Cause(BaseModel):
    commit: str
    subject: str
    path: str
    tasks: list[str]
    stalled: list[str] = Field(description="Tasks that wait on those.")


class Snooze(Body):
    until: date | None = Field(None, description="A day, in UTC. Without one, until the task changes.")


class Dismissal(Body):
    cause: str | None = Field(None, description=f"One of {', '.join(DISMISSIBLE)}. Without one, all of them.")


class Decision(BaseModel):
    at: datetime
    actor: str
    action: str = Field(description="Such as `approved`, `submitted`, `withdrew`, `rejected`, `proposed` or `snoozed`.")
    task: str
    note: str
    commit: str | None
    proposal: Proposal | None


@router.get("/triage")
def triage(
    caller: Reader,
    project: TheProject,
    db: Db,
    window: Paging,
    queue: Lane | None = None,
    drafts: Drafts = False,
) -> Listing[Task]:
    """The queue, in order: flagged tasks, ones that are marked ready and are not, and unreadable files."""
    return Listing.of(operations.list_queue(caller, db, project, window, drafts=drafts, lane=queue).map(Task.of))


@router.get("/causes")
def list_causes(caller: Reader, project: TheProject, db: Db, window: Paging, drafts: Drafts = False) -> Listing[Cause]:
    """Commits that each broke more than one task."""

    def described(group: causes.Group) -> Cause:
        tasks, stalled = [member.task.task_id for member in group.members], [card.id for card in group.stalled]
        return Cause(
            commit=group.commit.id, subject=group.commit.subject, path=group.path, tasks=tasks, stalled=stalled
        )

    return Listing.of(causes.list_causes(caller, db, project, window, drafts=drafts).map(described))


@router.get("/tasks/{task_id}/fix")
def get_fix(caller: Reader, project: TheProject, db: Db, task_id: str) -> Proposal:
    """The proposal made of the task's safe fixes. 404, with the reason, if there is none."""
    return Proposal.of(preview_safe_fixes(caller, db, project, task_id), project.row(db))


@router.post("/tasks/{task_id}/snooze", status_code=204)
def snooze(caller: Operator, project: TheProject, task_id: str, body: Snooze | None = None) -> None:
    """Put a task aside."""
    snoozing.snooze(caller, project, task_id, body.until if body else None)


@router.delete("/tasks/{task_id}/snooze", status_code=204)
def wake(caller: Operator, project: TheProject, task_id: str) -> None:
    """End a snooze."""
    snoozing.wake(caller, project, task_id)


@router.post("/tasks/{task_id}/dismissals", status_code=204, dependencies=SYNCS)
def dismiss(caller: Operator, project: TheProject, task_id: str, body: Dismissal | None = None) -> None:
    """Overrule the commit, branch or finished subtasks that withhold a task, until more come. 404 if none do."""
    dismissals.dismiss_evidence(caller, project, task_id, body.cause if body else None)


@router.delete("/tasks/{task_id}/dismissals", status_code=204, dependencies=SYNCS)
def restore(caller: Operator, project: TheProject, task_id: str) -> None:
    """Let the evidence that was overruled count again."""
    dismissals.restore_evidence(caller, project, task_id)


@router.get("/activity")
def list_activity(caller: Reader, project: TheProject, db: Db, window: Paging) -> Listing[Decision]:
    """Every decision, newest first."""
    state = project.row(db)

    def described(logged: operations.ActivityEntry) -> Decision:
        entry, proposal = logged
        facts = {name: getattr(entry, name) for name in ("at", "actor", "action", "note", "commit")}
        return Decision(**facts, task=entry.task_id, proposal=Proposal.of(proposal, state) if proposal else None)

    return Listing.of(operations.list_activity(caller, db, project, window).map(described))


@router.post("/tasks/{task_id}/renumbering", status_code=201)
def renumber(caller: Proposer, project: TheProject, task_id: str, body: Posting) -> Proposal:
    """Propose to mend a shared id: a leftover copy goes, or one task gets a free id. 404 in a format without this."""
    row = post(caller, project, renumber_recipe(project, task_id), body.author, body.reason)
    return Proposal.after_write(project, row)
