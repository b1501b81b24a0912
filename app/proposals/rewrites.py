"""Approved commits that a rebase, a reset or a force-push has moved or dropped."""

from sqlalchemy import select

from app.db.decision_rows import ProposalRow
from app.git.remote import RemoteError
from app.project.handle import Project
from app.proposals import store
from app.proposals.commits import commit_of
from app.proposals.rejection import forget_rejection
from app.proposals.store import COMMITTED, STALE, UNDONE
from app.proposals.undo import UNDO

DROPPED = "Its commit was taken off the branch, as by a force-push or a reset, so it is offered afresh."


def follow_rewrites(project: Project, only: str | None = None) -> None:
    """Follow approved commits through a rebase, and offer afresh those that the branch has lost."""
    has_commit = ProposalRow.state.in_((COMMITTED, UNDONE)) & ProposalRow.commit.is_not(None)
    with project.database.reading() as session:
        ours = select(ProposalRow.id, ProposalRow.commit).filter_by(project_id=project.id).where(has_commit)
        commits = session.execute(ours.filter_by(id=only) if only else ours.order_by(ProposalRow.number)).all()
    if not commits:
        return
    history = project.branch.current().history
    missing = [proposal_id for proposal_id, commit in commits if not history.landing(commit or "")]
    if not missing:
        return
    try:
        project.fetch()  # Another server may have pushed them from a clone of its own.
    except RemoteError:
        return
    snapshot = project.branch.current()
    for proposal_id in missing:
        row = store.get(project, proposal_id)
        commit = commit_of(row, snapshot)
        if commit or snapshot.history.is_complete:
            _record_rewrite(project, row, commit.id if commit else None)


def _record_rewrite(project: Project, seen: ProposalRow, commit: str | None) -> None:
    with project.database.writing() as session:
        project.touch(session)
        row = store.find(session, project, seen.id)
        if row.commit is None or row.commit != seen.commit:
            return
        undone = store.find(session, project, row.recipe["proposal_id"]) if row.kind == UNDO else None
        row.commit = commit
        if undone and undone.state == UNDONE:
            undone.state, undone.undo_commit = UNDONE if commit else COMMITTED, commit
            if commit is None:
                forget_rejection(session, undone)
        if commit is None:
            row.state, row.refusal, row.undo_commit, row.decided_by, row.decided_at = STALE, DROPPED, None, None, None
            store.record(session, project, "The branch", "lost", row, DROPPED)
