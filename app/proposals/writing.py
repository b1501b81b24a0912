"""The lock that lets one approval write at a time, and finding out how a write ended after it failed or was cut short.

A write is done, not done, or in doubt. One in doubt stays `applying`, and is looked for again later.
"""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta

from sqlalchemy import ColumnElement, select

from app import trailers
from app.db.base import now
from app.db.decision_rows import ProposalRow, Setback
from app.errors import NotKnownYetError, RefusedError, StaleError, TaskmendError
from app.git.command import Git
from app.git.remote import RemoteError
from app.git.write.doubt import Doubt, doubt_after
from app.git.write.recovery import needs_recovery, write_lock
from app.project.handle import Project
from app.proposals import states, store
from app.proposals.commits import commit_of
from app.proposals.effects import Effect, load_effect
from app.proposals.states import APPLYING, PENDING, STALE

log = logging.getLogger(__name__)

_ACTION_NOT_DONE = "It is committed, but the step that goes with the commit was not done."
_ACTION_IN_DOUBT = "It is committed. Whether the step that goes with the commit was done is not known yet."
_GRACE = timedelta(minutes=1)
"""How long past the remote timeout the other side may take to finish a write that it never answered."""

_IS_IN_DOUBT = (ProposalRow.state == APPLYING) & ProposalRow.refusal.is_not(None)
_IS_BEING_WRITTEN = (ProposalRow.state == APPLYING) & ProposalRow.refusal.is_(None)

_is_stopping = threading.Event()


@contextmanager
def exclusively(project: Project) -> Iterator[Git]:
    """Be the project's only writer, across threads, processes and servers."""
    with _lock(project):
        if _is_stopping.is_set():
            raise RefusedError("The server is stopping. Nothing was changed, so try again once it is back.")
        with write_lock(project.repository) as git:
            # The locks end with their holder, so any write that is found under way here was abandoned.
            for row in _rows(project, _IS_BEING_WRITTEN):
                _settle_abandoned(project, row)
            yield git


def end_writing(projects: Iterable[Project]) -> None:
    """Refuse every further write in this process, and return once those under way have ended."""
    _is_stopping.set()
    for project in projects:
        with _lock(project):
            pass


def _lock(project: Project) -> AbstractContextManager[None]:
    return project.database.lock(f"write-{project.id}")


def _rows(project: Project, condition: ColumnElement[bool]) -> list[ProposalRow]:
    with project.database.reading() as session:
        return list(session.scalars(select(ProposalRow).filter_by(project_id=project.id).where(condition)))


def recover(project: Project) -> None:
    """Settle what a crash left, and record any commit that reached the branch after it was given up."""
    if _rows(project, _IS_BEING_WRITTEN) or needs_recovery(project.repository):
        with exclusively(project):
            pass
    # A push may outlive its server, and a reset may be undone.
    was_given_up = ProposalRow.setback.in_((Setback.WRITTEN_OFF, Setback.DROPPED)) | ProposalRow.push_failed
    for row in _rows(project, _IS_IN_DOUBT | (ProposalRow.state.in_((PENDING, STALE)) & was_given_up)):
        if row.files:
            _record_if_done(project, row, may_fetch=False)


def _settle_abandoned(project: Project, row: ProposalRow) -> None:
    try:
        if not _record_if_done(project, row):
            cut_short = RefusedError("The last approval was cut short. Nothing was changed.")
            record_refusal(project, row, PENDING, cut_short, setback=Setback.WRITTEN_OFF)
    except RefusedError:
        states.leave_in_doubt(project, row.id, "The approval was cut short.")


def settle_failure(project: Project, proposal_id: str, error: Exception) -> None:
    """Return if the write was done in spite of the error. Raise that error if it was not, or `NotKnownYetError`."""
    row, doubt, words = store.get(project, proposal_id), doubt_after(error), _words_for(error)
    is_plain_refusal = isinstance(error, RefusedError) and doubt is Doubt.NONE
    is_remote, is_in_doubt = isinstance(error, RemoteError), doubt is Doubt.UNDER_WAY
    # An action that was plainly refused did nothing, even if someone else has done the same.
    if row.files or not is_plain_refusal:
        warning = (
            None if is_remote or is_plain_refusal else f"It is committed, but a later step did not end well. {words}"
        )
        try:
            if _record_if_done(project, row, may_fetch=is_remote, warning=warning):
                if not isinstance(error, TaskmendError):
                    log.error("%s: proposal %s landed, and then failed", project.name, row.id, exc_info=error)
                return
        except Exception as failure:
            log.warning("%s: could not look for proposal %s: %s", project.name, row.id, failure)
            is_in_doubt = not is_plain_refusal
    if is_in_doubt:
        states.leave_in_doubt(project, row.id, words)
        raise _not_known(words) from error
    if row.state not in (states.COMMITTED, states.UNDONE):
        record_refusal(project, row, STALE if isinstance(error, StaleError) else PENDING, error)
    raise error


def record_refusal(project: Project, row: ProposalRow, state: str, error: Exception, **details: object) -> None:
    """Store and log why an approval did not go through."""
    words = _words_for(error)
    states.fail(project, row, state, words, push_failed=isinstance(error, RemoteError), **details)
    approval = f"The approval by {row.decided_by}" if row.decided_by else "An approval"
    log.info("%s: %s of a change to %s did not go through. %s", project.name, approval, row.task_id, words)


def settle_doubts(project: Project) -> bool:
    """Look for each write that is in doubt. True if there was any."""
    patience = timedelta(seconds=project.config.remote_timeout) + _GRACE
    rows = _rows(project, _IS_IN_DOUBT | (ProposalRow.setback == Setback.ACTION_IN_DOUBT))
    for row in rows:
        settle = settle_doubt if row.is_in_doubt else _look_for_action
        with suppress(NotKnownYetError):
            settle(project, row, give_up=now() > (row.decided_at or row.created_at) + patience)
    return bool(rows)


def settle_doubt(project: Project, row: ProposalRow, *, give_up: bool) -> None:
    """Look for one write that is in doubt. With `give_up`, one of which there is no sign counts as not done."""
    try:
        if _record_if_done(project, row):
            return
    except RefusedError:
        give_up = False
    if not give_up:
        raise _not_known(row.refusal or "")
    states.write_off(project, row, "No answer came, and a later look showed that nothing was changed.")


def _record_if_done(project: Project, row: ProposalRow, *, may_fetch: bool = True, warning: str | None = None) -> bool:
    """Record the write if it is there. Raises if whoever would know cannot be asked."""
    if not row.files:
        if is_done := row.effect is not None and load_effect(row.effect).has_happened(project):
            states.mark_committed(project, row, None)
        return is_done
    if may_fetch:
        project.fetch()
    if commit := commit_of(row, project.branch.current()):
        states.mark_committed(project, row, commit.id, commit.trailer(trailers.APPROVER), warning=warning)
    return commit is not None


def settle_failed_action(project: Project, row: ProposalRow, effect: Effect | None, error: Exception) -> None:
    """Record that the action which follows a commit failed, or may have. The commit stands."""
    if not isinstance(error, TaskmendError):
        log.error("%s: the action after proposal %s failed", project.name, row.id, exc_info=error)
    if effect is None or doubt_after(error) is Doubt.NONE:
        _end_action(project, row, f"{_ACTION_NOT_DONE} {_words_for(error)}")
        return
    doubt = {"effect": effect.model_dump(), "warning": f"{_ACTION_IN_DOUBT} {error}"}
    states.annotate(project, row.id, setback=Setback.ACTION_IN_DOUBT, **doubt)
    _look_for_action(project, store.get(project, row.id), give_up=doubt_after(error) is Doubt.UNTIL_SEEN)


def _look_for_action(project: Project, row: ProposalRow, *, give_up: bool) -> None:
    with suppress(RefusedError):
        if row.effect and load_effect(row.effect).has_happened(project):
            _end_action(project, row, None)
        elif give_up:
            _end_action(project, row, _ACTION_NOT_DONE + (row.warning or "").removeprefix(_ACTION_IN_DOUBT))


def _end_action(project: Project, row: ProposalRow, warning: str | None) -> None:
    with project.database.writing() as session:
        states.log_decision(session, project, "could not finish" if warning else "finished", row, warning or "")
        stored = store.find(session, project, row.id)
        stored.effect, stored.setback, stored.warning = None, None, warning


def _not_known(cause: str) -> NotKnownYetError:
    return NotKnownYetError(f"Whether it went through is not known yet. taskmend will look again, and log it.\n{cause}")


def _words_for(error: Exception) -> str:
    return str(error) if isinstance(error, TaskmendError) else "It failed. The server's log has the cause."
