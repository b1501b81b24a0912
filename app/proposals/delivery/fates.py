"""Finding the submitted changes that wait no more, because they were merged or have gone stale."""

from collections.abc import Sequence

from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.errors import BadInputError, NotFoundError, RefusedError
from app.model.findings import digest
from app.model.leases import Lease
from app.project.handle import Project
from app.proposals import states, store
from app.proposals.delivery import records
from app.proposals.delivery.content import commit_that_merged, paths_left_unchanged
from app.proposals.delivery.submissions import left_on, paths_of, waiting, with_submitted
from app.proposals.effects import LeasesReleased, load_effect
from app.proposals.recipe import Context, Recipe
from app.proposals.states import STALE, SUBMITTED
from app.snapshot.branch import Head
from app.snapshot.snapshot import Snapshot


def record_merged(project: Project, snapshot: Snapshot, row: DeliveryBranchRow) -> list[str]:
    """Record the changes that reached the target branch, even withdrawn ones, and give their commits."""
    merged = [
        (submission, commit.id)
        for among in (waiting(project), left_on(project, row.name))
        for submission in among
        if (commit := commit_that_merged(project.repository, snapshot.history, submission, among))
    ]
    for submission, commit_id in merged:
        _record_merge(project, row, submission, commit_id)
    return [commit_id for _, commit_id in merged]


def record_cancelled_out(project: Project, row: DeliveryBranchRow, merge_commit: str) -> None:
    """Record the merged changes that undo each other, of which a squash leaves no trace."""
    submissions = in_pull_request(project, row)
    cancelled = paths_left_unchanged(submissions)
    for submission in submissions:
        if paths_of([submission]) <= cancelled:
            _record_merge(project, row, submission, merge_commit)


def in_pull_request(project: Project, row: DeliveryBranchRow) -> list[SubmissionRow]:
    """The waiting changes that were seen in the pull request. Any other may have been pushed after it ended."""
    pushed = (each for each in waiting(project) if each.seen_on == row.name)
    return [each for each in pushed if each.proposal.pull_request or not row.number]


def _record_merge(project: Project, row: DeliveryBranchRow, submission: SubmissionRow, commit: str) -> None:
    details = {"branch": row.name, "pull_request": row.url, "warning": _release_leases(project, submission.proposal)}
    states.mark_committed(project, submission.proposal, commit, submission.author, **details)
    records.amend(project, submission, seen_on=None)


def _release_leases(project: Project, proposal: ProposalRow) -> str | None:
    """Release the leases that waited for a change's merge. Gives a warning if that fails."""
    effect = load_effect(proposal.effect) if proposal.effect and proposal.state == SUBMITTED else None
    try:
        if isinstance(effect, LeasesReleased) and not effect.has_happened(project):
            effect.perform(project.branch)
    except RefusedError as refusal:
        return f"It is merged, but its lease may not have been released. {refusal}"
    return None


def give_back_stale(project: Project, head: Head, snapshot: Snapshot, leases: Sequence[Lease]) -> None:
    """Give back each change that, derived again on top of those before it, no longer gives the approved bytes."""
    basis, is_in_question = basis_of(head, leases), False
    for submission in waiting(project):
        context = store.context_for(project, head, snapshot, leases)
        is_in_question = is_in_question or submission.derived_on != basis
        if why := _why_changed(submission, snapshot) or (is_in_question and _why_stale(submission, context)):
            states.give_back(project, submission, STALE, f"It no longer waits for a merge. {why}")
            is_in_question = True
        else:
            records.amend(project, submission, derived_on=basis)
            snapshot = with_submitted(project.repository, snapshot, [submission])


def basis_of(head: Head, leases: Sequence[Lease]) -> str:
    return digest(head.commit, head.settings, sorted(lease.commit for lease in leases))


def _why_changed(submission: SubmissionRow, snapshot: Snapshot) -> str | None:
    changed = (file.path for file in submission.files if snapshot.blob(file.path) != file.old_blob)
    return next((f"{path} is no longer the text that it was approved for." for path in changed), None)


def _why_stale(submission: SubmissionRow, context: Context) -> str | None:
    try:
        draft = Recipe.load(submission.proposal.recipe).derive(context)
    except (RefusedError, BadInputError, NotFoundError) as error:
        return f"The change no longer applies. {error}"
    if {file.path: file.after for file in draft.files} != {file.path: file.after for file in submission.files}:
        return f"The repository has changed, and so has the fix for {submission.proposal.task_id}."
    return None
