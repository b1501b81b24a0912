"""What a commit's message says: that it is a task's work, that the work is not whole, a merge, or a revert."""

import re
from collections.abc import Iterable

from app.formats.workflow import Workflow
from app.model.history import Commit
from app.patterns import lazy_pattern

# Ids give way to two marks, so that one set of patterns serves every task and every format.
_OWN, _OTHER = "\x01", "\x02"
_ID = f"[{_OWN}{_OTHER}]"
_IDS = rf"{_ID}(?:(?:(?:,|\band)\r?\n|[ ,+&/]|\band\b){{1,8}}+{_ID})*+"
_LONGEST_SUBJECT = 1000

_TAIL = lazy_pattern(r"(?:\s*+(?:\([#!]\d++\)|\[(?:skip ci|ci skip)\]|\.))++$")
_PLACES = (
    lazy_pattern(rf"^[^\w{_OWN}{_OTHER}]*+(?:\w++(?:\([^()]*+\))?!?:\s*+)?[\[(#]?({_IDS})(?!['\u2019]s)"),
    lazy_pattern(r"^\W*+\w++\(([^()]*+)\)!?:"),
    # Codes may stand beside the id, but words there qualify it, as in "(from TASK-7)".
    lazy_pattern(rf"[(\[](?:[Bb]acklog:?)?((?:{_ID}|[A-Z]++-\d++|[#/]\d++|[ ,;+&/]|and)++)[)\]]$"),
    lazy_pattern(rf"(?:[:,\u2013\u2014]| -) ?({_IDS})$"),
)
_A_PART = r"(?:part|step|phase|slice) (?:\d++|(?-i:[A-Z]))\b"
_CLOSING = lazy_pattern(
    r"(\b(?:not|never|partly|partial(?:ly)?|to|will|would|should|may|might|can|could)\s++|n't\s++)?"
    rf"(?<![\w/-])(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolve[sd]?|complete[sd]?|implement(?:s|ed)?):? ++#?({_IDS})"
    rf"(?!['\u2019]s|,? \(?(?:partly|partial|in part\b|{_A_PART}))",
    re.IGNORECASE,
)
_MERGE = lazy_pattern(r"Merged? (?:pull request|PR|(?:remote-tracking )?branch|in )")
_UNFINISHED = lazy_pattern(
    rf"^(?:fixup|squash)!|\b(?:wip\b|first pass\b|partial(?:ly)?(?=\W*$)|{_A_PART})|[(\[](\d)/(?!\1)\d[)\]]",
    re.IGNORECASE,
)
_PLANS = lazy_pattern(r"\b(?:plan(?:s|ning)?|propos(?:e|al)|requirements|kick-?off|groundwork)\b", re.IGNORECASE)
_REVERT = lazy_pattern(r"revert\b|Merge .*?[/' ]revert-", re.IGNORECASE)
_REVERTED = lazy_pattern(r"This reverts commit ([0-9a-f]{7,64})")
_PULL_REQUEST = re.compile(r"^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$")


def is_work_on(commit: Commit, names: set[str], workflow: Workflow) -> bool:
    """Whether the message gives the commit as work on the task with these names, and does not merely mention it."""
    if is_revert(commit):
        return False
    if tasks_merged_by(commit, workflow) & names:
        return True
    text = workflow.id_pattern.sub(lambda id_: _OWN if workflow.id_in(id_[0]) in names else _OTHER, commit.message)
    # A forge puts the pull request's title below the subject of its merge.
    subjects = [line for line in text.split("\n", 3)[:3] if line][: 2 if is_merge(commit) else 1]
    plain = (_TAIL.sub("", subject[:_LONGEST_SUBJECT].strip()) for subject in subjects)
    if any((found := place.search(subject)) and _OWN in found[1] for subject in plain for place in _PLACES):
        return True
    return any(_OWN in ids and not doubt for doubt, ids in _CLOSING.findall(text))


def is_merge(commit: Commit) -> bool:
    """Whether the commit is a merge, or a squash that has kept a merge's subject."""
    return len(commit.parents) > 1 or bool(_MERGE.match(commit.message))


def tasks_merged_by(commit: Commit, workflow: Workflow) -> set[str]:
    """The tasks whose branches a merge's subject gives as its source, perhaps after a remote's or an owner's name."""
    if not is_merge(commit) or not commit.subject.lower().startswith("merge"):
        return set()
    source = commit.subject[:_LONGEST_SUBJECT].rsplit(" into ", 1)[0]
    # Gitea quotes the pull request's title before the branch.
    source = source.rpartition(") from ")[2] if source.startswith("Merge pull request '") else source
    words = (word.split("/") for word in re.findall(r"[^\s']+", source))
    branches = ("/".join(parts[start:]) for parts in words for start in range(len(parts)))
    return {task for branch in branches for task in workflow.tasks_of_branch(branch)}


def words_for_unfinished(commit: Commit) -> list[str]:
    """The words by which the subject says that more is to come, such as `wip` or `phase 1`, in lower case."""
    return [each[0].casefold() for each in _UNFINISHED.finditer(commit.subject[:_LONGEST_SUBJECT])]


def speaks_of_a_plan(commit: Commit) -> bool:
    return bool(_PLANS.search(commit.subject))


def is_revert(commit: Commit) -> bool:
    return bool(_REVERT.match(commit.subject[:_LONGEST_SUBJECT]))


def reverted_by(commit: Commit) -> list[str]:
    """The ids of the commits that the message says it reverts. They may be abbreviated, to seven digits or more."""
    return _REVERTED.findall(commit.message)


def reverts(commit: Commit, *others: Commit) -> bool:
    """Whether the message says that it reverts any of the others."""
    return any(other.id.startswith(reverted) for reverted in reverted_by(commit) for other in others)


def pull_request_of(commit: Commit) -> int | None:
    """The number of the pull request that its subject says it merged."""
    number = _PULL_REQUEST.search(commit.subject) if "#" in commit.message else None
    return int(number[1] or number[2]) if number else None


def merges_by_number(commits: Iterable[Commit]) -> dict[int, Commit]:
    return {number: commit for commit in commits if (number := pull_request_of(commit))}
