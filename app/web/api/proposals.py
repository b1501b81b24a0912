from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.project.handle import Project
from app.proposals import batch_operations, operations
from app.tasks.editing import propose_text
from app.web.api.shapes import PREFIX, Body, Posting
from app.web.dependencies import SYNCS, WRITES, Db, Operator, Paging, Proposer, Reader, TheProject
from app.wire import Listing, Proposal

router = APIRouter(prefix=PREFIX, tags=["Proposals"])


class NewText(Posting):
    task: str = Field(description="An id, a basename or a path.")
    base_blob: str = Field(description="The `blob` of the task that the text is based on.")
    text: str = Field(min_length=1, description="The whole new file.")


class Reason(Body):
    reason: str = Field("", max_length=2000)


class NewBatch(Body):
    proposals: list[str] = Field(min_length=1, max_length=500, description="Their ids, in the order of approval.")


class Batch(BaseModel):
    id: str
    proposals: list[Proposal]
    failures: dict[str, str] = Field(description="By a proposal's id, why it was not approved or undone.")

    @classmethod
    def of(cls, project: Project, batch: batch_operations.Batch) -> "Batch":
        return cls(
            id=batch.id,
            proposals=[Proposal.after_write(project, row) for row in batch.proposals],
            failures=batch.failures,
        )


@router.post("/proposals", status_code=201, dependencies=SYNCS)
def propose(caller: Proposer, project: TheProject, body: NewText) -> Proposal:
    """Put a task's new text in the queue, to wait for approval. 409 if `base_blob` is not the current one."""
    row = propose_text(
        caller, project, body.task, text=body.text, base_blob=body.base_blob, author=body.author, reason=body.reason
    )
    return Proposal.after_write(project, row)


@router.get("/proposals")
def list_proposals(
    caller: Reader,
    project: TheProject,
    db: Db,
    window: Paging,
    state: Literal["pending", "applying", "submitted", "committed", "rejected", "stale", "undone"] | None = None,
) -> Listing[Proposal]:
    """Proposals that were posted or previewed, newest first."""
    project_row = project.row(db)
    page = operations.list_proposals(caller, db, project, state, window)
    return Listing.of(page.map(lambda row: Proposal.of(row, project_row)))


@router.get("/proposals/{proposal_id}")
def get_proposal(caller: Reader, project: TheProject, proposal_id: str) -> Proposal:
    """One proposal."""
    return Proposal.after_write(project, operations.get_proposal(caller, project, proposal_id))


@router.post("/proposals/{proposal_id}/approve", dependencies=WRITES)
def approve(caller: Operator, project: TheProject, proposal_id: str) -> Proposal:
    """Commit it, and return when the index shows the commit. 409 if it is stale or the repository refuses.

    Approving again returns the same commit. 504 if a remote gave no answer: the proposal stays `applying` until
    taskmend has seen how it ended. With `delivery = "pull-request"` it is `submitted` until the merge.
    """
    return Proposal.after_write(project, operations.approve(caller, project, proposal_id))


@router.post("/proposals/{proposal_id}/reject")
def reject(caller: Operator, project: TheProject, proposal_id: str, body: Reason | None = None) -> Proposal:
    """Turn it down. Its fixes are not offered again until they change."""
    return Proposal.after_write(project, operations.reject(caller, project, proposal_id, body.reason if body else ""))


@router.post("/proposals/{proposal_id}/withdraw", dependencies=WRITES)
def withdraw(caller: Operator, project: TheProject, proposal_id: str) -> Proposal:
    """Take a submitted proposal out of its pull request. It is pending again. 409 if it has been merged."""
    return Proposal.after_write(project, operations.withdraw(caller, project, proposal_id))


@router.post("/proposals/{proposal_id}/undo", dependencies=WRITES)
def undo(caller: Operator, project: TheProject, proposal_id: str) -> Proposal:
    """Restore the old bytes in a new commit, `undo_commit`. 409 if a file has changed since.

    By pull request, the proposal is `undone` once that commit is merged. A submitted proposal is withdrawn.
    """
    return Proposal.after_write(project, operations.undo(caller, project, proposal_id))


@router.post("/proposals/{proposal_id}/reconsider")
def reconsider(caller: Operator, project: TheProject, proposal_id: str) -> Proposal:
    """Offer the fixes of a rejected or undone proposal again."""
    return Proposal.after_write(project, operations.reconsider(caller, project, proposal_id))


@router.post("/batches", status_code=201)
def make_batch(caller: Operator, project: TheProject, body: NewBatch) -> Batch:
    """Group proposals, to approve and undo them as one decision."""
    return Batch.of(project, batch_operations.make_batch(caller, project, body.proposals))


@router.post("/batches/{batch_id}/approve", dependencies=WRITES)
def approve_batch(caller: Operator, project: TheProject, batch_id: str) -> Batch:
    """Commit each of its proposals. One refusal stops no other."""
    return Batch.of(project, batch_operations.approve_batch(caller, project, batch_id))


@router.post("/batches/{batch_id}/undo", dependencies=WRITES)
def undo_batch(caller: Operator, project: TheProject, batch_id: str) -> Batch:
    """Undo each of its proposals that is committed. One refusal stops no other."""
    return Batch.of(project, batch_operations.undo_batch(caller, project, batch_id))
