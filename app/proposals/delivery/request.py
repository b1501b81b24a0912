"""The delivery branch's pull request, and its text. A forge that is away delays nothing that git alone can do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.errors import ForgeError
from app.forges.protocol import OPEN, Forge, PullRequest, RateLimitError
from app.model.findings import digest
from app.project.handle import Project
from app.proposals.delivery import records
from app.proposals.delivery.submissions import waiting
from app.text import inert_markdown, name_of, one_line, shortened
from app.trailers import NOBODY

_RECENT = 50
_MOST_IN_A_LINK = 1500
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


class DeliveryRequest:
    def __init__(self, project: Project, forge: Forge, row: DeliveryBranchRow) -> None:
        self._project, self._forge, self._row = project, forge, row
        self.state: str | None = None
        """None if there is no pull request, or the forge has not said."""
        self.merge_commit = ""
        must_wait = row.ask_after is not None and now() < row.ask_after
        self.failure: ForgeError | None = RateLimitError(forge.name) if must_wait else None
        """Once there is one, the forge is left alone until the next look."""

    @property
    def may_be_open(self) -> bool:
        """Whether the pull request may be open. If the forge cannot be reached, its last known state counts."""
        return self.state == OPEN or (self.state is None and bool(self.failure and self._row.number))

    def look(self) -> None:
        if self.failure or not self._row.was_pushed:
            return
        self.state = None
        with self._asking():
            if found := self._forge.pull_request(self._row.number) if self._row.number else self._search():
                self._take(found)

    def _search(self) -> PullRequest | None:
        """Look for the branch's pull request. A person may have opened it, or we did and never heard the answer."""

        def ours(listed: Sequence[PullRequest]) -> PullRequest | None:
            return next((each for each in listed if each.branch == self._row.name and not each.is_from_fork), None)

        return ours(self._forge.pull_requests(only_open=True)) or ours(self._forge.pull_requests(most=_RECENT))

    def _take(self, found: PullRequest) -> None:
        self.state, self.merge_commit, is_news = found.state, found.merge_commit, self._row.number is None
        records.note(self._project, self._row, number=found.number, url=found.url)
        if is_news or found.state == OPEN:
            records.note_in_pull_request(self._project, self._row, waiting(self._project))

    def describe(self, submissions: Sequence[SubmissionRow]) -> None:
        """Update the pull request's title and body, or open it if there is none."""
        row, proposals = self._row, [submission.proposal for submission in submissions]
        body = _body_for(proposals)
        if site := self._forge.site:
            form = site.new_pull_request(row.base, row.name, TITLE, _body_for(proposals, _MOST_IN_A_LINK))
            records.note(self._project, row, form_url=form)
        if self.failure or (row.number and row.text_digest == digest(body)):
            return
        with self._asking():
            if row.number:
                self._forge.edit(row.number, body)
            elif submissions and (opened := self._forge.open(row.base, row.name, TITLE, body)):
                self._take(opened)
            records.note(self._project, row, text_digest=digest(body) if row.number else None)

    def close(self) -> None:
        if self._row.number and self.state == OPEN:
            with self._asking():
                self._forge.close(self._row.number)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            yield
        except ForgeError as failure:
            self.failure = failure
            if isinstance(failure, RateLimitError):
                records.note(self._project, self._row, ask_after=now() + timedelta(seconds=failure.seconds))


def _body_for(proposals: Sequence[ProposalRow], most: int = MOST_CHARACTERS) -> str:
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
    proposer = f"Proposed by {_text(name_of(proposal.author))}. " if proposal.author else ""
    person = proposal.decided_by or NOBODY
    approver = "the policy for unattended fixes" if person == NOBODY else _text(name_of(person))
    return "\n".join([*lines, "", f"{proposer}Approved by {approver}."])


def _text(text: str) -> str:
    return inert_markdown(shortened(one_line(text), _LONGEST_LINE))
