"""Who is working on what, and what is held."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.agents import operations
from app.agents.holds import NotHeldError
from app.agents.overview import get_overview
from app.db.paging import Window
from app.web.dependencies import SYNCS, Db, Operator, Reader, TheProject
from app.web.rendering import PREFIX, render, see_other

router = APIRouter(prefix=PREFIX)


@router.get("/agents")
def agents(
    caller: Reader, request: Request, project: TheProject, db: Db, claims: str = "", held: str = "", review: str = ""
) -> Response:
    """Each list has a cursor of its own."""
    overview = get_overview(caller, db, project, *(Window(cursor=cursor) for cursor in (claims, held, review)))
    return render(request, db, project, "agents.html", "claims", overview=overview)


@router.post("/agents/{name}/lift", dependencies=SYNCS)
def lift(caller: Operator, project: TheProject, name: str, next: Annotated[str, Form()]) -> Response:
    with suppress(NotHeldError):  # A second click, or another person, was first.
        operations.lift_holds(caller, project, [name])
    return see_other(next)


@router.post("/claims/{claim_id}/release", dependencies=SYNCS)
def release(caller: Operator, project: TheProject, claim_id: str, next: Annotated[str, Form()]) -> Response:
    operations.release_claim(caller, project, claim_id)
    return see_other(next)
