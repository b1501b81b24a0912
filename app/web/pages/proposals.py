"""Approving, rejecting and undoing from a page, and the record of it all."""

import re
from pathlib import PurePosixPath
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Form, Query, Request
from starlette.responses import Response

from app.db.paging import Window
from app.errors import NotFoundError, NotKnownYetError, RefusedError
from app.index.project import Project
from app.proposals import approval, batch, rejection, store
from app.proposals.mend import Mend
from app.triage import activity, queues
from app.web.dependencies import Actor, Db, TheApprover, TheProject
from app.web.pages.common import PREFIX, Offer, offer
from app.web.rendering import render, see_other, url

router = APIRouter(prefix=PREFIX)

Field = Annotated[str, Form()]
_MOST_AT_ONCE = 200
_DELETED = re.compile(r"^--- (.+)\n\+\+\+ /dev/null$", re.MULTILINE)


@router.post("/approve")
def approve(
    project: TheProject, approver: TheApprover, ids: Annotated[list[str], Form(alias="id")], next: Field, back: Field
) -> Response:
    """A refusal is kept on its proposal, for the next page to show."""
    failures = batch.approve_each(project, dict.fromkeys(ids), approver)
    failure = failures.get(ids[0])
    if len(ids) > 1 or isinstance(failure, NotKnownYetError):
        return see_other(url(project, "review", id=ids))
    if failure and not isinstance(failure, RefusedError):
        raise failure
    return see_other(back, refused=ids[0]) if failure else see_other(next, done=ids[0])


@router.post("/proposals/{proposal_id}/reject")
def reject(project: TheProject, actor: Actor, proposal_id: str, next: Field, reason: Field = "") -> Response:
    rejection.reject(project, proposal_id, actor, reason)
    return see_other(next, done=proposal_id)


@router.post("/proposals/{proposal_id}/reconsider")
def reconsider(project: TheProject, actor: Actor, proposal_id: str, next: Field) -> Response:
    rejection.reconsider(project, proposal_id, actor)
    return see_other(next)


@router.get("/review")
def review(
    request: Request,
    project: TheProject,
    db: Db,
    ids: Annotated[list[str] | None, Query(alias="id")] = None,
    tasks: Annotated[list[str] | None, Query(alias="task")] = None,
    drafts: bool = False,
) -> Response:
    """The named proposals and tasks' safe fixes; with none named, all that are ready to approve."""
    if ids or tasks:
        paths = [project.state.saved.catalog.find(name).path for name in (tasks or [])[:_MOST_AT_ONCE]]
    else:
        paths = [
            each.task.path
            for each in queues.queue(db, project, Window(_MOST_AT_ONCE), drafts=drafts, lane="approve").items
        ]
    offered = offer(project, (Mend(path=path) for path in paths))
    offered.proposals[:0] = [store.find(db, project, each) for each in dict.fromkeys(ids or [])]
    return render(request, db, project, "review.html", "proposals", offer=offered)


@router.get("/undo")
def undo(
    request: Request, project: TheProject, db: Db, proposal_id: Annotated[str, Query(alias="id")] = "", next: str = ""
) -> Response:
    """By default, the last approval. `next` is the page from which the operator came."""
    try:
        target = proposal_id or activity.last_undoable(db, project)
        if target is None:
            raise NotFoundError("Nothing that was approved here is left to undo.")
        offered = Offer([approval.preview_undo(project, target)])
    except (RefusedError, NotFoundError) as obstacle:
        offered = Offer(obstacles=[str(obstacle)])
    return render(request, db, project, "undo.html", offer=offered, next_url=_way_back(project, next, offered))


def _way_back(project: Project, asked: str, offered: Offer) -> str:
    """Only ever a page of this project, and never that of a file which the undo deletes."""
    deleted = [PurePosixPath(path).stem for each in offered.proposals for path in _DELETED.findall(each.diff)]
    if any(name in unquote(asked) for name in deleted):
        return url(project, "backlog")
    is_ours = asked.startswith(f"{url(project)}/") and not asked.startswith(url(project, "undo"))
    return asked if is_ours else url(project, "triage")


@router.get("/activity")
def list_activity(request: Request, project: TheProject, db: Db, cursor: str | None = None) -> Response:
    return render(
        request, db, project, "activity.html", "activity", page=activity.decisions(db, project, Window(30, cursor))
    )
