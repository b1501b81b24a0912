"""The pull request's title and body."""

from collections.abc import Sequence

from app.db.decision_rows import ProposalRow
from app.forges.inert import inert_markdown
from app.proposals.store import one_line
from app.trailers import NOBODY

TITLE = "chore(tasks): apply the changes approved in taskmend"
"""It may become a squash commit's subject. It never changes, as a forge logs each new title and people may edit it."""
MOST_CHARACTERS = 60_000
"""GitHub takes 65,536."""
_MOST_NOTES = 20
_LONGEST_LINE = 500
_INTRODUCTION = (
    "These changes to task files were approved in taskmend, one commit each. Merge them in any way, or close this "
    "pull request to reject them all. taskmend keeps the branch and this text current, and never overwrites a commit "
    "that you push."
)


def body_for(proposals: Sequence[ProposalRow], most: int = MOST_CHARACTERS) -> str:
    body = _INTRODUCTION
    for shown, proposal in enumerate(proposals):
        if len(longer := f"{body}\n\n{_section(proposal)}") > most:
            return f"{body}\n\nThe commits list {len(proposals) - shown} more."
        body = longer
    return body


def _section(proposal: ProposalRow) -> str:
    notes = [*filter(None, [proposal.reason]), *proposal.notes]
    lines = [f"### {_text(proposal.task_id)}", "", _text(proposal.subject), ""]
    lines += [f"- {_text(note)}" for note in notes[:_MOST_NOTES]]
    if len(notes) > _MOST_NOTES:
        lines.append(f"- The commit lists {len(notes) - _MOST_NOTES} more.")
    proposer = f"Proposed by {_name(proposal.author)}. " if proposal.author else ""
    person = proposal.decided_by or NOBODY
    approver = "the policy for unattended fixes" if person == NOBODY else _name(person)
    return "\n".join([*lines, "", f"{proposer}Approved by {approver}."])


def _name(identity: str) -> str:
    return _text(identity.partition(" <")[0])


def _text(text: str) -> str:
    line = one_line(text)
    return inert_markdown(line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…")
