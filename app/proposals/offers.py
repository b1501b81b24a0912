"""Several proposals that are previewed together."""

from dataclasses import dataclass, field

from app.db.decision_rows import ProposalRow
from app.proposals.store import PENDING


@dataclass
class Offer:
    """Proposals to show, and why any other could not be made."""

    proposals: list[ProposalRow] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)

    @property
    def pending(self) -> list[ProposalRow]:
        return [proposal for proposal in self.proposals if proposal.state == PENDING]
