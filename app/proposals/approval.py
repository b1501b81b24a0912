"""Approving a proposal: the one way by which taskmend changes a repository."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app import trailers
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, RefusedError, StaleError, TaskmendError
from app.git.command import Git
from app.git.leases import read_leases
from app.git.write.build import CommitOrder
from app.git.write.commit import commit_to_branch
from app.git.write.journal import FileChange
from app.git.write.recovery import needs_recovery, write_lock
from app.index.branch import Head
from app.index.project import Project
from app.proposals import store
from app.proposals.recipe import Draft, NothingToProposeError, Recipe
from app.proposals.rejection import remember_rejection
from app.proposals.store import APPLYING, COMMITTED, PENDING, STALE, UNDONE
from app.proposals.undo import UNDO, Undo, commit_of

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
        with _exclusively(project) as git:
            row = store.get(project, proposal_id)
            if row.state != COMMITTED:
                _claim_and_apply(project, git, row, approver)
    except StaleError:
        project.sync()  # So that the caller's next look finds the fresh proposal.
        raise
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
    with project.database.reading() as session:
        is_unsettled = bool(_applying(session, project))
    if is_unsettled or needs_recovery(project.repository):
        with _exclusively(project):
            pass


@contextmanager
def _exclusively(project: Project) -> Iterator[Git]:
    """Both locks end with their holder, so a proposal found `applying` under them has been abandoned."""
    with project.database.lock(f"write-{project.id}"), write_lock(project.repository) as git:
        _settle_abandoned(project)
        yield git


def _applying(session: Session, project: Project) -> list[str]:
    return list(session.scalars(select(ProposalRow.id).filter_by(project_id=project.id, state=APPLYING)))


def _settle_abandoned(project: Project) -> None:
    with project.database.reading() as session:
        abandoned = _applying(session, project)
    for proposal_id in abandoned:
        if not _record_if_landed(project, proposal_id):
            _release(project, proposal_id, PENDING, "The last approval was cut short. Nothing was changed.")


def _claim_and_apply(project: Project, git: Git, row: ProposalRow, approver: Approver) -> None:
    author = approver.identity or project.repository.identity()
    if author is None:
        refusal = "Git has no identity here. Set `user.name` and `user.email` with `git config`, then approve again."
        _release(project, row.id, row.state, refusal)
        raise RefusedError(refusal)
    decided = {"decided_by": trailers.NOBODY if approver.is_unattended else author, "decided_at": now()}
    with project.database.writing() as session:
        claim = update(ProposalRow).filter_by(id=row.id, state=PENDING).values(state=APPLYING, **decided)
        is_claimed = session.scalar(claim.returning(ProposalRow.id))
        row = store.find(session, project, row.id)
    if not is_claimed:
        if row.state == STALE:
            raise StaleError(f"{row.task_id} has changed since the preview.")
        raise RefusedError(f"That proposal was {row.state}.")
    try:
        commit = _apply(project, git, row, author)
    except Exception as error:
        # A failure after the commit point, or a lost answer, must not be taken for a refusal.
        if _record_if_landed(project, row.id):
            return
        said = (
            str(error) if isinstance(error, TaskmendError) else "The approval failed. The server's log has the cause."
        )
        _release(project, row.id, STALE if isinstance(error, StaleError) else PENDING, said)
        raise
    _record_commit(project, row.id, commit)


def _apply(project: Project, git: Git, row: ProposalRow, author: str) -> str:
    head = project.branch.head()
    draft = _derive_again(project, row, head, head.commit)
    changes = [FileChange(file.path, file.old_blob, file.after) for file in draft.files]
    order = CommitOrder(changes, _message(row, draft), author, project.config.hook_timeout)

    def confirm(tip: str) -> None:
        _derive_again(project, row, head, tip)

    return commit_to_branch(project.repository, git, head.ref, head.commit, order, confirm)


def _derive_again(project: Project, row: ProposalRow, head: Head, tip: str) -> Draft:
    snapshot = project.branch.snapshot(tip, head.settings)
    if changed := [path for path, blob in row.files if snapshot.blob(path) != blob]:
        raise StaleError(f"{changed[0]} has changed since the preview.")
    context = store.context_for(project, snapshot, read_leases(project.repository))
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
    head = project.branch.head()
    commit = commit_of(proposal_id, project.branch.snapshot(head.commit, head.settings).history)
    if commit:
        _record_commit(project, proposal_id, commit.id)
    return commit is not None


def _record_commit(project: Project, proposal_id: str, commit: str | None) -> None:
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        row.state, row.commit, row.refusal = COMMITTED, commit, None
        store.record(session, project, row.decided_by or trailers.NOBODY, "approved", row)
        if row.kind == UNDO:
            undone = store.find(session, project, row.recipe["proposal_id"])
            undone.state, undone.undo_commit = UNDONE, commit
            remember_rejection(session, undone, "It was undone.")


def _release(project: Project, proposal_id: str, state: str, refusal: str) -> None:
    with project.database.writing() as session:
        row = store.find(session, project, proposal_id)
        row.state, row.refusal = state, refusal
        if state in (PENDING, STALE):
            row.decided_by = row.decided_at = None
