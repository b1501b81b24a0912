"""Backlog triage, and capturing an item."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from app.backlog import items, planning
from app.backlog.recipes import Decision
from app.db.paging import Window
from app.model.entity import UNTRIAGED
from app.tasks.changes import tags_in
from app.tasks.profile import backlinks
from app.tasks.search import similar_to
from app.web.access import PROPOSERS
from app.web.dependencies import Db, TheProject
from app.web.markdown_view import plain_line
from app.web.pages.common import PREFIX, following, linked, offer, rendered
from app.web.rendering import render, url

router = APIRouter(prefix=PREFIX)

Field = Annotated[str, Form()]


@router.get("/backlog")
@router.get("/backlog/{name}")
def backlog(
    request: Request,
    project: TheProject,
    db: Db,
    name: str = "",
    decision: Decision = "promote",
    target: str = "",
    everything: bool = False,
    cursor: str | None = None,
) -> Response:
    view = {"everything": everything, "cursor": cursor}
    page = items.items(db, project, "" if everything else UNTRIAGED, Window(cursor=cursor))
    row = items.find_item(db, project, name) if name else next(iter(page.items), None)
    context: dict[str, Any] = {"source": url(project, "backlog", **view), "plain_line": plain_line}
    if row:
        is_open = row.status == UNTRIAGED and not row.problem
        after = following([each.basename for each in page.items], row.basename)
        context |= {
            "source": url(project, "backlog", row.basename, **view),
            "body": rendered(project, project.state.saved.backlog_item(row.path)),
            "title": linked(project, row.title),
            "result": linked(project, row.result),
            "similar": similar_to(db, project, row.path, row.title, most=4) if is_open else [],
            "backlinks": backlinks(db, project, row.path, row.item_id, row.basename),
            "offer": offer(project, [planning.settling(db, project, row, decision, target)]) if is_open else None,
            "next_url": url(project, "backlog", *filter(None, [after]), **view),
        }
    chosen = {"item": row, "decision": decision, "target": target, "is_chosen": bool(name)}
    return render(request, db, project, "backlog/desk.html", "backlog", page=page, view=view, **chosen, **context)


@router.get("/capture")
def capture_form(request: Request, project: TheProject, db: Db) -> Response:
    return render(request, db, project, "backlog/capture.html", title="", text="", tags="", offer=None, similar=[])


@router.post("/capture", openapi_extra=PROPOSERS)
def preview_capture(
    request: Request, project: TheProject, db: Db, title: Field = "", text: Field = "", tags: Field = ""
) -> Response:
    offered = offer(project, [planning.capturing(db, project, title, text, tags_in(tags))])
    typed = {"title": title, "text": text, "tags": tags}
    return render(
        request, db, project, "backlog/capture.html", **typed, offer=offered, similar=similar_to(db, project, "", title)
    )
