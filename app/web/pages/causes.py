"""The tasks that one commit broke, settled together."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.triage import desk_operations as operations
from app.triage.decisions import CauseAnswers, Closing
from app.web.dependencies import Db, Reader, TheProject
from app.web.pages.common import PREFIX
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)


@router.get("/causes/{commit_id}")
def cause(
    caller: Reader, request: Request, project: TheProject, db: Db, commit_id: str, drafts: bool = False
) -> Response:
    form = request.query_params
    answers = CauseAnswers(
        mode=form.get("mode", ""),
        paths=form.getlist("task") if "chosen" in form else None,
        old_prefix=form.get("from"),
        new_prefix=form.get("to", ""),
        closing=Closing(form.get("status"), form.get("note", "")),
    )
    decision = operations.preview_cause(caller, db, project, commit_id, answers, drafts=drafts)
    return render(request, db, project, "triage/cause.html", "causes", **vars(decision), drafts=drafts, form=form)
