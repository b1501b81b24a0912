"""The triage desk, the tasks that one commit broke, and renumbering."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request
from starlette.datastructures import QueryParams
from starlette.responses import Response

from app.checks.report import main_cause
from app.db.base import now
from app.db.paging import Window
from app.proposals.delivery.submissions import why_given_back
from app.proposals.operations import Offer, get_proposal, offer
from app.tasks import queues
from app.triage import snoozing
from app.triage.causes import CauseAnswers, preview_cause
from app.triage.decisions import Closing, TaskAnswers, preview_task
from app.triage.desk import get_headline, get_inbox
from app.triage.questions import answered_before
from app.triage.renumbering import renumber_recipe
from app.web.dependencies import Db, FormText, Operator, Reader, TheProject
from app.web.rendering import PREFIX, next_to_open, render, see_other, url

router = APIRouter(prefix=PREFIX)


@router.get("")
@router.get("/triage")
@router.get("/triage/{name}")
@router.get("/proposed/{proposal_id}")
def desk(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    """The triage desk, open on the task or proposal that the address names, or else on the first."""
    name, proposal_id = request.path_params.get("name", ""), request.path_params.get("proposal_id", "")
    if project.row(db).problem:
        return render(request, db, project, "broken.html")
    form, is_chosen = request.query_params, bool(name or proposal_id)
    drafts = "drafts" in form
    view = {"drafts": drafts, "cursor": form.get("cursor"), "proposed": form.get("proposed")}
    windows = Window(cursor=form.get("cursor")), Window(cursor=form.get("proposed"))
    inbox = get_inbox(caller, db, project, *windows, drafts=drafts)
    proposed = [] if drafts else inbox.posted.items
    awake = [each.task for each in inbox.queue.items if each.lane not in ("submitted", "snoozed")]
    entries = [url(project, "proposed", each.id, **view) for each in proposed]
    entries += [url(project, "triage", task.basename, **view) for task in awake]
    if not is_chosen:
        proposal_id, name = proposed[0].id if proposed else "", awake[0].path if awake else ""
    detail: dict[str, Any] = {"decision": None, "proposal": None, "source": url(project, "triage", **view)}
    if proposal_id:
        proposal = get_proposal(caller, project, proposal_id)
        source = url(project, "proposed", proposal_id, **view)
        detail |= {"proposal": proposal, "offer": Offer([proposal]), "source": source}
        detail["given_back"] = why_given_back(db, project, proposal.task_id)
    elif name:
        answers = _answers(form)
        decision = preview_task(caller, db, project, name, answers)
        if (draft := inbox.drafted.get(decision.queued.task.path)) and answers == TaskAnswers():
            decision = replace(decision, offer=Offer([draft]))
        source = url(project, "triage", decision.queued.task.basename, **view)
        detail |= {"decision": decision, "cause": main_cause(decision.check_result), "source": source}
        detail["answered_before"] = answered_before(caller, project, decision.check_result)
        detail["given_back"] = why_given_back(db, project, decision.queued.task.task_id)
    return render(
        request,
        db,
        project,
        "triage/desk.html",
        "triage",
        **detail,
        **vars(inbox),
        **vars(get_headline(caller, db, project)),
        form=form,
        is_chosen=is_chosen,
        view=view,
        proposed=proposed,
        lanes=queues.LANES,
        next_url=next_to_open(entries, detail["source"]) or url(project, "triage", drafts=drafts),
        tomorrow=now().date() + timedelta(days=1),
    )


def _answers(form: QueryParams) -> TaskAnswers:
    def by_field(prefix: str) -> dict[str, str]:
        return {
            name.removeprefix(prefix): value for name, value in form.multi_items() if name.startswith(prefix) and value
        }

    old, new = form.get("from", "").strip(), form.get("to", "").strip()
    return TaskAnswers(
        mode=form.get("mode", "mend"),
        choices=by_field("fix."),
        values=by_field("value."),
        retarget=(old, new) if old and new else None,
        is_still_right="reviewed" in form,
        is_accepted="accept" in form,
        flag_note=form.get("note", ""),
        closing=Closing(form.get("status"), form.get("note", "")),
        also_close=tuple(form.getlist("also")),
    )


@router.post("/triage/{name}/snooze")
def snooze(
    caller: Operator,
    project: TheProject,
    name: str,
    next: FormText,
    until: Annotated[date | None, Form()] = None,
) -> Response:
    snoozing.snooze(caller, project, name, until)
    return see_other(next)


@router.post("/triage/{name}/wake")
def wake(caller: Operator, project: TheProject, name: str, next: FormText) -> Response:
    snoozing.wake(caller, project, name)
    return see_other(next)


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
    decision = preview_cause(caller, db, project, commit_id, answers, drafts=drafts)
    return render(request, db, project, "triage/cause.html", "causes", **vars(decision), drafts=drafts, form=form)


@router.get("/renumber/{name}")
def renumber(caller: Reader, request: Request, project: TheProject, db: Db, name: str) -> Response:
    offered = offer(caller, project, [renumber_recipe(project, name)])
    return render(request, db, project, "triage/renumber.html", name=name, offer=offered)
