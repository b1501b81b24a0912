"""What an action leaves behind. It is stored before the action starts, to be looked for if the answer is lost."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from app.forges.choice import forge_of
from app.git.leases import LeaseRefs
from app.project.handle import Project
from app.snapshot.branch import Branch


class BranchPushed(BaseModel):
    name: Literal["branch-pushed"] = "branch-pushed"
    branch: str
    commit: str

    def has_happened(self, project: Project) -> bool:
        remote = project.branch.remote(project.branch.head().settings)
        if remote.tip_of(f"refs/heads/{self.branch}") != self.commit:
            return False
        project.repository.git.attempt("update-ref", remote.ref(self.branch), self.commit)  # As the push would have.
        return True


class LeasesReleased(BaseModel):
    name: Literal["leases-released"] = "leases-released"
    commits: dict[str, str]
    """By each lease's ref."""

    def has_happened(self, project: Project) -> bool:
        """Whether the action took effect. If it did so only at the lease authority, this finishes it locally."""
        settings = project.branch.head().settings
        if settings.format.leases is None:
            return False
        project.branch.fetch_leases(settings)
        refs = LeaseRefs(project.repository, settings.format.leases)
        archived = refs.archived_commits(at_authority=project.branch.lease_authority(settings) is not None)
        done = {ref: commit for ref, commit in self.commits.items() if commit in archived}
        for ref, commit in done.items():
            refs.release(None, ref, commit)
        return done == self.commits

    def perform(self, branch: Branch) -> None:
        """Carry the action out. It refuses a lease that has moved on from its commit."""
        settings = branch.head().settings
        if scheme := settings.format.leases:
            for ref, commit in self.commits.items():
                LeaseRefs(branch.repository, scheme).release(branch.lease_authority(settings), ref, commit)


class PullRequestOpened(BaseModel):
    name: Literal["pull-request-opened"] = "pull-request-opened"
    branch: str

    def has_happened(self, project: Project) -> bool:
        theirs = forge_of(project.branch, project.branch.head().settings).pull_requests(only_open=True)
        return any(each.branch == self.branch for each in theirs)


Effect = Annotated[BranchPushed | LeasesReleased | PullRequestOpened, Field(discriminator="name")]
_EFFECTS: TypeAdapter[Effect] = TypeAdapter(Effect)


def load_effect(stored: dict[str, Any]) -> Effect:
    return _EFFECTS.validate_python(stored)
