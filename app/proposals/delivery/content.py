"""Telling by content whether a commit has a submitted change. A rebase or a squash keeps no id, nor any trailer."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from app import trailers
from app.db.delivery_rows import SubmissionRow, SubmittedFileRow
from app.git.repository import Repository
from app.model.history import Commit, History
from app.proposals.delivery.submissions import paths_of

_HEADING = re.compile(rb"(#{1,6}) ")
_LIST_ITEM = re.compile(rb"\s*[-*+] ")


def has_change(before: bytes | None, after: bytes | None, now: bytes | None) -> bool:
    """Whether `now` has the change's new lines, in their places, and lacks those that it removed. Others may differ."""
    if now == after or None in (now, after):
        return now == after
    old_lines, new_lines, current_lines = (_placed_lines(text or b"") for text in (before, after, now))
    old, new, current = Counter(old_lines), Counter(new_lines), Counter(current_lines)
    added, removed = new - old, old - new
    # Where a change only removes lines, rewording them is not the same change.
    if not added and (not removed or current.total() > new.total()):
        return False
    if any(current[line] != new[line] for line in added) or any(current[line] > new[line] for line in removed):
        return False
    shared = {line for line in new if current[line] == new[line]}
    return [line for line in new_lines if line in shared] == [line for line in current_lines if line in shared]


def _placed_lines(text: bytes) -> list[tuple[bytes, bytes]]:
    """Each line that is not blank, after the key, list item or heading that it stands under."""
    placed = []
    above: list[tuple[float, bytes]] = []
    for line in filter(bytes.strip, text.splitlines(True)):
        indent = len(line) - len(line.lstrip()) + (0.5 if _LIST_ITEM.match(line) else 0)
        depth = len(heading[1]) - 7 if (heading := _HEADING.match(line)) else indent
        while above and above[-1][0] >= depth:
            above.pop()
        placed.append((above[-1][1] if above else b"", line))
        above.append((depth, line))
    return placed


def paths_left_unchanged(submissions: Sequence[SubmissionRow]) -> set[str]:
    """The files that these changes, one after another, leave as they found them."""
    files = [file for submission in submissions for file in submission.files]
    first = {file.path: file.old_blob for file in reversed(files)}
    last = {file.path: file.new_blob for file in files}
    return {path for path in first if first[path] == last[path]}


def proposals_in(repository: Repository, commit: str, submissions: Sequence[SubmissionRow]) -> set[str]:
    """The ids of the proposals whose changes the commit has. A later change to a file vouches for those beneath it."""
    stacks: dict[str, list[tuple[str, SubmittedFileRow]]] = defaultdict(list)
    for submission in submissions:
        for file in submission.files:
            stacks[file.path].append((submission.proposal_id, file))
    present = {submission.proposal_id for submission in submissions}
    for path, stack in stacks.items():
        now = repository.find(f"{commit}:{path}")
        while stack and not has_change(stack[0][1].before, stack[-1][1].after, now):
            present.discard(stack.pop()[0])
    return present


def commit_that_merged(
    repository: Repository, history: History, submission: SubmissionRow, among: Sequence[SubmissionRow]
) -> Commit | None:
    """The first commit to bring the change to the target branch, whatever became of the file afterwards."""
    paths = paths_of([submission])
    stacked = [each for each in among if paths & paths_of([each])]
    by_landing: dict[str, list[Commit]] = defaultdict(list)
    for commit in _commits_since(history, submission):
        by_landing[(history.landing(commit.id) or commit).id].append(commit)
    for landing, commits in by_landing.items():
        if submission.proposal_id in proposals_in(repository, landing, stacked):
            ours = (commit for commit in commits if commit.trailer(trailers.PROPOSAL) == submission.proposal_id)
            return next(ours, commits[-1])
    return None


def _commits_since(history: History, submission: SubmissionRow) -> list[Commit]:
    """The commits that touch the change's files. If history was rewritten since the approval, only the last."""
    touching = {change.commit.id: change.commit for file in submission.files for change in history.touching(file.path)}
    commits = sorted(touching.values(), key=history.position)
    if history.landing(submission.approved_on) is None:
        return commits[-1:]
    floor = history.position(history.log[submission.approved_on][0])
    return [commit for commit in commits if history.position(commit) > floor]
