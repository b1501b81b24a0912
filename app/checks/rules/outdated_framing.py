from collections.abc import Iterator

from app.checks.case import Absence, Case
from app.checks.model import Evidence, Finding, Rule
from app.checks.rules.kind_mismatch import arrival_since_written
from app.documents.locations import has_extension, is_glob

NAME = "outdated-framing"
_ADVICE = "Rewrite the task, or close it."


def check(case: Case) -> Iterator[Finding]:
    yield from _subject_gone(case)
    yield from _work_done(case)


def _subject_gone(case: Case) -> Iterator[Finding]:
    existed = 0
    deleted = []
    for citation in case.citations:
        absence = case.absence(citation)
        existed += absence in (None, Absence.MOVED, Absence.DELETED)
        fate = case.fate(citation.path) if absence is Absence.DELETED else None
        if fate and fate.steps and case.is_since_review(fate.steps[-1].commit):
            deleted.append((citation, fate))
    if len(deleted) >= 2 and len(deleted) * 2 >= existed:
        first, first_fate = deleted[0]
        yield Finding(
            NAME,
            first.offset,
            "deleted",
            f"{len(deleted)} of the {existed} paths that it cites were deleted since its review on "
            f"{case.review_day}, so its subject may be gone.",
            advice=_ADVICE,
            evidence=[Evidence(f"Deleted `{c.shown}`", fate.steps[-1].commit) for c, fate in deleted],
            cause=case.cause(first_fate),
            rests_on_review=True,
        )


def _work_done(case: Case) -> Iterator[Finding]:
    files = [
        citation
        for citation in case.citations
        if citation.rows_meaning("new")
        and not is_glob(citation.path)
        and (case.repo.entry(citation.path) == "file" or has_extension(citation.shown))
    ]
    arrivals = [arrival_since_written(case, c.path) if case.resolves(c.path) else None for c in files]
    if files and all(arrivals):
        what = "The file that it was to create has" if len(files) == 1 else f"All {len(files)} of its new files have"
        message = f"{what} appeared since it was written, so its work may be done."
        evidence = [Evidence(f"Added `{c.path}`", commit) for c, commit in zip(files, arrivals, strict=True)]
        yield Finding(NAME, files[0].offset, "created", message, advice=_ADVICE, evidence=evidence)


RULE = Rule(
    NAME,
    check,
    what="Half or more of the once-existing paths that the task cites, and two at least, were deleted "
    "since its review; or all its `new` files have appeared since it was written.",
    why="Mending single rows would send an agent to work on something that is gone, or done.",
    fix="None. Rewrite the task, retarget it, close it, or confirm that it is still right.",
    summary=("its premise looks out of date",),
    before="Make `legacy/sync.py` and `legacy/queue.py` retry.",
    after="",
)
