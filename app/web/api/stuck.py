from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.db.paging import paginate_list
from app.errors import RefusedError
from app.stuck.board import board_of
from app.stuck.reasons import Situation
from app.stuck.remedies import advice_for, recipe_for, release_of, remedies_for, warning_for
from app.web.access import PROPOSERS
from app.web.api.proposals import Posting, posted
from app.web.api.shapes import PREFIX, Listing, Proposal
from app.web.dependencies import Paging, TheProject

router = APIRouter(prefix=PREFIX, tags=["Stuck tasks"])


class Stuck(BaseModel):
    id: str
    reason: str = Field(
        description="`merged-not-closed`, `blocked`, `no-pr`, `review-stale`, `stale-claim` or `abandoned`."
    )
    evidence: list[str]
    cause: str | None = Field(description="What a run or a lease gave as the reason.")
    path: str
    title: str
    status: str
    remedies: list[str] = Field(description="Best first.")
    warnings: dict[str, str] = Field(description="By remedy, what it puts at risk. One with no risk is left out.")
    advice: str | None = Field(description="What to do where no remedy can, as while a run holds the lease.")


class LeftOverLease(BaseModel):
    id: str
    ref: str
    phase: str
    expires_at: datetime | None


class StuckListing(Listing[Stuck]):
    housekeeping: list[LeftOverLease] = Field(description="Leases on tasks that are closed or gone.")
    unknown: list[str] = Field(description="What could not be known, and how to find out.")


class Recovery(Posting):
    remedy: Literal["push", "open-pr", "close", "return", "release"]


class Release(Posting):
    ref: str


@router.get("/stuck")
def list_stuck(project: TheProject, window: Paging) -> StuckListing:
    """Tasks that are under way and going nowhere, each with its one reason."""

    def described(stuck: Situation) -> Stuck:
        remedies = remedies_for(stuck)
        warnings = {remedy: warning for remedy in remedies if (warning := warning_for(stuck, remedy))}
        return Stuck(**stuck.as_json(), remedies=remedies, warnings=warnings, advice=advice_for(stuck) or None)

    survey = board_of(project).survey()
    page = paginate_list(survey.stuck, window).map(described)
    leases = [
        LeftOverLease(id=each.task, ref=each.ref, phase=each.phase, expires_at=each.expires_at)
        for each, _ in survey.left_over
    ]
    return StuckListing(items=page.items, total=page.total, next=page.next, housekeeping=leases, unknown=survey.unknown)


@router.post("/stuck/{task_id}/recoveries", status_code=201, openapi_extra=PROPOSERS)
def recover(request: Request, project: TheProject, task_id: str, body: Recovery) -> Proposal:
    """Propose one of a stuck task's `remedies`."""
    path = project.state.saved.catalog.find(task_id).path
    stuck = next((each for each in board_of(project).survey().stuck if each.facts.card.path == path), None)
    if stuck is None or body.remedy not in remedies_for(stuck):
        raise RefusedError(f"`{body.remedy}` is not a remedy for {task_id} as it stands.")
    return posted(request, project, recipe_for(stuck, body.remedy, project.state), body)


@router.post("/leases/releases", status_code=201, openapi_extra=PROPOSERS)
def release(request: Request, project: TheProject, body: Release) -> Proposal:
    """Propose archiving and releasing a lease that has no run behind it, unless its task is moving."""
    return posted(request, project, release_of(body.ref, board_of(project).survey()), body)
