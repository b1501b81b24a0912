"""Reading what waits for a merge, and seeing the repository as it will be afterwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.db.index_rows import ProjectRef
from app.git.repository import Repository, TreeEntry
from app.project.handle import Project
from app.proposals.states import GAVE_BACK
from app.snapshot.snapshot import Snapshot


def waiting(project: Project) -> list[SubmissionRow]:
    """The changes that wait for a merge, in the order of their approval."""
    return _submissions(project, SubmissionRow.is_waiting())


def left_on(project: Project, branch: str) -> list[SubmissionRow]:
    """The changes that no longer wait for a merge, but may still be on the branch."""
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
    """The snapshot with the waiting changes laid over it, except those whose files have changed since."""
    entries: dict[str, TreeEntry | None] = {}

    def blob_at(path: str) -> str | None:
        entry = entries.get(path, snapshot.tree.files.get(path))
        return entry.blob if entry else None

    for submission in submissions:
        if all(blob_at(file.path) == file.old_blob for file in submission.files):
            for file in submission.files:
                if file.new_blob and repository.find(file.new_blob) is None:  # It was approved in another clone.
                    repository.git.store_blob(file.after or b"")
                entries[file.path] = TreeEntry("100644", file.new_blob) if file.new_blob else None
    changes = {path: entry for path, entry in entries.items() if entry or path in snapshot.tree.files}
    if not changes:
        return snapshot
    return Snapshot(snapshot.tree.updated(changes), snapshot.history, snapshot.settings, snapshot.cards)


def paths_of(submissions: Iterable[SubmissionRow]) -> set[str]:
    return {file.path for submission in submissions for file in submission.files}


@dataclass(frozen=True)
class DeliveryStatus:
    """What pages say about the pull request."""

    branch: DeliveryBranchRow
    proposals: list[ProposalRow]
    """Those that wait for the merge, in the order of their approval."""

    def changes_to(self, path: str) -> list[ProposalRow]:
        return [each for each in self.proposals if any(changed == path for changed, _ in each.files)]

    def built_on(self, proposal: ProposalRow) -> list[ProposalRow]:
        """The later changes to the same files, which leave the pull request if this one does."""
        paths: set[str] = set()
        chain = []
        for each in self.proposals:
            theirs = {path for path, _ in each.files}
            if each.id == proposal.id or paths & theirs:
                paths |= theirs
                chain.append(each)
        return chain[1:]


def delivery_status(session: Session, project: ProjectRef) -> DeliveryStatus | None:
    if (branch := session.get(DeliveryBranchRow, project.id)) is None:
        return None
    waiting = select(ProposalRow).filter_by(project_id=project.id).join(SubmissionRow).where(SubmissionRow.is_waiting())
    proposals = list(session.scalars(waiting.order_by(SubmissionRow.id)))
    return DeliveryStatus(branch, proposals) if proposals or branch.was_pushed else None


def why_given_back(session: Session, project: ProjectRef, task_id: str) -> str | None:
    """Why the pull request could not keep the task's change, if that is the last decision about the task."""
    decisions = select(ActivityRow).filter_by(project_id=project.id, task_id=task_id, is_decision=True)
    last = session.scalar(decisions.order_by(ActivityRow.id.desc()).limit(1))
    return last.note if last and last.action == GAVE_BACK else None
