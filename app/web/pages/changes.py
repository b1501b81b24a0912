"""Changing the tasks that were selected in the list or moved on the board, and tidying up."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from app.proposals.operations import offer
from app.tasks.board import status_for
from app.tasks.change_form import preview_changes
from app.tasks.cleanup import MOST_DAYS, cleanup_for
from app.tasks.forms import suggestions_for, tags_in
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render, url

router = APIRouter(prefix=PREFIX)


@router.get("/changes")
def change_several(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    names: Annotated[list[str], Query(alias="task", default_factory=list)],
    column: str = "",
    view: Literal["tasks", "board"] = "tasks",
    filters: str = "",
) -> Response:
    """Preview one change to several tasks. `column` is where a card was dropped; `view` and `filters` lead back."""
    keys = ("status", "impact", "milestone", "add_tags", "remove_tags", "note")
    fields = {key: request.query_params.get(key, "") for key in keys}
    fields["status"] = status_for(project.format, column) if column else fields["status"]
    wanted = {key: tags_in(text) if key.endswith("_tags") else text for key, text in fields.items() if text.strip()}
    wanted |= {"milestone": ", ".join(tags_in(fields["milestone"]))} if "milestone" in wanted else {}
    offered = preview_changes(caller, project, names, wanted) if wanted.keys() - {"note"} else None
    return render(
        request,
        db,
        project,
        "tasks/changes.html",
        names=names,
        fields=fields,
        offer=offered,
        suggestions=suggestions_for(db, project),
        carried={"view": view, "filters": filters},
        way_back=f"{url(project, view)}?{filters}".removesuffix("?"),
    )


@router.get("/cleanup")
def tidy_up(
    caller: Reader, request: Request, project: TheProject, db: Db, days: Annotated[int, Query(ge=0, le=MOST_DAYS)] = 30
) -> Response:
    offered = offer(caller, project, [cleanup_for(db, project, days)])
    return render(request, db, project, "tasks/cleanup.html", days=days, offer=offered)
