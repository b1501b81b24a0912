"""How a write ends: done, not done, or not known yet. The last is settled later, by looking.

A proposal that is not known yet stays `applying`, with the failure that raised the doubt as its `refusal`.
"""

import logging
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import ColumnElement, and_, select, update
from sqlalchemy.orm import Session

from app import trailers
from app.db.base import now
from app.db.bulk import updated_any
from app.db.decision_rows import ProposalRow
from app.errors import NotKnownYetError, RefusedError, StaleError, TaskmendError
from app.git.remote import RemoteError
from app.git.write.doubt import Doubt, doubt_after
from app.index.project_view import ProjectRef
from app.project.handle import Project
from app.proposals import store
from app.proposals.commits import commit_of
from app.proposals.effects import Effect, load_effect
from app.proposals.rejection import remember_rejection
from app.proposals.rewrites import DROPPED
from app.proposals.store import APPLYING, COMMITTED, PENDING, STALE, SUBMITTED, UNDONE
from app.proposals.undo import UNDO, undo_rejects

log = logging.getLogger(__name__)

CUT_SHORT = "The last approval was cut short. Nothing was changed."
_NEVER_ARRIVED = "No answer came, and a later look showed that nothing was changed."
_INTERRUPTED = "The approval was cut short."
_SEQUEL_NOT_DONE = "It is committed, but the step that goes with the commit was not done."
_SEQUEL_NOT_KNOWN = "It is committed. Whether the step that goes with the commit was done is not known yet."
_UNFORESEEN = "It failed. The server's log has the cause."
_GRACE = timedelta(minutes=1)
"""How long past the remote timeout the other side may take to finish a write that it never answered."""

_IS_IN_DOUBT = and_(ProposalRow.state == APPLYING, ProposalRow.refusal.is_not(None))
_HAS_SEQUEL_IN_DOUBT = ProposalRow.state.in_((SUBMITTED, COMMITTED)) & ProposalRow.warning.startswith(_SEQUEL_NOT_KNOWN)
_IS_CLAIMED = and_(ProposalRow.state == APPLYING, ProposalRow.refusal.is_(None))


def in_doubt(session: Session, project: ProjectRef) -> list[ProposalRow]:
    return list(session.scalars(select(ProposalRow).filter_by(project_id=project.id).where(_IS_IN_DOUBT)))


def claimed(project: Project) -> list[ProposalRow]:
    """Being written now, or abandoned by a crash."""
    return _rows(project, _IS_CLAIMED)


def _rows(project: Project, *conditions: ColumnElement[bool]) -> list[ProposalRow]:
    with project.database.reading() as session:
        return list(session.scalars(select(ProposalRow).filter_by(project_id=project.id).where(*conditions)))


def expect(project: Project, proposal_id: str, effect: Effect | None) -> None:
    with project.database.writing() as session:
        store.find(session, project, proposal_id).effect = effect.model_dump() if effect else None


def settle_sequel(project: Project, proposal_id: str, effect: Effect | None, error: Exception) -> None:
    """The commit stands, and the action that goes with it failed."""
    if not isinstance(error, TaskmendError):
        log.error("%s: the action after proposal %s failed", project.name, proposal_id, exc_info=error)
    if effect is None or doubt_after(error) is Doubt.NONE:
        _end_sequel(project, proposal_id, f"{_SEQUEL_NOT_DONE} {_words_for(error)}")
        return
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        row.effect, row.warning = effect.model_dump(), f"{_SEQUEL_NOT_KNOWN} {error}"
        project.touch(session)
    _look_for_sequel(project, row, give_up=doubt_after(error) is Doubt.UNTIL_SEEN)


def _look_for_sequel(project: Project, row: ProposalRow, *, give_up: bool) -> None:
    with suppress(RefusedError):
        if row.effect and load_effect(row.effect).has_happened(project):
            _end_sequel(project, row.id, None)
        elif give_up:
            _end_sequel(project, row.id, (row.warning or "").replace(_SEQUEL_NOT_KNOWN, _SEQUEL_NOT_DONE))


def _end_sequel(project: Project, proposal_id: str, warning: str | None) -> None:
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        row.effect, row.warning = None, warning
        action = "could not finish" if warning else "finished"
        store.record(session, project, row.decided_by or trailers.NOBODY, action, row, warning or "")


def settle_failure(project: Project, proposal_id: str, error: Exception) -> None:
    """Returns if the write was done in spite of the error. Raises that error if not, or `NotKnownYetError`."""
    row, doubt, words = store.get(project, proposal_id), doubt_after(error), _words_for(error)
    is_plain_refusal = isinstance(error, RefusedError) and doubt is Doubt.NONE
    is_remote = isinstance(error, RemoteError)
    # An action that was plainly refused did nothing, even if someone else has done the same.
    if row.files or not is_plain_refusal:
        warning = (
            None if is_remote or is_plain_refusal else f"It is committed, but a later step did not end well. {words}"
        )
        try:
            if _look(project, row, may_fetch=is_remote, warning=warning):
                if not isinstance(error, TaskmendError):
                    log.error("%s: proposal %s landed, and then failed", project.name, row.id, exc_info=error)
                return
        except Exception as blindness:
            log.warning("%s: could not look for proposal %s: %s", project.name, row.id, blindness)
            if not is_plain_refusal:
                raise _leave_in_doubt(project, row, words) from error
    if doubt is Doubt.UNDER_WAY:
        raise _leave_in_doubt(project, row, words) from error
    record_refusal(project, row.id, STALE if isinstance(error, StaleError) else PENDING, error)
    raise error


def settle_abandoned(project: Project) -> None:
    """The caller holds the write locks. They end with their holder, so any claim found under them is abandoned."""
    for row in claimed(project):
        try:
            if not _look(project, row):
                record_refusal(project, row.id, PENDING, RefusedError(CUT_SHORT))
        except RefusedError:
            _leave_in_doubt(project, row, _INTERRUPTED)


def settle_doubts(project: Project) -> bool:
    """Look for each write that is not known yet. True if there was any."""
    patience = timedelta(seconds=project.config.remote_timeout) + _GRACE
    rows = _rows(project, _IS_IN_DOUBT | _HAS_SEQUEL_IN_DOUBT)
    for row in rows:
        settle = settle_doubt if row.is_in_doubt else _look_for_sequel
        with suppress(NotKnownYetError):
            settle(project, row, give_up=now() > (row.decided_at or row.created_at) + patience)
    return bool(rows)


def settle_doubt(project: Project, row: ProposalRow, *, give_up: bool) -> None:
    """With `give_up`, a write of which there is no sign counts as not done."""
    try:
        if _look(project, row):
            return
    except RefusedError:
        give_up = False
    if not give_up:
        raise _not_known(row.refusal or "")
    with project.database.writing() as session:
        same_attempt = update(ProposalRow).where(_IS_IN_DOUBT).filter_by(id=row.id, decided_at=row.decided_at)
        undecided = {"state": PENDING, "decided_by": None, "decided_at": None, "refusal": _NEVER_ARRIVED}
        if updated_any(session, same_attempt.values(undecided)):
            store.record(session, project, row.decided_by or trailers.NOBODY, "could not make", row, _NEVER_ARRIVED)


def record_late_arrivals(project: Project) -> None:
    """A commit may reach the branch after it was written off: a push outlives its server, or a reset is undone."""
    was_written_off = ProposalRow.refusal.in_((CUT_SHORT, _NEVER_ARRIVED, DROPPED)) | ProposalRow.push_failed
    for row in _rows(project, _IS_IN_DOUBT | (ProposalRow.state.in_((PENDING, STALE)) & was_written_off)):
        if row.files:
            _look(project, row, may_fetch=False)


def _look(project: Project, row: ProposalRow, *, may_fetch: bool = True, warning: str | None = None) -> bool:
    """Records the write if it is there. Raises if whoever would know cannot be asked."""
    if not row.files:
        if is_done := row.effect is not None and load_effect(row.effect).has_happened(project):
            record_done(project, row.id, None)
        return is_done
    if may_fetch:
        project.fetch()
    commit = commit_of(row, project.branch.current())
    if commit:
        record_done(project, row.id, commit.id, commit.trailer(trailers.APPROVER), warning)
    return commit is not None


def record_done(
    project: Project, proposal_id: str, commit: str | None, approver: str | None = None, warning: str | None = None
) -> None:
    with project.database.writing() as session:
        project.touch(session)  # First, as it also makes two processes that record one commit take turns.
        row = store.find(session, project, proposal_id)
        if row.state in (COMMITTED, UNDONE):
            return
        row.state, row.commit, row.refusal, row.push_failed, row.warning = COMMITTED, commit, None, False, warning
        row.decided_by, row.decided_at = row.decided_by or approver, row.decided_at or now()
        store.record(session, project, row.decided_by or trailers.NOBODY, "approved", row, warning or "")
        if amended := row.recipe.get("amends"):
            store.replace(session, project, amended, by=row)
        if row.kind == UNDO:
            undone = store.find(session, project, row.recipe["proposal_id"])
            undone.state, undone.undo_commit = UNDONE, commit
            if undo_rejects(undone):
                remember_rejection(session, undone, "It was undone.")


def record_refusal(project: Project, proposal_id: str, state: str | None, error: Exception) -> None:
    """Note why an approval did not go through. `state` is None if it was never claimed."""
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        if row.state in (COMMITTED, UNDONE):
            return
        row.refusal, row.push_failed = _words_for(error), isinstance(error, RemoteError)
        approval = f"The approval by {row.decided_by}" if row.decided_by else "An approval"
        if state:
            row.state, row.decided_by, row.decided_at = state, None, None
    log.info("%s: %s of a change to %s did not go through. %s", project.name, approval, row.task_id, row.refusal)


def _leave_in_doubt(project: Project, row: ProposalRow, cause: str) -> NotKnownYetError:
    with project.database.writing() as session:
        session.execute(update(ProposalRow).filter_by(id=row.id, state=APPLYING).values(refusal=cause))
        project.touch(session)
    return _not_known(cause)


def _not_known(cause: str) -> NotKnownYetError:
    return NotKnownYetError(f"Whether it went through is not known yet. taskmend will look again, and log it.\n{cause}")


def _words_for(error: Exception) -> str:
    return str(error) if isinstance(error, TaskmendError) else _UNFORESEEN
