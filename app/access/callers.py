"""Who calls an operation, and what they may do."""

from dataclasses import dataclass
from enum import StrEnum

from app.errors import ForbiddenError
from app.git.repository import Repository


class Role(StrEnum):
    """What a caller may do. Each role may do all that the ones before it may."""

    READ = "read"
    PROPOSE = "propose"
    APPROVE = "approve"


@dataclass(frozen=True)
class Caller:
    role: Role
    identity: str | None = None
    """`Name <address>` from a token. None for someone at this machine, who needs no token."""

    def may(self, role: Role) -> bool:
        ranks = list(Role)
        return ranks.index(self.role) >= ranks.index(role)

    def require(self, role: Role) -> None:
        if not self.may(role):
            raise ForbiddenError(f"That needs the role `{role}`, and your token has `{self.role}`.")

    def name_in(self, repository: Repository) -> str:
        """The name for the activity log: the token's holder, or else whoever git is set up for."""
        return self.identity or repository.identity() or "the operator"


LOCAL_OPERATOR = Caller(Role.APPROVE)
"""The person at the command line, or at a server without tokens. They can write to the repository anyway."""
