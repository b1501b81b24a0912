"""Loose ends from post-mortems."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window, paginate_list
from app.model.loose_ends import DEFERRED
from app.proposals.operations import offer
from app.tasks import followups
from app.tasks.followups import FollowUpKind, default_title, resolution_recipe
from app.web.dependencies import Db, Reader, TheProject
from app.web.linked_text import line_html
from app.web.markdown_view import plain_line
from app.web.rendering import PREFIX, following, render, url

router = APIRouter(prefix=PREFIX)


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
    after = following([each.id for each in page.items], chosen.id) if chosen else None
    return render(
        request,
        db,
        project,
        "followups.html",
        f"followups?kind={kind}",
        page=page,
        view=view,
        others=len(everything) - len(ours),
        plain_line=partial(plain_line, links=project.format.links),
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
