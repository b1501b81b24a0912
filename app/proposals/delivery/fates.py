"""How a submitted proposal stops waiting: it is merged, turned down, or given back to the desk."""

from collections.abc import Sequence

from sqlalchemy import select, update

from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.errors import BadInputError, NotFoundError, RefusedError
from app.model.findings import digest
from app.model.leases import Lease
from app.project.handle import Project
from app.proposals import settling, store
from app.proposals.delivery import records
from app.proposals.delivery.content import commit_that_merged
from app.proposals.delivery.submissions import left_on, waiting, with_submitted
from app.proposals.effects import LeasesReleased, load_effect
from app.proposals.recipe import Context, Recipe
from app.proposals.rejection import remember_rejection
from app.proposals.store import REJECTED, STALE, SUBMITTED
from app.snapshot.branch import Head
from app.snapshot.snapshot import Snapshot
from app.trailers import FIX

THE_PULL_REQUEST = "The pull request"
GAVE_BACK, WITHDREW = "gave back", "withdrew"


def record_merged(project: Project, snapshot: Snapshot, row: DeliveryBranchRow) -> bool:
    """True if any was. A withdrawn change counts too, if it was merged before it could be taken out."""
    merged = [
        (submission, commit)
        for among in (waiting(project), left_on(project, row.name))
        for submission in among
        if (commit := commit_that_merged(project.repository, snapshot.history, submission, among))
    ]
    for submission, commit in merged:
        with project.database.writing() as session:
            proposal = store.find(session, project, submission.proposal_id)
            proposal.branch, proposal.pull_request = row.name, row.url
        warning = _release_leases(project, proposal)
        settling.record_done(project, submission.proposal_id, commit.id, submission.author, warning)
        records.amend(project, [submission], seen_on=None)
    return bool(merged)


def _release_leases(project: Project, proposal: ProposalRow) -> str | None:
    """The release that was approved with a change waits for its merge. Gives a warning if it fails."""
    effect = load_effect(proposal.effect) if proposal.effect and proposal.state == SUBMITTED else None
    try:
        if isinstance(effect, LeasesReleased) and not effect.has_happened(project):
            effect.perform(project.branch)
    except RefusedError as refusal:
        return f"It is merged, but its lease may not have been released. {refusal}"
    return None


def reject(project: Project, submissions: Sequence[SubmissionRow], reason: str) -> None:
    with project.database.writing() as session:
        for submission in submissions:
            row = store.find(session, project, submission.proposal_id)
            row.state, row.decided_by, row.decided_at, row.warning = REJECTED, THE_PULL_REQUEST, now(), None
            remember_rejection(session, row, reason)
            store.record(session, project, THE_PULL_REQUEST, "rejected", row, reason)


def give_back(
    project: Project, submission: SubmissionRow, state: str, refusal: str | None, withdrawn_by: str | None = None
) -> None:
    """The branch holds it until the next push."""
    with project.database.writing() as session:
        row = store.find(session, project, submission.proposal_id)
        row.state, row.refusal, row.warning = state, refusal, None
        if state == STALE and submission.seen_on and row.kind != FIX:
            # A safe fix is offered afresh by itself. What a person chose or typed must be listed, or it is lost.
            row.is_posted, row.author = True, row.author or row.decided_by
        row.decided_by = row.decided_at = row.branch = row.pull_request = None
        # Those that were approved after it may rest on it.
        others = select(ProposalRow.id).filter_by(project_id=project.id, state=SUBMITTED)
        later = (SubmissionRow.id > submission.id) & SubmissionRow.proposal_id.in_(others)
        session.execute(update(SubmissionRow).where(later).values(derived_on=""))
        project.touch(session)
        if submission.seen_on:
            action = WITHDREW if withdrawn_by else GAVE_BACK
            store.record(session, project, withdrawn_by or THE_PULL_REQUEST, action, row, refusal or "")


def give_back_stale(project: Project, head: Head, snapshot: Snapshot, leases: Sequence[Lease]) -> None:
    """Each is derived again on top of those before it, and must give the very bytes that were approved."""
    basis, is_in_question = basis_of(head, leases), False
    for submission in waiting(project):
        context = store.context_for(project, head, snapshot, leases)
        is_in_question = is_in_question or submission.derived_on != basis
        if why := _why_changed(submission, snapshot) or (is_in_question and _why_stale(submission, context)):
            give_back(project, submission, STALE, f"It no longer waits for a merge. {why}")
            is_in_question = True
        else:
            records.amend(project, [submission], derived_on=basis)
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
