"""The working tree as a snapshot in which a move that is not committed yet is a move."""

from app.git.pending import Pending, read_uncommitted
from app.git.repository import Repository
from app.model.history import PENDING
from app.snapshot.partial_history import whole_histories
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import Tree


def working_snapshot(repository: Repository) -> Snapshot:
    """A snapshot of the working tree. If a file is gone, its history ends with the commit that the tree would make."""
    snapshot = Snapshot.of_working_tree(repository)
    pending = _pending_if_a_file_is_gone(repository, snapshot.tree) if repository.has_checkout else None
    if pending is None:
        return snapshot
    history = whole_histories(repository, pending, snapshot.history)(PENDING)
    return Snapshot(snapshot.tree, history, snapshot.settings, snapshot.cards)


def _pending_if_a_file_is_gone(repository: Repository, tree: Tree) -> Pending | None:
    committed = repository.files("HEAD")
    gone = committed.keys() - tree.files.keys()
    if not gone:
        return None
    present = [path for path, entry in tree.files.items() if committed.get(path) != entry]
    pending = read_uncommitted(repository, present, gone)
    # Content that git does not have yet is read from a file on disk that holds it.
    readable = {change.new_blob: tree.files[change.new].blob for change in pending.changes if change.new}
    readable |= {entry.blob: entry.blob for entry in committed.values()}
    changes = (each._replace(new_blob=readable.get(each.new_blob, each.new_blob)) for each in pending.changes)
    return pending._replace(changes=tuple(changes))
