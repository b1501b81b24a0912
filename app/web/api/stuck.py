from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.db.paging import paginate_list
from app.triage.stuck import operations
from app.triage.stuck.evidence import evidence_of
from app.triage.stuck.reasons import REASONS, Diagnosis
from app.triage.stuck.remedies import Remedy, advice_for, remedy_choices
from app.web.api.shapes import PREFIX, Posting
from app.web.dependencies import Paging, Proposer, Reader, TheProject
from app.wire import Listing, Proposal

router = APIRouter(prefix=PREFIX, tags=["Stuck tasks"])


class Stuck(BaseModel):
    id: str
    reason: str = Field(description="One of " + ", ".join(f"`{reason}`" for reason in REASONS) + ".")
    evidence: list[str]
    cause: str | None = Field(description="What a run or a lease gave as the reason.")
    path: str
    title: str
    status: str
    remedies: list[str] = Field(description="Best first.")
    warnings: dict[str, str] = Field(description="By remedy, what it puts at risk. One with no risk is left out.")
    advice: str | None = Field(description="What to do where no remedy can, as while a run holds the lease.")

    @classmethod
    def of(cls, stuck: Diagnosis) -> "Stuck":
        card, remedies = stuck.facts.card, remedy_choices(stuck)
        return cls(
            id=card.id,
            reason=stuck.reason or "",
            evidence=evidence_of(stuck),
            cause=stuck.cause,
            path=card.path,
            title=stuck.facts.title,
            status=card.status,
            remedies=[remedy.name for remedy in remedies],
            warnings={remedy.name: remedy.warning for remedy in remedies if remedy.warning},
            advice=advice_for(stuck) or None,
        )


class LeftOverLease(BaseModel):
    id: str
    ref: str
    phase: str
    expires_at: datetime | None


class StuckListing(Listing[Stuck]):
    housekeeping: list[LeftOverLease] = Field(description="Leases on tasks that are closed or gone.")
    unknown: list[str] = Field(description="What could not be known, and how to find out.")


class Recovery(Posting):
    remedy: Remedy


class Release(Posting):
    ref: str


@router.get("/stuck")
def list_stuck(caller: Reader, project: TheProject, window: Paging) -> StuckListing:
    """Tasks that are under way and going nowhere, each with its one reason."""
    found = operations.get_survey(caller, project)
    page = paginate_list(found.stuck, window).map(Stuck.of)
    leases = [
        LeftOverLease(id=each.task, ref=each.ref, phase=each.phase, expires_at=each.expires_at)
        for each, _ in found.left_over
    ]
    return StuckListing(items=page.items, total=page.total, next=page.next, housekeeping=leases, unknown=found.unknown)


@router.post("/stuck/{task_id}/recoveries", status_code=201)
def recover(caller: Proposer, project: TheProject, task_id: str, body: Recovery) -> Proposal:
    """Propose one of a stuck task's `remedies`."""
    row = operations.propose_recovery(caller, project, task_id, body.remedy, author=body.author, reason=body.reason)
    return Proposal.after_write(project, row)


@router.post("/leases/releases", status_code=201)
def release(caller: Proposer, project: TheProject, body: Release) -> Proposal:
    """Propose archiving and releasing a lease that has no run behind it, unless its task is moving."""
    row = operations.propose_release(caller, project, body.ref, author=body.author, reason=body.reason)
    return Proposal.after_write(project, row)
