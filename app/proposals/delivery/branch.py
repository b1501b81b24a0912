"""The `taskmend/…` branch on the remote. It is forced only while every commit on it is ours."""

from collections.abc import Sequence
from functools import reduce

from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.errors import RefusedError
from app.git.command import LOG, Git
from app.git.write.build import CommitOrder
from app.git.write.commit import commit_aside
from app.git.write.hooks import BEFORE_COMMIT
from app.git.write.journal import FileChange
from app.model.findings import listing
from app.project.handle import Project
from app.proposals.delivery import records
from app.proposals.delivery.content import proposals_in
from app.snapshot.branch import Head


class CannotCommitError(RefusedError):
    """One change cannot be committed. The others can go on without it."""

    def __init__(self, submission: SubmissionRow, cause: str) -> None:
        super().__init__(cause)
        self.submission = submission


class DeliveryBranch:
    """The remote branch of the pull request, as the last fetch found it. `git` holds the write lock."""

    def __init__(self, project: Project, git: Git, head: Head, row: DeliveryBranchRow) -> None:
        self._project, self._git, self._head, self._row = project, git, head, row
        self._repository = project.repository
        self._remote = project.branch.remote(head.settings)
        self.tip = self._repository.resolve(self._remote.ref(row.name))
        ahead = self._commits_ahead()
        self._proposal_ids = [row.own_commits[commit] for commit in ahead if commit in row.own_commits]
        self.other_authors = sorted({author for commit, author in ahead.items() if commit not in row.own_commits})

    def _commits_ahead(self) -> dict[str, str]:
        """The author of each commit beyond the base, oldest first, but for what a force-push dropped from the base."""
        if self.tip is None:
            return {}
        command = (*LOG, "--reverse", "--ignore-missing", "--format=%H %an")
        log = self._repository.git.run(*command, self.tip, "--not", self._head.commit, *self._row.fork_points)
        return {commit: author for commit, _, author in (line.partition(" ") for line in log.split("\n") if line)}

    def present_among(self, submissions: Sequence[SubmissionRow]) -> set[str]:
        """The ids of the proposals on the branch. One that a reviewer reworded counts, unless they reverted it."""
        if self.tip is None or not self.other_authors:
            return set(self._proposal_ids)
        tip, present = self.tip, proposals_in(self._repository, self.tip, submissions)
        ours = (each for each in submissions if each.proposal_id in self._proposal_ids and each.seen_on)
        return present | {each.proposal_id for each in ours if not self._is_without(tip, each)}

    def bring_to(self, wanted: Sequence[SubmissionRow], unwanted: Sequence[SubmissionRow]) -> list[SubmissionRow]:
        """Push the branch so that it has the wanted changes. Gives the unwanted ones that it could not take out."""
        if self.tip and self.other_authors:
            tip, stuck = self._added_to(self.tip, wanted, unwanted)
        else:
            tip, stuck = self._own_tip_for(wanted), []
        if tip != self.tip:
            self._push(tip)
        return stuck

    def delete(self) -> None:
        if self.tip and not self.other_authors:
            self._push(None)

    def _own_tip_for(self, wanted: Sequence[SubmissionRow]) -> str:
        """The tip for a branch of our commits alone. Adding keeps its reviews, so it is rebuilt only if it must be."""
        done = len(self._proposal_ids)
        is_a_start = self._proposal_ids == [each.proposal_id for each in wanted[:done]]
        if self.tip and done and is_a_start and self._forks_from_base():
            try:
                return reduce(self._commit, wanted[done:], self.tip)
            except RefusedError:
                # A change may rest on newer commits of the base: on its own file's, or on what a hook looks for.
                if self._repository.is_ancestor(self._head.commit, self.tip):
                    raise
        records.note(self._project, self._row, fork_points=sorted({*self._row.fork_points, self._head.commit}))
        return reduce(self._commit, wanted, self._head.commit)

    def _forks_from_base(self) -> bool:
        """Whether the branch starts from the base's history. If not, a merge would bring back dropped commits."""
        ahead = self._repository.git.run("rev-list", "--count", f"{self._head.commit}..{self.tip}")
        return int(ahead) == len(self._proposal_ids)

    def _added_to(
        self, tip: str, wanted: Sequence[SubmissionRow], unwanted: Sequence[SubmissionRow]
    ) -> tuple[str, list[SubmissionRow]]:
        """The tip for a branch with other people's commits: changes go on top, and come out by a revert."""
        present, stuck = self.present_among(wanted), []
        for submission in reversed(unwanted):
            if self._blobs(tip, submission) == [file.new_blob for file in submission.files]:
                tip = self._revert(tip, submission)
            elif proposals_in(self._repository, tip, [submission]):
                stuck.append(submission)
        for submission in (each for each in wanted if each.proposal_id not in present):
            if not self._is_without(tip, submission):
                raise CannotCommitError(
                    submission,
                    f"`{self._row.name}` has another version of {submission.proposal.path}, and commits by "
                    f"{listing(self.other_authors)}, which taskmend never overwrites. Merge or close its pull request, "
                    f"or bring it up to date with {self._head.name}, and approve again.",
                )
            tip = self._commit(tip, submission)
        return tip, stuck

    def _is_without(self, commit: str, submission: SubmissionRow) -> bool:
        return self._blobs(commit, submission) == [file.old_blob for file in submission.files]

    def _blobs(self, commit: str, submission: SubmissionRow) -> list[str | None]:
        entries = self._repository.files(commit, *(file.path for file in submission.files))
        return [entries[file.path].blob if file.path in entries else None for file in submission.files]

    def _commit(self, parent: str, submission: SubmissionRow) -> str:
        """Commit one submitted change. As in a rebase, hooks run only the first time."""
        changes = [FileChange(file.path, file.old_blob, file.after) for file in submission.files]
        if submission.has_passed_hooks:
            return self._make(parent, changes, submission.message, submission, (), submission.proposal_id)
        try:
            commit = self._make(parent, changes, submission.message, submission, BEFORE_COMMIT, submission.proposal_id)
        except RefusedError as refusal:
            raise CannotCommitError(submission, str(refusal)) from refusal
        message = self._repository.read(commit).partition(b"\n\n")[2].decode(errors="replace")
        records.amend(self._project, submission, has_passed_hooks=True, message=message)
        return commit

    def _revert(self, parent: str, submission: SubmissionRow) -> str:
        changes = [FileChange(file.path, file.new_blob, file.before) for file in submission.files]
        subject = submission.message.partition("\n")[0]
        return self._make(parent, changes, f'Revert "{subject}"\n', submission, (), None)

    def _make(
        self,
        parent: str,
        changes: Sequence[FileChange],
        message: str,
        submission: SubmissionRow,
        hooks: Sequence[str],
        proposal_id: str | None,
    ) -> str:
        """Make a commit, and note it as ours before any push, since the answer to a push may be lost."""
        order = CommitOrder(changes, message, submission.author, self._project.config.hook_timeout, hooks=hooks)
        home = self._head.checkout or self._repository.root
        commit = commit_aside(self._repository, self._git, f"refs/heads/{self._row.name}", parent, order, home)
        records.note(self._project, self._row, own_commits={**self._row.own_commits, commit: proposal_id})
        return commit

    def _push(self, commit: str | None) -> None:
        """Push the tip, or with None delete the branch. The remote refuses if the branch has moved since we saw it."""
        ref, copy = f"refs/heads/{self._row.name}", self._remote.ref(self._row.name)
        self._remote.push(f"{commit or ''}:{ref}", options=(f"--force-with-lease={ref}:{self.tip or ''}",))
        self._repository.git.attempt("update-ref", *((copy, commit) if commit else ("-d", copy)))
        self.tip = commit
