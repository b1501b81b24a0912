"""Stuck tasks and their recoveries."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window, paginate_list
from app.stuck.board import board_of
from app.stuck.reasons import REASONS
from app.stuck.recoveries import ReleaseLease
from app.stuck.remedies import LABELS, advice_for, forge_link, preselected, recipe_for, remedies_for, warning_for
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX, offer
from app.web.rendering import render, url

router = APIRouter(prefix=PREFIX)
_MOST_LEASES = 50


@router.get("/stuck")
@router.get("/stuck/{name}")
def stuck(
    request: Request, project: TheProject, db: Db, name: str = "", remedy: str = "", cursor: str | None = None
) -> Response:
    state, survey = project.state, board_of(project).survey()
    page = paginate_list(survey.stuck, Window(cursor=cursor))
    card = state.saved.catalog.find(name) if name else None
    chosen = next(
        (each for each in (survey.stuck if card else page.items) if not card or each.facts.card.path == card.path), None
    )
    remedies = remedies_for(chosen) if chosen else []
    remedy = remedy if remedy in remedies else preselected(chosen) if chosen else ""
    under_way = chosen or (survey.about(card.path) if card else None)
    return render(
        request,
        db,
        project,
        "stuck/desk.html",
        "stuck",
        survey=survey,
        page=page,
        cursor=cursor,
        reasons=REASONS,
        card=card,
        stuck=chosen,
        remedies={each: LABELS[each] for each in remedies},
        remedy=remedy,
        offer=offer(project, [recipe_for(chosen, remedy, state)]) if chosen and remedy else None,
        warnings={each: warning_for(chosen, each) for each in remedies} if chosen else {},
        advice=advice_for(under_way) if under_way else "",
        link=forge_link(under_way, state) if under_way else None,
        source=url(project, "stuck", *([chosen.facts.card.basename] if chosen else []), remedy=remedy, cursor=cursor),
        is_chosen=bool(name),
    )


@router.get("/leases")
def housekeeping(request: Request, project: TheProject, db: Db) -> Response:
    left_over, refs = board_of(project).survey(may_ask_forge=False).left_over, request.query_params.getlist("ref")
    if "all" in request.query_params:
        refs = [lease.ref for lease, _ in left_over]
    offered = offer(project, (ReleaseLease(ref=ref) for ref in refs[:_MOST_LEASES])) if refs else None
    return render(request, db, project, "stuck/leases.html", "stuck", left_over=left_over, offer=offered)
