"""Reading what waits for a merge, and seeing the repository as it will be afterwards."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, select

from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import SubmissionRow
from app.git.repository import Repository, TreeEntry
from app.project.handle import Project
from app.snapshot.snapshot import Snapshot


def waiting(project: Project) -> list[SubmissionRow]:
    """In the order of their approval."""
    return _submissions(project, SubmissionRow.is_waiting())


def left_on(project: Project, branch: str) -> list[SubmissionRow]:
    """Those that wait no more, and that the branch may still hold."""
    return _submissions(project, ~SubmissionRow.is_waiting(), SubmissionRow.seen_on == branch)


def submission_of(project: Project, proposal_id: str) -> SubmissionRow | None:
    return next(iter(_submissions(project, SubmissionRow.proposal_id == proposal_id)), None)


def _submissions(project: Project, *conditions: ColumnElement[bool]) -> list[SubmissionRow]:
    ours = select(SubmissionRow).join(ProposalRow).where(ProposalRow.project_id == project.id, *conditions)
    with project.session() as session:
        return list(session.scalars(ours.order_by(SubmissionRow.id)))


def once_merged(project: Project, snapshot: Snapshot) -> Snapshot:
    """What a new proposal builds on: the target branch, with all that waits for its merge."""
    is_in_use = snapshot.settings.delivery == "pull-request"
    return with_submitted(project.repository, snapshot, waiting(project)) if is_in_use else snapshot


def snapshot_to_change(project: Project, path: str) -> Snapshot:
    """The state from which a person's next change to this task starts."""
    snapshot = project.state.snapshot_for(path)
    merged = snapshot if path in project.state.uncommitted else once_merged(project, snapshot)
    return merged if path in merged.tree.files else snapshot


def with_submitted(repository: Repository, snapshot: Snapshot, submissions: Sequence[SubmissionRow]) -> Snapshot:
    """One whose files have changed is left out: it has been merged or gone stale since the last look."""
    entries: dict[str, TreeEntry | None] = {}

    def blob_at(path: str) -> str | None:
        entry = entries.get(path, snapshot.tree.files.get(path))
        return entry.blob if entry else None

    for submission in submissions:
        if all(blob_at(file.path) == file.old_blob for file in submission.files):
            for file in submission.files:
                if file.new_blob and repository.find(file.new_blob) is None:  # It was approved in another clone.
                    store_blob(repository, file.after)
                entries[file.path] = TreeEntry("100644", file.new_blob) if file.new_blob else None
    changes = {path: entry for path, entry in entries.items() if entry or path in snapshot.tree.files}
    if not changes:
        return snapshot
    return Snapshot(snapshot.tree.updated(changes), snapshot.history, snapshot.settings, snapshot.cards)


def store_blob(repository: Repository, content: bytes | None) -> str | None:
    hashing = ("hash-object", "-w", "--no-filters", "--stdin")
    return None if content is None else repository.git.run(*hashing, stdin=content)


def paths_of(submissions: Iterable[SubmissionRow]) -> set[str]:
    return {file.path for submission in submissions for file in submission.files}
