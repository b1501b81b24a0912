"""Finding the commit that a proposal became, also after a rebase, a reset or a force-push."""

from sqlalchemy import select

from app import trailers
from app.db.decision_rows import ProposalRow
from app.git.remote import RemoteError
from app.markdown.diffs import unified
from app.model.history import Commit
from app.project.handle import Project
from app.proposals import states
from app.snapshot.snapshot import Snapshot
from app.text import inert


def commit_of(row: ProposalRow, snapshot: Snapshot) -> Commit | None:
    """Find a proposal's commit by id, trailer or content. A rebase changes the id, and a hook may drop the trailer."""
    history = snapshot.history
    if row.commit and history.landing(row.commit):
        return history.log[row.commit][0]
    naming = (commit for commit in reversed(history.commits) if row.id in commit.message)
    by_trailer = next((commit for commit in naming if commit.trailer(trailers.PROPOSAL) == row.id), None)
    return by_trailer or _by_content(row, snapshot)


def _by_content(row: ProposalRow, snapshot: Snapshot) -> Commit | None:
    """The commit that followed the previewed text, if it has the proposal's subject and diff, and no other's id."""
    if not row.files:
        return None
    path, old_blob = row.files[0]
    following = None
    for change in reversed(snapshot.history.touching(path)):
        if (change.new_blob if change.new == path else None) == old_blob:
            break
        following = change.commit
    if following is None or inert(row.subject) not in inert(following.message) or following.trailer(trailers.PROPOSAL):
        return None
    after = {each.new: snapshot.read(each.new_blob) for each in snapshot.changes_in(following) if each.new}
    diffs = (unified(path, snapshot.read(blob) if blob else None, after.get(path)) for path, blob in row.files)
    return following if b"".join(diffs).decode(errors="replace") == row.diff else None


def follow_rewrites(project: Project, only: str | None = None) -> None:
    """Follow approved commits through a rebase, and offer afresh those that the branch has lost."""
    has_commit = ProposalRow.state.in_((states.COMMITTED, states.UNDONE)) & ProposalRow.commit.is_not(None)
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
        with project.database.reading() as session:
            row = session.scalars(select(ProposalRow).filter_by(id=proposal_id)).one()
        commit = commit_of(row, snapshot)
        if commit or snapshot.history.is_complete:
            states.follow_commit(project, row, commit.id if commit else None)
