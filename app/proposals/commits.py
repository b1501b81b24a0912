"""Finding the commit that a proposal became."""

from app import trailers
from app.db.decision_rows import ProposalRow
from app.markdown.diffs import unified
from app.model.history import Commit
from app.snapshot.snapshot import Snapshot


def commit_of(row: ProposalRow, snapshot: Snapshot) -> Commit | None:
    """The id does not outlive a crash or a rebase, and the trailer does not outlive a hook that drops it."""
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
    if following is None or row.subject not in following.message or following.trailer(trailers.PROPOSAL):
        return None
    after = {each.new: snapshot.read(each.new_blob) for each in snapshot.changes_in(following) if each.new}
    diffs = (unified(path, snapshot.read(blob) if blob else None, after.get(path)) for path, blob in row.files)
    return following if b"".join(diffs).decode(errors="replace") == row.diff else None
