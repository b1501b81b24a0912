"""The states of a proposal, and every change from one to another. No other module writes `state`.

    pending -> applying -> committed -> undone
                        -> submitted -> committed, rejected, pending or stale
    pending -> stale or rejected, and back

Each change is one conditional update, so of two processes that race only one makes it.
"""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from app import trailers
from app.db.base import now
from app.db.bulk import updated_any
from app.db.decision_rows import ActivityRow, ProposalRow, RunRow, Setback
from app.db.delivery_rows import SubmissionRow
from app.db.dispatch_rows import HoldKind, HoldRow
from app.db.index_rows import ProjectRef
from app.errors import RefusedError
from app.project.handle import Project
from app.proposals.rejection import forget_rejection, remember_rejection, undo_rejects

PENDING, APPLYING, SUBMITTED, COMMITTED, REJECTED, STALE, UNDONE = STATES = (
    "pending",
    "applying",
    "submitted",
    "committed",
    "rejected",
    "stale",
    "undone",
)
GAVE_BACK, WITHDREW = "gave back", "withdrew"
"""Actions in the activity log."""

_NOT_LANDED = (PENDING, APPLYING, SUBMITTED, REJECTED, STALE)
_THE_PULL_REQUEST = "The pull request"
_DROPPED = "Its commit was taken off the branch, as by a force-push or a reset, so it is offered afresh."
_UNDECIDED = {"decided_by": None, "decided_at": None}
_UNTROUBLED = {"refusal": None, "setback": None, "push_failed": False}
_NOT_SUBMITTED = {"branch": None, "pull_request": None}


def _move(
    session: Session, proposal_id: str, sources: Collection[str], *conditions: ColumnElement[bool], **values: Any
) -> ProposalRow | None:
    """Set these values if the proposal is in one of the `sources` states. Gives its row if it was."""
    change = update(ProposalRow).filter_by(id=proposal_id).where(ProposalRow.state.in_(sources), *conditions)
    return _fresh(session, proposal_id) if updated_any(session, change.values(values)) else None


def _fresh(session: Session, proposal_id: str) -> ProposalRow:
    return session.scalars(
        select(ProposalRow).filter_by(id=proposal_id).execution_options(populate_existing=True)
    ).one()


def log_decision(
    session: Session, project: ProjectRef, action: str, row: ProposalRow, note: str = "", actor: str | None = None
) -> None:
    """Add to the activity log. The actor is by default whoever decided on the proposal."""
    entry = {"task_id": row.task_id, "proposal_id": row.id, "commit": row.commit if action == "approved" else None}
    actor = actor or row.decided_by or trailers.NOBODY
    project.touch(session)  # First, so that events commit in the order of their ids.
    session.add(ActivityRow(project_id=project.id, actor=actor, action=action, note=note, **entry))


def annotate(project: Project, proposal_id: str, **values: Any) -> None:
    """Set columns that go with the state, such as a warning."""
    with project.changing() as session:
        session.execute(update(ProposalRow).filter_by(id=proposal_id).values(values))


def reopen(session: Session, row: ProposalRow) -> None:
    """Make a proposal pending as it is previewed again. Its `refusal` stays, for the page that previews it."""
    as_read = ProposalRow.commit.is_not_distinct_from(row.commit)
    _move(session, row.id, [row.state], as_read, state=PENDING, commit=None, undo_commit=None, replaced_by=None)


def mark_stale(project: Project, reasons: Mapping[str, str]) -> None:
    """Mark pending proposals as stale, each with its reason."""
    with project.changing() as session:
        for proposal_id, reason in reasons.items():
            _move(session, proposal_id, [PENDING], state=STALE, refusal=reason)


def start_applying(project: Project, proposal_id: str, decided_by: str) -> ProposalRow | None:
    """Begin an approval. Gives None if the proposal is no longer pending."""
    with project.database.writing() as session:
        decided = {"decided_by": decided_by, "decided_at": now()}
        return _move(session, proposal_id, [PENDING], state=APPLYING, effect=None, **decided, **_UNTROUBLED)


def fail(project: Project, row: ProposalRow, state: str, refusal: str, **details: Any) -> None:
    """End an approval that changed nothing, leaving the proposal pending or stale."""
    with project.database.writing() as session:
        _move(session, row.id, [row.state], state=state, refusal=refusal, **_UNDECIDED, **details)


def leave_in_doubt(project: Project, proposal_id: str, cause: str) -> None:
    """Note that a write's end is not known. It stays `applying`, with the cause as its `refusal`."""
    with project.changing() as session:
        _move(session, proposal_id, [APPLYING], refusal=cause)


def write_off(project: Project, row: ProposalRow, refusal: str) -> None:
    """Make a proposal in doubt pending again, as there is no sign of its write."""
    same_attempt = (ProposalRow.refusal.is_not(None), ProposalRow.decided_at == row.decided_at)
    values = {"state": PENDING, "refusal": refusal, "setback": Setback.WRITTEN_OFF, **_UNDECIDED}
    with project.changing() as session:
        if _move(session, row.id, [APPLYING], *same_attempt, **values):
            log_decision(session, project, "could not make", row, refusal)


def mark_committed(
    project: Project, row: ProposalRow, commit: str | None, approver: str | None = None, **details: Any
) -> ProposalRow:
    """Record that a change is on the target branch, or that an action is done. Recording it again changes nothing."""
    decided = {"decided_by": row.decided_by or approver, "decided_at": row.decided_at or now()}
    values = {"state": COMMITTED, "commit": commit, "warning": None, **decided, **_UNTROUBLED, **details}
    with project.changing() as session:
        if (done := _move(session, row.id, _NOT_LANDED, **values)) is None:
            return _fresh(session, row.id)
        log_decision(session, project, "approved", done, done.warning or "")
        _replace_amended(session, done)
        undone = done.undoes and _move(session, done.undoes, STATES, state=UNDONE, undo_commit=commit)
        if undone and undo_rejects(undone):
            remember_rejection(session, undone, "It was undone.")
    return done


def _replace_amended(session: Session, edit: ProposalRow) -> None:
    """Take the posted proposal that `edit` began from out of the queue, with whatever it was carried over to."""
    proposal_id = edit.recipe.get("amends")
    values = {"state": STALE, "replaced_by": edit.id, "refusal": f"An edit of it was {edit.state}."}
    while proposal_id and proposal_id != edit.id:
        successor = session.scalar(select(ProposalRow.replaced_by).filter_by(id=proposal_id))
        proposal_id = successor if _move(session, proposal_id, (PENDING, STALE), **values) else None


def follow_commit(project: Project, seen: ProposalRow, commit: str | None) -> None:
    """Record a proposal's new commit after history was rewritten. With None the commit is gone, and it goes stale."""
    lost = {"state": STALE, "refusal": _DROPPED, "setback": Setback.DROPPED, "undo_commit": None, **_UNDECIDED}
    values = {"commit": commit, **({} if commit else lost)}
    with project.changing() as session:
        if (row := _move(session, seen.id, (COMMITTED, UNDONE), ProposalRow.commit == seen.commit, **values)) is None:
            return
        state = UNDONE if commit else COMMITTED
        undone = row.undoes and _move(session, row.undoes, [UNDONE], state=state, undo_commit=commit)
        if commit is None:
            if undone:
                forget_rejection(session, undone)
            log_decision(session, project, "lost", row, _DROPPED, "The branch")


def reject(project: Project, proposal_id: str, actor: str, reason: str) -> ProposalRow:
    """Turn down a proposal that is pending or stale. Rejecting it again changes nothing."""
    with project.changing() as session:
        row = _reject(session, project, proposal_id, (PENDING, STALE), actor, reason) or _fresh(session, proposal_id)
        if row.state != REJECTED:
            raise RefusedError(f"That proposal is {row.state}, so it cannot be rejected.")
        # A run held its task as already done and proposed this closing, so the hold has had its answer.
        its_runs = select(RunRow.id).filter_by(project_id=project.id, proposal=proposal_id)
        holds = update(HoldRow).filter_by(kind=HoldKind.ALREADY_DONE).where(HoldRow.is_open(project.id))
        if updated_any(session, holds.where(HoldRow.run_id.in_(its_runs)).values(ended_at=now())):
            log_decision(session, project, "lifted", row, "Closing it was rejected.", actor)
    return row


def reject_closing(session: Session, project: Project, hold: HoldRow, actor: str) -> None:
    """Turn down the closing that a run proposed with this hold, if that still waits for a decision."""
    if hold.kind == HoldKind.ALREADY_DONE and (
        proposal_id := session.scalar(select(RunRow.proposal).filter_by(id=hold.run_id))
    ):
        _reject(session, project, proposal_id, (PENDING, STALE), actor, "The task's hold was lifted.")


def reject_submitted(project: Project, submissions: Collection[SubmissionRow], reason: str) -> None:
    """Record that the pull request's reviewers turned these changes down."""
    with project.changing() as session:
        for submission in submissions:
            _reject(session, project, submission.proposal_id, [SUBMITTED], _THE_PULL_REQUEST, reason, warning=None)


def _reject(
    session: Session, project: Project, proposal_id: str, sources: Collection[str], actor: str, why: str, **more: Any
) -> ProposalRow | None:
    values = {"state": REJECTED, "decided_by": actor, "decided_at": now(), "refusal": None, "setback": None, **more}
    if row := _move(session, proposal_id, sources, **values):
        remember_rejection(session, row, why)
        log_decision(session, project, "rejected", row, why)
    return row


def reconsider(project: Project, row: ProposalRow, actor: str) -> None:
    """Forget that a proposal was rejected or undone, so that its fixes are offered again."""
    with project.changing() as session:
        forget_rejection(session, row)
        _move(session, row.id, [REJECTED], state=PENDING, **_UNDECIDED, **_NOT_SUBMITTED)
        log_decision(session, project, "reconsidered", row, actor=actor)


def submit(project: Project, submission: SubmissionRow, branch: str | None, effect: dict[str, Any] | None) -> None:
    """Store an approved change that is to go by pull request."""
    values = {"state": SUBMITTED, "branch": branch, "pull_request": None, "warning": None, "effect": effect}
    with project.changing() as session:
        if _move(session, submission.proposal_id, [APPLYING], **values):
            session.execute(delete(SubmissionRow).filter_by(proposal_id=submission.proposal_id))
            session.add(submission)


def mark_pushed(project: Project, submission: SubmissionRow, branch: str) -> None:
    """Note that a branch holds a submitted change. Only the first push logs it, as until then it may be refused."""
    with project.changing() as session:
        row = _move(session, submission.proposal_id, [SUBMITTED], warning=None)
        if row and submission.seen_on is None:
            log_decision(session, project, "submitted", row)
            _replace_amended(session, row)
        session.execute(update(SubmissionRow).filter_by(id=submission.id).values(seen_on=branch))
    submission.seen_on = branch


def give_back(
    project: Project, submission: SubmissionRow, state: str, refusal: str | None, withdrawn_by: str | None = None
) -> None:
    """Return a submitted change to the desk, as pending or stale. The branch holds it until the next push."""
    row = submission.proposal
    values: dict[str, Any] = {"state": state, "refusal": refusal, "warning": None, **_UNDECIDED, **_NOT_SUBMITTED}
    if state == STALE and submission.seen_on and row.kind != trailers.FIX:
        # A safe fix is offered afresh by itself. What a person chose or typed must be listed, or it is lost.
        values |= {"is_posted": True, "author": row.author or row.decided_by}
    with project.changing() as session:
        if not _move(session, row.id, [SUBMITTED], **values):
            return
        # Those that were approved after it may rest on it, so they are to be derived again.
        others = select(ProposalRow.id).filter_by(project_id=project.id, state=SUBMITTED)
        later = (SubmissionRow.id > submission.id) & SubmissionRow.proposal_id.in_(others)
        session.execute(update(SubmissionRow).where(later).values(derived_on=""))
        if submission.seen_on:
            action = WITHDREW if withdrawn_by else GAVE_BACK
            log_decision(session, project, action, row, refusal or "", withdrawn_by or _THE_PULL_REQUEST)
