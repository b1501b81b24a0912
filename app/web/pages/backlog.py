"""Backlog triage and capturing an item, follow-ups from post-mortems, and insights."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.access.callers import Caller, Role
from app.db.paging import Window, paginate_list
from app.formats.backlog_edits import DecisionName
from app.model.entity import UNTRIAGED
from app.model.loose_ends import DEFERRED
from app.project.handle import Project
from app.proposals.operations import get_proposal, offer
from app.proposals.recipe import Recipe
from app.tasks import followups
from app.tasks.backlog import Capture, capture_recipe, get_item, list_items, settle_recipe
from app.tasks.board import stage_labels
from app.tasks.followups import FollowUpKind, default_title, resolution_recipe
from app.tasks.forms import tags_in, tags_text
from app.tasks.insights import get_insights
from app.tasks.search import similar_to
from app.web import charts
from app.web.dependencies import Db, FormText, Proposer, Reader, TheProject
from app.web.markdown_view import body_html, line_html
from app.web.rendering import PREFIX, next_to_open, render, url

router = APIRouter(prefix=PREFIX)


@router.get("/backlog")
@router.get("/backlog/{name}")
def backlog(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    name: str = "",
    decision: DecisionName = "promote",
    target: str = "",
    everything: bool = False,
    cursor: str | None = None,
) -> Response:
    view = {"everything": everything, "cursor": cursor}
    page = list_items(caller, db, project, "" if everything else UNTRIAGED, Window(cursor=cursor))
    context: dict[str, Any] = {"source": url(project, "backlog", **view), "item": None}
    if shown := name or next((each.basename for each in page.items), ""):
        details = get_item(caller, db, project, shown)
        row = details.row
        is_open = row.status == UNTRIAGED and not row.problem
        after = next_to_open([each.basename for each in page.items], row.basename)
        context |= {
            "source": url(project, "backlog", row.basename, **view),
            "item": row,
            "details": details,
            "body": body_html(project, details.text),
            "title": line_html(project, row.title),
            "result": line_html(project, row.result),
            "offer": offer(caller, project, [settle_recipe(db, project, shown, decision, target)]) if is_open else None,
            "next_url": url(project, "backlog", *filter(None, [after]), **view),
        }
    context |= {"decision": decision, "target": target, "page": page, "view": view, "is_chosen": bool(name)}
    return render(request, db, project, "backlog/desk.html", "backlog", **context)


@router.get("/capture")
def capture_form(caller: Reader, request: Request, project: TheProject, db: Db, draft: str = "") -> Response:
    """The form for a new item. `draft` is a capture that was refused, whose words are previewed afresh."""
    recipe = Recipe.load(get_proposal(caller, project, draft).recipe) if draft else None
    if isinstance(recipe, Capture) and caller.may(Role.PROPOSE):
        return _capture_page(caller, request, project, db, recipe.title, recipe.text, tags_text(recipe.tags))
    return render(request, db, project, "backlog/capture.html", title="", text="", tags="", offer=None, similar=[])


@router.post("/capture")
def preview_capture(
    caller: Proposer,
    request: Request,
    project: TheProject,
    db: Db,
    title: FormText = "",
    text: FormText = "",
    tags: FormText = "",
) -> Response:
    return _capture_page(caller, request, project, db, title, text, tags)


def _capture_page(
    caller: Caller, request: Request, project: Project, db: Session, title: str, text: str, tags: str
) -> Response:
    """Preview a new item, with those most like it, as the idea may have been captured before."""
    offered = offer(caller, project, [capture_recipe(db, project, title, text, tags_in(tags))])
    shown = {
        "title": title,
        "text": text,
        "tags": tags,
        "similar": similar_to(db, project, title, text),
    }
    return render(request, db, project, "backlog/capture.html", offer=offered, **shown)


@router.get("/followups")
@router.get("/followups/{key}")
def list_follow_ups(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    key: str = "",
    kind: FollowUpKind = "deferred-user",
    action: Literal["verify", "capture", ""] = "",
    words: str = "",
    cursor: str | None = None,
) -> Response:
    everything = followups.list_follow_ups(caller, db, project, None)
    ours = [each for each in everything if each.kind == kind]
    page = paginate_list(ours, Window(cursor=cursor))
    chosen = next((each for each in (everything if key else page.items) if not key or each.id == key), None)
    action = action or ("verify" if chosen and chosen.kind == DEFERRED else "capture")
    view = {"kind": kind, "cursor": cursor}
    after = next_to_open([each.id for each in page.items], chosen.id) if chosen else None
    return render(
        request,
        db,
        project,
        "followups.html",
        f"followups?kind={kind}",
        page=page,
        view=view,
        others=len(everything) - len(ours),
        chosen=chosen,
        bullet=line_html(project, chosen.text) if chosen else "",
        action=action,
        words=words,
        suggested_title=default_title(project, chosen) if chosen else "",
        offer=offer(caller, project, [resolution_recipe(db, project, chosen, action, words)]) if chosen else None,
        source=url(project, "followups", *([chosen.id] if chosen else []), **view),
        next_url=url(project, "followups", *filter(None, [after]), **view),
        is_chosen=bool(key),
    )


@router.get("/insights")
def insights(caller: Reader, request: Request, project: TheProject, db: Db, days: int = 0) -> Response:
    context = {"figures": get_insights(caller, db, project, days), "stages": stage_labels(project.format)}
    return render(request, db, project, "insights.html", "insights", **context, charts=charts, days=days)
