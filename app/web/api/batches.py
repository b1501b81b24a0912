from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.project.handle import Project
from app.proposals import batch_operations as operations
from app.web.api.shapes import PREFIX, Body
from app.web.dependencies import WRITES, Operator, TheProject
from app.wire import Proposal

router = APIRouter(prefix=PREFIX, tags=["Proposals"])


class NewBatch(Body):
    proposals: list[str] = Field(min_length=1, max_length=500, description="Their ids, in the order of approval.")


class Batch(BaseModel):
    id: str
    proposals: list[Proposal]
    failures: dict[str, str] = Field(description="By a proposal's id, why it was not approved or undone.")

    @classmethod
    def of(cls, project: Project, batch: operations.Batch) -> "Batch":
        return cls(
            id=batch.id,
            proposals=[Proposal.after_write(project, row) for row in batch.proposals],
            failures=batch.failures,
        )


@router.post("/batches", status_code=201)
def make_batch(caller: Operator, project: TheProject, body: NewBatch) -> Batch:
    """Group proposals, to approve and undo them as one decision."""
    return Batch.of(project, operations.make_batch(caller, project, body.proposals))


@router.post("/batches/{batch_id}/approve", dependencies=WRITES)
def approve_batch(caller: Operator, project: TheProject, batch_id: str) -> Batch:
    """Commit each of its proposals. One refusal stops no other."""
    return Batch.of(project, operations.approve_batch(caller, project, batch_id))


@router.post("/batches/{batch_id}/undo", dependencies=WRITES)
def undo_batch(caller: Operator, project: TheProject, batch_id: str) -> Batch:
    """Undo each of its proposals that is committed. One refusal stops no other."""
    return Batch.of(project, operations.undo_batch(caller, project, batch_id))
