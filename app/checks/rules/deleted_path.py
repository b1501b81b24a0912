from collections.abc import Iterator
from dataclasses import replace

from app.checks.candidates import another_path, cited_before, namesakes, repointings, row_removal
from app.checks.case import Absence, Case, Citation, evidence_of
from app.checks.model import Finding, Fix, Rule
from app.checks.moves import Fate
from app.checks.resemblance import holds_most_of
from app.checks.rules.renamed_path import in_criteria_since_review
from app.documents.locations import fixed_directory, is_glob, shared_ending
from app.history import Commit

NAME = "deleted-path"
_FEW = 3
_FILES_TO_DATE_A_DIRECTORY = 20


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.DELETED):
        if fate := case.fate(citation.path):
            successors, bystanders = _candidates(case, citation, fate)
            fixes = [*successors, row_removal(case, citation), *bystanders]
            yield _finding(case, citation, fate, citation.offset, fixes, "")
    for citation, fate in case.gone_from_prose:
        if not fate.targets and (criterion := in_criteria_since_review(case, citation, fate)):
            consequence = " An acceptance criterion relies on it."
            successors, _ = _candidates(case, citation, fate)
            finding = _finding(case, citation, fate, criterion.start, successors, consequence)
            yield replace(finding, rests_on_review=True)


def _candidates(case: Case, citation: Citation, fate: Fate) -> tuple[list[Fix], list[Fix]]:
    """Fixes that cite what may have taken the path's place, and those that cite a namesake that stood beside it."""
    path = citation.path
    same_name = namesakes(case, path)
    # One `index.ts` among dozens is no lead, unless more of its path agrees.
    likely = same_name if len(same_name) <= _FEW else [o for o in same_name if shared_ending(path, o) > 1]
    successors = [*cited_before(case, path), *(other for other in likely if _may_succeed(case, other, fate))]
    bystanders = (other for other in likely if other not in successors)
    return repointings(case, citation, successors), repointings(case, citation, bystanders)


def _may_succeed(case: Case, namesake: str, fate: Fate) -> bool:
    """It came with the deletion or after it, or is a copy that was made since the task was written."""
    deletion = fate.steps[-1] if fate.steps else None
    if not _was_there(case, namesake, deletion.commit if deletion else None):
        return True
    if deletion is None or _was_there(case, namesake, case.written) or not (blob := case.repo.blob(namesake)):
        return False
    lost = (change.old_blob for change in case.repo.changes_in(deletion.commit) if change.old == deletion.old)
    return any(original and holds_most_of(case.repo, blob, original) for original in lost)


def _was_there(case: Case, path: str, commit: Commit | None) -> bool:
    """Whether it existed, under any name, before this commit; with none, before what is not committed yet."""
    path = fixed_directory(path) if is_glob(path) else path
    if children := case.repo.children(path):
        return any(_was_there(case, child, commit) for child in children[:_FILES_TO_DATE_A_DIRECTORY])
    return any(commit is None or case.repo.precedes(first.commit, commit) for first in case.repo.versions(path)[:1])


def _finding(case: Case, citation: Citation, fate: Fate, offset: int, fixes: list[Fix], more: str) -> Finding:
    if fate.steps and fate.steps[-1].new is None:
        what = f"was deleted on {fate.steps[-1].commit.day}."
    else:
        what = "is gone: it went in a merge, or in a change that is not committed."
    return Finding(
        NAME,
        offset,
        citation.path,
        f"`{citation.shown}` {what}{more}",
        fixes,
        advice="Rewrite the criterion, or confirm that it is still right.",
        evidence=evidence_of(fate),
        ask=another_path(case, citation),
        cause=case.cause(fate),
    )


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that existed and was deleted, or an acceptance criterion cites one that was "
    "deleted since the task's review.",
    why="The code that the task builds on is gone, and only a person knows what took its place.",
    fix="Suggested: paths that the task cited before, files that end the same way, or removing the row. "
    "A namesake that was there all along comes last, and is not offered for a criterion.",
    summary=("a cited path was deleted", "{} cited paths were deleted"),
    before="| `legacy/sync.py` | modify | Retry on failure. |",
    after="| `src/jobs/sync.py` | modify | Retry on failure. |",
)
