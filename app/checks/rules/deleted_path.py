from collections.abc import Iterator
from dataclasses import replace

from app.checks.candidates import another_path, cited_before, namesakes, repointings, row_removal
from app.checks.case import Absence, Case, Citation, evidence_of
from app.checks.model import Finding, Fix, Rule
from app.checks.moves import Fate
from app.checks.rules.renamed_path import in_criteria_since_review
from app.documents.locations import shared_ending

NAME = "deleted-path"
_FEW = 3


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.DELETED):
        if fate := case.fate(citation.path):
            fixes = [*_successors(case, citation), row_removal(case, citation)]
            yield _finding(case, citation, fate, citation.offset, fixes, "")
    for citation, fate in case.gone_from_prose:
        if not fate.targets and (criterion := in_criteria_since_review(case, citation, fate)):
            consequence = " An acceptance criterion relies on it."
            finding = _finding(case, citation, fate, criterion.start, _successors(case, citation), consequence)
            yield replace(finding, rests_on_review=True)


def _successors(case: Case, citation: Citation) -> list[Fix]:
    """One `index.ts` among dozens is no lead, unless more of its path agrees."""
    path = citation.path
    same_name = namesakes(case, path)
    likely = same_name if len(same_name) <= _FEW else [o for o in same_name if shared_ending(path, o) > 1]
    return repointings(case, citation, (*cited_before(case, path), *likely))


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
    fix="Suggested: paths that the task cited before, files that end the same way, or removing the row.",
    summary=("a cited path was deleted", "{} cited paths were deleted"),
    before="| `legacy/sync.py` | modify | Retry on failure. |",
    after="| `src/jobs/sync.py` | modify | Retry on failure. |",
)
