from collections.abc import Iterator

from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.checks.stale_paths import wider_paths
from app.model.citations import Intent
from app.model.findings import Evidence, Finding
from app.model.locations import has_extension, is_glob
from app.model.task import Task

NAME = "outdated-framing"
_ADVICE = "Rewrite the task, or close it."


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    yield from _subject_gone(context)
    yield from _work_done(context)


def _subject_gone(context: CheckContext[Task]) -> Iterator[Finding]:
    existed = 0
    deleted = []
    for cited in context.repo.format.premise(context):
        absence = context.absence(cited)
        existed += absence in (None, Absence.MOVED, Absence.DELETED)
        history = context.path_history(cited.path) if absence is Absence.DELETED else None
        if history and history.steps and context.is_since_review(history.steps[-1].commit):
            deleted.append((cited, history))
    # A directory and the files in it, or two names that one file has had, are one loss.
    counted_twice = wider_paths([cited.path for cited, _ in deleted])
    losses = {history.steps[-1]: (cited, history) for cited, history in deleted if cited.path not in counted_twice}
    existed -= len(deleted) - len(losses)
    terms, deleted = [cited.path for cited, _ in deleted], list(losses.values())
    if len(deleted) >= 2 and len(deleted) * 2 >= existed:
        first, first_history = deleted[0]
        yield Finding(
            NAME,
            first.offset,
            "deleted",
            f"{len(deleted)} of the {existed} paths that it cites were deleted since its review on "
            f"{context.review_day}, so its subject may be gone.",
            advice=_ADVICE,
            evidence=[Evidence(f"Deleted `{c.shown}`", history.steps[-1].commit) for c, history in deleted],
            cause=context.cause(first_history),
            rests_on_review=True,
            terms=terms,
        )


def _work_done(context: CheckContext[Task]) -> Iterator[Finding]:
    files = [
        cited
        for cited in context.task.cited_paths
        if cited.has(Intent.CREATES)
        and not is_glob(cited.path)
        and (context.repo.entry(cited.path) == "file" or has_extension(cited.shown))
    ]
    arrivals = [context.arrival_since_written(c.path) if context.resolves(c.path) else None for c in files]
    if files and all(arrivals):
        what = "The file that it was to create has" if len(files) == 1 else f"All {len(files)} of its new files have"
        message = f"{what} appeared since it was written, so its work may be done."
        evidence = [Evidence(f"Added `{c.path}`", commit) for c, commit in zip(files, arrivals, strict=True)]
        yield Finding(NAME, files[0].offset, "created", message, advice=_ADVICE, evidence=evidence)


RULE = Rule(
    NAME,
    check,
    what="Half or more of the once-existing paths that the task cites, and two at least, were deleted "
    "since its review; or all the files that it declares new have appeared since it was written.",
    why="Mending single paths would send an agent to work on something that is gone, or done.",
    fix="None. Rewrite the task, retarget it, close it, or confirm that it is still right.",
    summary=("its premise looks out of date",),
    before="Make `legacy/sync.py` and `legacy/queue.py` retry.",
    after="",
)
