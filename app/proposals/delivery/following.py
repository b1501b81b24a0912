"""Following what has happened to the pull request, and making it hold exactly what waits."""

from contextlib import suppress

from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow
from app.errors import ForgeError, RefusedError
from app.forges.choice import forge_of
from app.forges.protocol import CLOSED, MERGED
from app.git.command import Git
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.git.write.doubt import Doubt, doubt_after
from app.model.findings import listing
from app.project.handle import Project
from app.proposals import outdated, states, store
from app.proposals.delivery import fates, records
from app.proposals.delivery.branch import CannotCommitError, DeliveryBranch
from app.proposals.delivery.request import DeliveryRequest
from app.proposals.delivery.submissions import left_on, submission_of, waiting
from app.proposals.states import COMMITTED, PENDING, SUBMITTED
from app.proposals.writing import exclusively


def look(project: Project) -> None:
    """Follow the pull request, if there is one."""
    if records.current_branch(project) or waiting(project):
        with exclusively(project) as git:
            follow(project, git)


def follow(project: Project, git: Git) -> RefusedError | None:
    """Bring the branch and its pull request up to date, and give what stopped the push. `git` holds the write lock.

    A second try after a failed push finds out whether it landed, or who else has pushed.
    """
    failure: RefusedError | None = None
    while row := records.current_branch(project) or _begin(project):
        try:
            if _Look(project, git, row).settle():
                break
        except CannotCommitError as error:
            states.give_back(project, error.submission, PENDING, str(error))
        except RefusedError as error:
            if failure or not isinstance(error, RemoteError) or doubt_after(error) is Doubt.UNDER_WAY:
                records.note(project, row, problem=str(failure or error))
                return failure or error
            failure = error
    return None


def withdraw(project: Project, proposal_id: str, actor: str) -> ProposalRow:
    """Take a change out of the pull request, making it pending. Changes that were built on it go stale."""
    with exclusively(project) as git:
        follow(project, git)  # It may have been merged a moment ago.
        submission = submission_of(project, proposal_id)
        if submission and submission.proposal.state == SUBMITTED:
            states.give_back(project, submission, PENDING, None, withdrawn_by=actor)
            failure, branch = follow(project, git), records.current_branch(project)
            if branch and any(each.proposal_id == proposal_id for each in left_on(project, branch.name)):
                warning = f"It is withdrawn, but `{branch.name}` still holds it. {failure or branch.problem}"
                states.annotate(project, proposal_id, warning=warning)
    project.sync()
    outdated.review(project)
    row = store.get(project, proposal_id)
    if row.state == COMMITTED:
        raise RefusedError("That change is on the target branch already. Undo it instead.")
    if submission is None:
        raise RefusedError(f"That proposal is {row.state}, and waits in no pull request.")
    return row


def _begin(project: Project) -> DeliveryBranchRow | None:
    """Start a branch for what waits, or join the open pull request of another installation."""
    if not waiting(project):
        return None
    head = project.branch.head()
    row = DeliveryBranchRow(project_id=project.id, name=records.new_name(), base=head.name)
    remote = project.branch.remote(head.settings)
    if branches := project.repository.refs(remote.ref(records.PREFIX)):
        with suppress(ForgeError):
            for each in forge_of(project.branch, head.settings).pull_requests(only_open=True):
                if remote.ref(each.branch) in branches and each.base == head.name and not each.is_from_fork:
                    row.name, row.number, row.url, row.was_pushed = each.branch, each.number, each.url, True
    return records.begin(project, row)


class _Look:
    """One look at the remote and the forge."""

    def __init__(self, project: Project, git: Git, row: DeliveryBranchRow) -> None:
        self._project, self._row = project, row
        # The setting may have been turned off while changes still wait.
        settings = project.branch.published_head().settings
        self._request = DeliveryRequest(project, forge_of(project.branch, settings), row)
        # In this order, a merge that the forge tells of is in the fetch.
        self._request.look()
        project.branch.fetch(project.branch.remote(settings), settings)
        self._head = project.branch.published_head()
        self._branch = DeliveryBranch(project, git, self._head, row)

    def settle(self) -> bool:
        """Act on what has happened. False if another look is needed, as when what waits needs a new pull request."""
        project, row, head, branch, state = self._project, self._row, self._head, self._branch, self._request.state
        records.note(project, row, other_authors=branch.other_authors, was_pushed=row.was_pushed or bool(branch.tip))
        snapshot = project.branch.snapshot(head.commit, head.settings)
        merges = fates.record_merged(project, snapshot, row)
        has_merged = bool(merges) or state == MERGED
        if has_merged and not self._request.may_be_open:
            known = filter(snapshot.history.landing, (self._request.merge_commit, *reversed(merges)))
            fates.record_cancelled_out(project, row, next(known, head.commit))
        is_deleted = row.was_pushed and branch.tip is None
        if state == CLOSED or (is_deleted and not has_merged):
            self._reject_as_closed()
        fates.give_back_stale(project, head, snapshot, read_leases(project.repository, snapshot.format.leases))
        if branch.tip and self._reject_removed():
            return False
        # A change may also reach the base by other hands, so that alone does not end a pull request.
        is_over = state == CLOSED or is_deleted or (has_merged and not self._request.may_be_open)
        if is_over or row.base != head.name:
            with suppress(RemoteError):  # A branch that is left over does no harm.
                branch.delete()
            records.end(project)
            return False
        if waiting(project) or branch.other_authors:
            return self._publish()
        if not has_merged:  # Otherwise the forge is about to notice the merge, and we would close it first.
            self._request.close()
            branch.delete()
            records.end(project)
        return True

    def _reject_as_closed(self) -> None:
        row = self._row
        is_closed = self._request.state == CLOSED
        end = f"Pull request #{row.number} was closed" if is_closed else f"The branch {row.name} was deleted"
        states.reject_submitted(self._project, fates.in_pull_request(self._project, row), f"{end} without a merge.")

    def _reject_removed(self) -> bool:
        submissions = waiting(self._project)
        present = self._branch.present_among(submissions)
        if removed := [
            each for each in submissions if each.seen_on == self._row.name and each.proposal_id not in present
        ]:
            states.reject_submitted(self._project, removed, f"Someone took it off the branch {self._row.name}.")
        return bool(removed)

    def _publish(self) -> bool:
        project, row, request = self._project, self._row, self._request
        wanted, unwanted = waiting(project), left_on(project, row.name)
        stuck = self._branch.bring_to(wanted, unwanted)
        records.note(project, row, was_pushed=True)
        for submission in (each for each in unwanted if each not in stuck):
            states.annotate(project, submission.proposal_id, warning=None)
            records.amend(project, submission, seen_on=None)
        if arrived := [each for each in wanted if each.seen_on != row.name]:
            for submission in arrived:
                states.mark_pushed(project, submission, row.name)
            if row.number:  # It may have been merged or closed just before the push.
                request.look()
        if request.state in (MERGED, CLOSED):
            return False
        request.describe(wanted)
        problems = [str(request.failure)] if request.failure else []
        if stuck:
            problems.append(
                f"The change to {listing([each.proposal.task_id for each in stuck])} is no longer approved, but its "
                f"file was edited on `{row.name}`. Revert it there before the merge."
            )
        records.note(project, row, problem=" ".join(problems) or None)
        if not (wanted or stuck or row.number):
            records.end(project)
        return True
