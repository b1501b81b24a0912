"""Proposing, approving, rejecting and undoing from a page, and the record of it all."""

import re
from pathlib import PurePosixPath
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Form, Query, Request
from starlette.responses import Response

from app.db.index_rows import ProjectRef
from app.db.paging import Window
from app.errors import NotKnownYetError, RefusedError
from app.proposals import operations
from app.proposals.batch_operations import approve_each, approved_together
from app.proposals.operations import Offer
from app.triage import operations as triage
from app.web.dependencies import WRITES, Db, FormText, Operator, Proposer, Reader, TheProject
from app.web.rendering import PREFIX, render, see_other, url

router = APIRouter(prefix=PREFIX)
_DELETED = re.compile(r"^--- (.+)\n\+\+\+ /dev/null$", re.MULTILINE)


@router.post("/approve", dependencies=WRITES)
def approve(
    caller: Operator, project: TheProject, ids: Annotated[list[str], Form(alias="id")], next: FormText, back: FormText
) -> Response:
    """Approve proposals. A refusal is kept on its proposal, for the next page to show."""
    failures = approve_each(caller, project, ids)
    failure = failures.get(ids[0])
    if len(ids) > 1 or isinstance(failure, NotKnownYetError):
        return see_other(url(project, "review", id=ids, next=next))
    if failure and not isinstance(failure, RefusedError):
        raise failure
    return see_other(back, refused=ids[0]) if failure else see_other(next, done=ids[0])


@router.post("/propose")
def propose(
    caller: Proposer,
    project: TheProject,
    ids: Annotated[list[str], Form(alias="id")],
    next: FormText,
    back: FormText,
    reason: Annotated[str, Form(max_length=2000)] = "",
) -> Response:
    """Put previews in the queue, for someone who may not approve them."""
    rows = [operations.post_previewed(caller, project, proposal_id, reason) for proposal_id in ids]
    if len(rows) > 1:
        return see_other(url(project, "review", id=ids, next=next))
    return see_other(next, done=ids[0]) if rows[0].is_posted else see_other(back, refused=ids[0])


@router.post("/proposals/{proposal_id}/reject")
def reject(caller: Operator, project: TheProject, proposal_id: str, next: FormText, reason: FormText = "") -> Response:
    operations.reject(caller, project, proposal_id, reason)
    return see_other(next, done=proposal_id)


@router.post("/proposals/{proposal_id}/withdraw", dependencies=WRITES)
def withdraw(caller: Operator, project: TheProject, proposal_id: str, next: FormText) -> Response:
    operations.withdraw(caller, project, proposal_id)
    return see_other(next)


@router.get("/submitted")
def submitted(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    waiting = Offer(operations.list_submitted(caller, db, project))
    return render(request, db, project, "submitted.html", "proposals?state=submitted", waiting=waiting)


@router.post("/proposals/{proposal_id}/reconsider")
def reconsider(caller: Operator, project: TheProject, proposal_id: str, next: FormText) -> Response:
    operations.reconsider(caller, project, proposal_id)
    return see_other(next)


@router.get("/review")
def review(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    ids: Annotated[list[str] | None, Query(alias="id")] = None,
    tasks: Annotated[list[str] | None, Query(alias="task")] = None,
    drafts: bool = False,
    next: str = "",
) -> Response:
    """Review several changes. With none named, it redirects to name all that are ready, so a reload shows the same."""
    if not ids and not tasks and (ready := triage.list_ready_to_approve(caller, db, project, drafts=drafts)):
        return see_other(url(project, "review", task=ready))
    offered = triage.review(caller, db, project, ids or (), tasks or ())
    way_back = _way_back(project, next, offered)
    return render(request, db, project, "review.html", "proposals", offer=offered, next_url=way_back)


@router.get("/undo")
def undo(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    proposal_id: Annotated[str, Query(alias="id")] = "",
    together: bool = False,
    next: str = "",
) -> Response:
    """Preview an undo, by default of the last approval. `next` is the page from which the operator came."""
    offered = triage.offer_undo(caller, db, project, proposal_id, together=together)
    return render(request, db, project, "undo.html", offer=offered, next_url=_way_back(project, next, offered))


def _way_back(project: ProjectRef, asked: str, offered: Offer) -> str:
    """The page to return to. It is always one of this project's, and never that of a file which the offer deletes."""
    deleted = [PurePosixPath(path).stem for each in offered.proposals for path in _DELETED.findall(each.diff)]
    if any(name in unquote(asked) for name in deleted):
        return url(project, "tasks" if asked.startswith(url(project, "tasks")) else "backlog")
    is_ours = asked.startswith(f"{url(project)}/") and not asked.startswith(url(project, "undo"))
    return asked if is_ours else url(project, "triage")


@router.get("/activity")
def list_activity(
    caller: Reader, request: Request, project: TheProject, db: Db, cursor: str | None = None, events: bool = False
) -> Response:
    page = triage.list_activity(caller, db, project, Window(30, cursor), with_events=events)
    batches = approved_together(caller, db, project, [each.proposal.id for each in page.items if each.proposal])
    return render(request, db, project, "activity.html", "activity", page=page, events=events, batches=batches)
