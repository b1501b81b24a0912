"""The triage desk."""

from datetime import date, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.checks.report import main_cause
from app.db.base import now
from app.db.paging import Window
from app.index.project import Project
from app.proposals import outdated, store, unattended
from app.stuck.board import board_of
from app.stuck.headline import best_recoveries
from app.tasks.lookup import find_task
from app.tasks.renames import current_name
from app.triage import causes, headline, queues, snoozing
from app.web.dependencies import Actor, Db, TheProject
from app.web.pages.common import PREFIX, Offer, following
from app.web.pages.decision import decision_on
from app.web.rendering import render, see_other, url

router = APIRouter(prefix=PREFIX)


@router.get("")
@router.get("/triage")
def desk(request: Request, project: TheProject, db: Db) -> Response:
    return _desk(request, project, db, None)


@router.get("/triage/{name}")
def task_on_desk(request: Request, project: TheProject, db: Db, name: str) -> Response:
    return _desk(request, project, db, name)


@router.get("/proposed/{proposal_id}")
def proposal_on_desk(request: Request, project: TheProject, db: Db, proposal_id: str) -> Response:
    return _desk(request, project, db, None, proposal_id)


def _desk(
    request: Request, project: Project, db: Session, name: str | None, proposal_id: str | None = None
) -> Response:
    if project.row(db).problem:
        return render(request, db, project, "broken.html")
    chosen = find_task(db, project, current_name(project.state.saved, name)) if name else None
    drafts = "drafts" in request.query_params
    view = {
        "drafts": drafts,
        "cursor": request.query_params.get("cursor"),
        "proposed": request.query_params.get("proposed"),
    }
    queue = queues.queue(db, project, Window(cursor=request.query_params.get("cursor")), drafts=drafts)
    posted = queues.posted(db, project, Window(cursor=request.query_params.get("proposed")))
    proposed = [] if drafts else posted.items
    if not name and not proposal_id:
        proposal_id = proposed[0].id if proposed else None
        chosen = None if proposed else next((each for each in queue.items if each.lane != "snoozed"), None)
    entries = [url(project, "proposed", each.id, **view) for each in proposed]
    entries += [url(project, "triage", each.task.basename, **view) for each in queue.items if each.lane != "snoozed"]
    context: dict[str, Any] = {"decision": None, "proposal": None, "source": url(project, "triage", **view)}
    if proposal_id:
        proposal = store.find(db, project, proposal_id)
        source = url(project, "proposed", proposal_id, **view)
        context |= {"proposal": proposal, "offer": Offer([proposal]), "source": source}
    elif chosen:
        decision = decision_on(db, project, chosen, request.query_params)
        source = url(project, "triage", chosen.task.basename, **view)
        context |= {"decision": decision, "cause": main_cause(decision.check_result), "source": source}
    return render(
        request,
        db,
        project,
        "triage/desk.html",
        twin="triage",
        **context,
        **_headline(db, project),
        is_chosen=bool(name) or "/proposed/" in request.url.path,
        view=view,
        queue=queue,
        proposed=proposed,
        posted=posted,
        out_of_date=outdated.listed(db, project, Window()),
        lanes=queues.LANES,
        counts=queues.lane_counts(db, project, drafts=drafts),
        queue_size=queues.size(db, project, drafts=False) + posted.total,
        draft_count=queues.size(db, project, drafts=True),
        causes=causes.common_causes(db, project, drafts=drafts),
        next_url=following(entries, context["source"]) or url(project, "triage", drafts=drafts),
        snooze_ends=snoozing.snooze_ends(db, project),
        tomorrow=now().date() + timedelta(days=1),
    )


def _headline(db: Session, project: Project) -> dict[str, Any]:
    survey = board_of(project).survey(may_ask_forge=False)
    actions = [*headline.best_fixes(db, project), *best_recoveries(db, project, survey)]
    state = project.state
    return {
        "startable": headline.startable_count(db, project),
        "actions": sorted(actions, key=lambda action: action.rank)[: headline.MOST_ACTIONS],
        "stuck_count": len(survey.stuck),
        "has_tasks": bool(state.saved.task_paths),
        "settings": state.head.settings,
        "unattended": unattended.policy_obstacle(project) if state.head.settings.auto_define.enable else None,
    }


@router.post("/triage/{name}/snooze")
def snooze(
    project: TheProject,
    actor: Actor,
    name: str,
    next: Annotated[str, Form()],
    until: Annotated[date | None, Form()] = None,
) -> Response:
    snoozing.snooze(project, project.state.saved.catalog.find(name), actor, until)
    return see_other(next)


@router.post("/triage/{name}/wake")
def wake(project: TheProject, actor: Actor, name: str, next: Annotated[str, Form()]) -> Response:
    snoozing.wake(project, project.state.saved.catalog.find(name), actor)
    return see_other(next)
