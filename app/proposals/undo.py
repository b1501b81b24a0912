"""A proposal that restores the bytes which another one replaced."""

from app import trailers
from app.db.delivery_rows import SubmissionRow
from app.errors import RefusedError, StaleError
from app.model.findings import listing
from app.model.history import Commit
from app.model.leases import why_leased, why_under_way
from app.proposals.commits import commit_of
from app.proposals.recipe import Context, Draft, NewContent, Recipe
from app.proposals.rejection import undo_rejects
from app.snapshot.snapshot import Snapshot

UNDO = "undo"
_Changes = dict[str, tuple[bytes | None, str | None]]
"""By path, the content before a change and the blob after it."""


class Undo(Recipe):
    proposal_id: str
    task_id: str
    path: str

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        row = context.proposal(self.proposal_id)
        commit = commit_of(row, snapshot)
        if commit is None:
            raise StaleError("That commit is no longer on the branch.")
        files, previewed = [], {path for path, _ in row.files}
        # A squash holds other proposals too, so one that came by pull request is undone from its own record.
        submission = context.submission(row.id) if row.branch else None
        changes = _submitted_changes(submission) if submission else _changes_in(snapshot, commit)
        # A person may change a task that is in progress, or start one, and so may take that back.
        objection = why_leased if row.kind in ("amend", "close") else why_under_way
        for path, (restored, blob) in changes.items():
            if path not in previewed and path.rpartition("/")[0] not in snapshot.settings.folders:
                raise RefusedError(f"That commit was amended to take in {path}, so undo it with git.")
            if snapshot.blob(path) != blob:
                raise StaleError(f"{path} has changed since that commit, so it cannot be undone.")
            card = snapshot.catalog.cards.get(path)
            if card and (why := objection(card, context.leases)):
                raise RefusedError(why)
            files.append(NewContent(path, blob, snapshot.read(blob) if blob else None, restored))
            if blob is None and path.rpartition("/")[0] in snapshot.format.backlog_folders:
                _require_free_id(snapshot, path, restored or b"")
            if blob is None and row.kind == "close":
                _require_free_task_id(snapshot, path, restored or b"", changes)
        warning = _lost_id_warning(snapshot, files)
        return Draft(
            UNDO,
            self.task_id,
            self.path,
            f"chore(tasks): undo {(row.subject if submission else commit.subject).partition(': ')[2]}",
            "Every byte is as it was before that commit."
            + (" Its fixes count as rejected." if undo_rejects(row) else "")
            + (f" Warning: {warning}" if warning else ""),
            files,
            [f"This reverts {'its change in ' if submission else ''}commit {commit.id}."],
            trailers={trailers.UNDOES: self.proposal_id},
            warning=warning,
        )


def _submitted_changes(submission: SubmissionRow) -> _Changes:
    return {file.path: (file.before, file.new_blob) for file in submission.files}


def _changes_in(snapshot: Snapshot, commit: Commit) -> _Changes:
    """The files that a commit changed. A move counts as a new file and a deletion."""
    changes: _Changes = {}
    for change in snapshot.changes_in(commit):
        before = snapshot.read(change.old_blob) if change.old and change.old_blob else None
        if change.new:
            changes[change.new] = (before if change.old == change.new else None, change.new_blob)
        if change.old and change.old != change.new:
            changes[change.old] = (before, None)
    return changes


def _lost_id_warning(snapshot: Snapshot, files: list[NewContent]) -> str:
    """A warning if other tasks name the id that undoing a promotion or a renumbering would free."""
    cards, touched = snapshot.catalog.cards, {file.path for file in files}
    moved = {snapshot.format.read_task(file.path, file.after).id for file in files if file.after and not file.before}
    deleted = (cards[file.path] for file in files if file.after is None and file.path in cards)
    warnings = []
    for gone in (card for card in deleted if card.id not in moved):
        others = (card for card in cards.values() if not card.is_closed and card.path not in touched)
        naming = [
            card.id
            for card in others
            if any(gone in snapshot.tasks_named(name) for name in (*card.depends_on, card.parent) if name)
        ]
        if naming:
            warnings.append(f"{listing(naming)} will still name {gone.id}, an id that a new task may take.")
    return " ".join(warnings)


def _require_free_task_id(snapshot: Snapshot, path: str, content: bytes, changes: _Changes) -> None:
    """Refuse to bring back an archived task whose id another task has taken."""
    task_id = snapshot.format.read_task(path, content).id
    if others := [card.path for card in snapshot.tasks_named(task_id) if card.path not in changes]:
        raise StaleError(f"{others[0]} has taken the id {task_id} since that commit, so it cannot be undone.")


def _require_free_id(snapshot: Snapshot, path: str, content: bytes) -> None:
    """Refuse to bring back a backlog item whose id another item has taken."""
    item_id = snapshot.format.read_backlog_item(path, content).id
    if others := snapshot.format.links.items_named(item_id, snapshot.backlog_paths):
        raise StaleError(f"{others[0]} has taken the id {item_id} since that commit, so it cannot be undone.")
