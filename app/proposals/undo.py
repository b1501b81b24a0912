"""A proposal that restores the bytes which another one replaced."""

from app import trailers
from app.errors import RefusedError, StaleError
from app.git.leases import hold_on
from app.index.snapshot import Snapshot
from app.model.history import Commit
from app.proposals import store
from app.proposals.commits import commit_of
from app.proposals.recipe import Context, Draft, NewContent, Recipe

UNDO = "undo"


class Undo(Recipe):
    proposal_id: str
    task_id: str
    path: str

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        row = store.get(context.project, self.proposal_id)
        commit = commit_of(row, snapshot)
        if commit is None:
            raise StaleError("That commit is no longer on the branch.")
        files, previewed = [], {path for path, _ in row.files}
        for path, (old_blob, blob) in _blobs_changed(snapshot, commit).items():
            if path not in previewed and path.rpartition("/")[0] not in snapshot.settings.folders:
                raise RefusedError(f"That commit was amended to take in {path}, so undo it with git.")
            if snapshot.blob(path) != blob:
                raise StaleError(f"{path} has changed since that commit, so it cannot be undone.")
            card = snapshot.catalog.cards.get(path)
            if card and (hold := hold_on(card, context.leases)):
                raise RefusedError(hold)
            before, after = (snapshot.read(each) if each else None for each in (blob, old_blob))
            files.append(NewContent(path, blob, before, after))
            if blob is None and path.rpartition("/")[0] in snapshot.format.backlog_folders:
                _require_free_id(snapshot, path, after or b"")
        return Draft(
            UNDO,
            self.task_id,
            self.path,
            f"chore(tasks): undo {commit.subject.partition(': ')[2]}",
            "Every byte is as it was before that commit. Its fixes count as rejected.",
            files,
            [f"This reverts commit {commit.id}."],
            trailers={trailers.UNDOES: self.proposal_id},
        )


def _blobs_changed(snapshot: Snapshot, commit: Commit) -> dict[str, tuple[str | None, str | None]]:
    """By path, the blobs before and after the commit. A move counts as a new file and a deletion."""
    blobs: dict[str, tuple[str | None, str | None]] = {}
    for change in snapshot.changes_in(commit):
        if change.new:
            blobs[change.new] = (change.old_blob if change.old == change.new else None, change.new_blob)
        if change.old and change.old != change.new:
            blobs[change.old] = (change.old_blob, None)
    return blobs


def _require_free_id(snapshot: Snapshot, path: str, content: bytes) -> None:
    """A backlog item that left its folder may have freed its id for another."""
    item_id = snapshot.format.read_backlog_item(path, content).id
    if others := snapshot.format.links.items_named(item_id, snapshot.backlog_paths):
        raise StaleError(f"{others[0]} has taken the id {item_id} since that commit, so it cannot be undone.")
