"""Approving a proposal: the one way by which taskmend changes a repository."""

import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial

from sqlalchemy import select, update

from app import trailers
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, RefusedError, StaleError, TaskmendError
from app.git.command import Git
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.git.write.build import CommitOrder
from app.git.write.commit import commit_to_branch
from app.git.write.journal import FileChange
from app.git.write.publish import commit_to_remote
from app.git.write.recovery import needs_recovery, write_lock
from app.index.branch import Head
from app.index.project import Project
from app.proposals import store
from app.proposals.recipe import Draft, NothingToProposeError, Recipe
from app.proposals.rejection import remember_rejection
from app.proposals.store import APPLYING, COMMITTED, PENDING, STALE, UNDONE
from app.proposals.undo import UNDO, Undo, commit_of

_CUT_SHORT = "The last approval was cut short. Nothing was changed."
_NO_IDENTITY = "Git has no identity here. Set `user.name` and `user.email` with `git config --global`, and try again."
_BULLET = textwrap.TextWrapper(72, "- ", "  ", break_long_words=False, break_on_hyphens=False)


@dataclass(frozen=True)
class Approver:
    identity: str | None = None
    """`Name <address>` of a signed-in person. Without one, it is whoever git is set up for."""
    is_unattended: bool = False


def approve(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Returns once the index shows the commit. Approving again gives the same commit."""
    store.get(project, proposal_id)
    try:
        with ThreadPoolExecutor(1) as meanwhile, _exclusively(project) as git:
            # A write ends with a wait, and indexing its commit fits into that.
            start_indexing = cache(partial(meanwhile.submit, project.sync))
            row = store.get(project, proposal_id)
            if row.state != COMMITTED:
                _claim_and_apply(project, git, row, approver, start_indexing)
            indexing = start_indexing()
    except StaleError:
        project.sync()  # So that the caller's next look finds the fresh proposal.
        raise
    if indexing.exception():  # It may have met the write's own clearing up.
        project.sync()
    return store.get(project, proposal_id)


def preview_undo(project: Project, proposal_id: str) -> ProposalRow:
    row = store.get(project, proposal_id)
    if row.state != COMMITTED or not row.files or row.kind == UNDO:
        raise RefusedError("Only a committed change to files can be undone, and only once.")
    return store.preview(project, Undo(proposal_id=row.id, task_id=row.task_id, path=row.path))


def undo(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Gives the proposal that was undone."""
    if store.get(project, proposal_id).state != UNDONE:
        project.sync()
        approve(project, preview_undo(project, proposal_id).id, approver)
    return store.get(project, proposal_id)


def recover(project: Project) -> None:
    """Settle what a crash left. It touches the repository only if there is something to settle."""
    if _unsettled(project) or needs_recovery(project.repository):
        with _exclusively(project):
            pass
    # A push that outlived its server may land after its approval was written off.
    for proposal_id in _unsettled(project, refusal=_CUT_SHORT):
        _record_if_landed(project, proposal_id)


@contextmanager
def _exclusively(project: Project) -> Iterator[Git]:
    """Both locks end with their holder, so a proposal found `applying` under them has been abandoned."""
    with project.database.lock(f"write-{project.id}"), write_lock(project.repository) as git:
        for proposal_id in _unsettled(project):
            project.fetch()
            if not _record_if_landed(project, proposal_id):
                _release(project, proposal_id, PENDING, RefusedError(_CUT_SHORT))
        yield git


def _unsettled(project: Project, refusal: str | None = None) -> list[str]:
    facts = {"state": PENDING, "refusal": refusal} if refusal else {"state": APPLYING}
    with project.database.reading() as session:
        return list(session.scalars(select(ProposalRow.id).filter_by(project_id=project.id, **facts)))


def _claim_and_apply(
    project: Project, git: Git, row: ProposalRow, approver: Approver, on_landed: Callable[[], object]
) -> None:
    author = approver.identity or project.repository.identity()
    try:
        if author is None:
            raise RefusedError(_NO_IDENTITY)
        project.fetch()
        Recipe.load(row.recipe).refresh(project)
    except RefusedError as refusal:
        _release(project, row.id, None, refusal)
        raise
    row = _claim(project, row.id, trailers.NOBODY if approver.is_unattended else author)
    try:
        commit = _apply(project, git, row, author, on_landed)
    except Exception as error:
        # A failure after the commit point must not pass for a refusal. If the remote cannot tell us
        # whether it has the commit, this raises, and the proposal stays `applying` until it can.
        if isinstance(error, RemoteError) and row.files:
            project.fetch()
        if _record_if_landed(project, row.id):
            return
        _release(project, row.id, STALE if isinstance(error, StaleError) else PENDING, error)
        raise
    _record_commit(project, row.id, commit)


def _claim(project: Project, proposal_id: str, decided_by: str) -> ProposalRow:
    with project.database.writing() as session:
        claim = update(ProposalRow).filter_by(id=proposal_id, state=PENDING)
        claim = claim.values(state=APPLYING, decided_by=decided_by, decided_at=now())
        is_claimed = session.scalar(claim.returning(ProposalRow.id))
        row = store.find(session, project, proposal_id)
    if is_claimed:
        return row
    if row.state == STALE:
        raise StaleError(f"{row.task_id} has changed since the preview.")
    raise RefusedError(f"That proposal was {row.state}.")


def _apply(project: Project, git: Git, row: ProposalRow, author: str, on_landed: Callable[[], object]) -> str | None:
    """Gives the commit; an action makes none."""
    head = project.branch.head()
    draft = _derive_again(project, row, head, head.commit)
    if draft.perform:
        draft.perform()
        return None
    changes = [FileChange(file.path, file.old_blob, file.after) for file in draft.files]
    order = CommitOrder(changes, _message(row, draft), author, project.config.hook_timeout, on_landed)

    def confirm(tip: str) -> None:
        _derive_again(project, row, head, tip)

    def landed_in(tip: str) -> str | None:
        commit = commit_of(row.id, project.branch.snapshot(tip, head.settings).history)
        return commit.id if commit else None

    if head.remote:
        commit = commit_to_remote(head.remote, git, head.name, head.commit, order, confirm, landed_in)
    else:
        commit = commit_to_branch(project.repository, git, head.ref, head.commit, order, confirm)
    if draft.afterwards:
        draft.afterwards()
    return commit


def _derive_again(project: Project, row: ProposalRow, head: Head, tip: str) -> Draft:
    snapshot = project.branch.snapshot(tip, head.settings)
    if changed := [path for path, blob in row.files if snapshot.blob(path) != blob]:
        raise StaleError(f"{changed[0]} has changed since the preview.")
    context = store.context_for(project, head, snapshot, read_leases(project.repository))
    try:
        draft = Recipe.load(row.recipe).derive(context)
    except (NothingToProposeError, BadInputError) as error:
        raise StaleError(f"The change no longer applies. {error}") from None
    if draft.id_in(project.id, snapshot) != row.id:
        raise StaleError(f"The repository has changed since the preview, and so has the fix for {row.task_id}.")
    return draft


def _message(row: ProposalRow, draft: Draft) -> str:
    notes = [*([store.one_line(row.reason)] if row.reason else []), *row.notes]
    body = map(_BULLET.fill, notes)
    facts = {trailers.PROPOSAL: row.id, trailers.KIND: row.kind, **draft.trailers}
    facts |= {trailers.AUTHOR: row.author} if row.author else {}
    facts[trailers.APPROVER] = row.decided_by or trailers.NOBODY
    paragraphs = (row.subject, "\n".join(body), "\n".join(f"{key}: {value}" for key, value in facts.items()))
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _record_if_landed(project: Project, proposal_id: str) -> bool:
    commit = commit_of(proposal_id, project.branch.current().history)
    if commit:
        _record_commit(project, proposal_id, commit.id, commit.trailer(trailers.APPROVER))
    return commit is not None


def _record_commit(project: Project, proposal_id: str, commit: str | None, approver: str | None = None) -> None:
    with project.database.writing() as session:
        project.touch(session)  # First, as it also makes two processes that record one commit take turns.
        row = store.find(session, project, proposal_id)
        if row.state in (COMMITTED, UNDONE):
            return
        row.state, row.commit, row.refusal, row.push_failed = COMMITTED, commit, None, False
        row.decided_by, row.decided_at = row.decided_by or approver, row.decided_at or now()
        store.record(session, project, row.decided_by or trailers.NOBODY, "approved", row)
        if row.kind == UNDO:
            undone = store.find(session, project, row.recipe["proposal_id"])
            undone.state, undone.undo_commit = UNDONE, commit
            remember_rejection(session, undone, "It was undone.")


def _release(project: Project, proposal_id: str, state: str | None, error: Exception) -> None:
    """Note why an approval did not go through. `state` is None if it was never claimed."""
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        row.refusal = str(error) if isinstance(error, TaskmendError) else "It failed. The server's log has the cause."
        row.push_failed = isinstance(error, RemoteError)
        if state:
            row.state, row.decided_by, row.decided_at = state, None, None
