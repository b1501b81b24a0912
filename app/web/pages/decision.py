"""One task on the triage desk: the form's fields as a recipe, and all that is shown beside its preview."""

from dataclasses import dataclass

from sqlalchemy.orm import Session
from starlette.datastructures import QueryParams

from app.checks.gate import examine
from app.checks.result import CheckResult
from app.db.base import now
from app.db.decision_rows import RejectionRow
from app.git.leases import hold_on
from app.index.project import Project
from app.model.findings import digest
from app.model.task import TaskCard
from app.proposals import store
from app.proposals.mend import Mend
from app.proposals.rejection import rejections_of
from app.proposals.status import Close, Flag
from app.proposals.task_recipe import released_by
from app.triage.answers import FieldNames, apply_answers
from app.triage.drift import Touch, commits_since_verified
from app.triage.queues import Queued
from app.web.pages.common import Offer, offer


@dataclass(frozen=True)
class Decision:
    queued: Queued
    mode: str
    """`mend`, `flag` or `close`."""
    form: QueryParams
    check_result: CheckResult
    field_names: dict[str, str]
    unplaced: dict[str, str]
    offer: Offer
    hold: str | None
    rejections: dict[str, RejectionRow]
    drift: list[Touch]
    released: list[TaskCard]
    version: str
    """Changes when anything that the diff rests on does, whatever the form says."""


def decision_on(session: Session, project: Project, queued: Queued, form: QueryParams) -> Decision:
    row, state = queued.task, project.state
    snapshot = state.snapshot_for(row.path)
    task = snapshot.task(snapshot.catalog.find(row.path).path)
    hold = (
        "It has uncommitted changes, shown here as saved. Commit or discard them first." if row.is_uncommitted else None
    )
    hold = hold or hold_on(task.card, state.leases)
    mode = form["mode"] if form.get("mode") in ("flag", "close") and not hold else "mend"
    plain = examine(task, snapshot)
    released = released_by(task.card, snapshot) if mode == "close" else []
    check_result, offered, names, unplaced = plain, Offer(), FieldNames(plain).by_key, {}
    if mode == "close":
        offered = offer(project, closings(project, [row.path, *form.getlist("also")], form))
    elif mode == "flag":
        offered = offer(project, [Flag(path=row.path, note=form.get("note", ""))])
    elif not hold:
        answered = apply_answers(plain, _mend_recipe(row.path, form), store.current_context(project))
        check_result, names, unplaced = answered.check_result, answered.field_names, answered.unplaced
        if answered.refusal:
            offered = Offer(obstacles=[answered.refusal])
        elif check_result.task.raw != task.raw:
            offered = offer(project, [answered.recipe])
    rejections = rejections_of(session, project, task.id)
    findings = [(each.key, each.finding.message, each.fingerprints) for each in plain.reported if each.finding.blocking]
    version = digest(task.path, task.raw, plain.task.raw, findings, hold, sorted(rejections))
    drift = commits_since_verified(CheckResult(task, snapshot).context, snapshot)
    return Decision(
        queued, mode, form, check_result, names, unplaced, offered, hold, rejections, drift, released, version
    )


def closings(project: Project, paths: list[str], form: QueryParams) -> list[Close]:
    status = form.get("status", project.format.vocabulary.closing[0])
    return [
        Close(path=path, status=status, note=form.get("note", ""), day=now().date()) for path in dict.fromkeys(paths)
    ]


def _mend_recipe(path: str, form: QueryParams) -> Mend:
    def keyed(prefix: str) -> dict[str, str]:
        return {
            name.removeprefix(prefix): value for name, value in form.multi_items() if name.startswith(prefix) and value
        }

    old, new = form.get("from", "").strip(), form.get("to", "").strip()
    return Mend(
        path=path,
        choices=keyed("fix."),
        values=keyed("value."),
        retarget=(old, new) if old and new else None,
        reviewed_on=now().date() if "reviewed" in form else None,
        accept="accept" in form,
    )
