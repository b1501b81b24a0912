"""What an action leaves behind. It is stored before the action starts, to be looked for if the answer is lost."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from app.git import github
from app.git.lease_refs import COPY_REFSPEC
from app.git.write.refs import archive_ref
from app.index.project import Project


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


class LeaseArchived(BaseModel):
    name: Literal["lease-archived"] = "lease-archived"
    ref: str
    commit: str
    archive: str

    def has_happened(self, project: Project) -> bool:
        """If the authority did its half, this does the half here."""
        repository, authority = project.repository, project.branch.lease_authority(project.branch.head().settings)
        if authority and authority.tip_of(self.archive) == self.commit:
            archive_ref(repository, None, self.ref, self.commit, self.archive)
            authority.mirror(COPY_REFSPEC)
        return repository.resolve(self.archive) == self.commit and repository.resolve(self.ref) != self.commit


class PullRequestOpened(BaseModel):
    name: Literal["pull-request-opened"] = "pull-request-opened"
    site: str
    branch: str

    def has_happened(self, project: Project) -> bool:
        theirs = github.list_pull_requests(self.site)
        return any(each.branch == self.branch and each.state == "OPEN" for each in theirs)


Effect = Annotated[BranchPushed | LeaseArchived | PullRequestOpened, Field(discriminator="name")]
_EFFECTS: TypeAdapter[Effect] = TypeAdapter(Effect)


def load_effect(stored: dict[str, Any]) -> Effect:
    return _EFFECTS.validate_python(stored)
