"""A proposal that restores the bytes which another one replaced."""

from app import trailers
from app.errors import RefusedError, StaleError
from app.git.leases import hold_on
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
        commit = commit_of(store.get(context.project, self.proposal_id), snapshot)
        if commit is None:
            raise StaleError("That commit is no longer on the branch.")
        files = []
        for change in snapshot.changes_in(commit):
            path = change.new or change.old or ""
            if path.rpartition("/")[0] not in snapshot.settings.folders or change.old not in (None, path):
                raise RefusedError(f"That commit was amended to take in {path}, so undo it with git.")
            if snapshot.blob(path) != (blob := change.new_blob if change.new else None):
                raise StaleError(f"{path} has changed since that commit, so it cannot be undone.")
            card = snapshot.catalog.cards.get(path)
            if card and (hold := hold_on(card, context.leases)):
                raise RefusedError(hold)
            before = snapshot.read(blob) if blob else None
            files.append(NewContent(path, blob, before, snapshot.read(change.old_blob) if change.old else None))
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
