from collections.abc import Iterator

from app.checks.candidates import another_path, cited_before, namesakes, repointings
from app.checks.context import CheckContext, evidence_of
from app.checks.path_history import PathHistory
from app.checks.resemblance import holds_most_of
from app.checks.rule import Rule
from app.checks.stale_paths import Reliance, StalePath
from app.model.citations import CitedPath
from app.model.findings import Finding, Fix
from app.model.history import Commit
from app.model.locations import fixed_directory, is_glob, shared_ending
from app.model.task import Task

NAME = "deleted-path"
_FEW = 3
_FILES_TO_DATE_A_DIRECTORY = 20


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for stale in context.stale_paths:
        if not stale.history.targets and stale.reliance is not Reliance.PASSING:
            yield _finding(context, stale)


def _candidates(context: CheckContext[Task], cited: CitedPath, history: PathHistory) -> tuple[list[Fix], list[Fix]]:
    """Fixes that cite what may have taken the path's place, and those that cite a namesake that stood beside it."""
    path = cited.path
    same_name = namesakes(context, path)
    # One `index.ts` among dozens is no lead, unless more of its path agrees.
    likely = same_name if len(same_name) <= _FEW else [o for o in same_name if shared_ending(path, o) > 1]
    successors = [*cited_before(context, path), *(other for other in likely if _may_succeed(context, other, history))]
    bystanders = (other for other in likely if other not in successors)
    return repointings(context, cited, successors), repointings(context, cited, bystanders)


def _may_succeed(context: CheckContext[Task], namesake: str, history: PathHistory) -> bool:
    """It came with the deletion or after it, or is a copy that was made since the task was written."""
    deletion = history.steps[-1] if history.steps else None
    if not _was_there(context, namesake, deletion.commit if deletion else None):
        return True
    if deletion is None or _was_there(context, namesake, context.written) or not (blob := context.repo.blob(namesake)):
        return False
    lost = (change.old_blob for change in context.repo.changes_in(deletion.commit) if change.old == deletion.old)
    return any(original and holds_most_of(context.repo, blob, original) for original in lost)


def _was_there(context: CheckContext[Task], path: str, commit: Commit | None) -> bool:
    """Whether it existed, under any name, before this commit; with none, before what is not committed yet."""
    path = fixed_directory(path) if is_glob(path) else path
    if children := context.repo.children(path):
        return any(_was_there(context, child, commit) for child in children[:_FILES_TO_DATE_A_DIRECTORY])
    return any(
        commit is None or context.repo.precedes(first.commit, commit) for first in context.repo.versions(path)[:1]
    )


def _finding(context: CheckContext[Task], stale: StalePath) -> Finding:
    cited, history, is_criterion = stale.cited, stale.history, stale.reliance is Reliance.CRITERION
    successors, bystanders = _candidates(context, cited, history)
    if history.steps and history.steps[-1].new is None:
        commit = history.steps[-1].commit
        what = (
            "was deleted in a change that is not committed." if commit.is_pending else f"was deleted on {commit.day}."
        )
    else:
        what = "is gone: it went in a merge, or in a change that is not committed."
    return Finding(
        NAME,
        stale.offset,
        cited.path,
        f"`{cited.shown}` {what}" + " An acceptance criterion relies on it." * is_criterion,
        # A bystander is never the first suggestion, which `fix --suggested` would apply.
        [*successors, stale.removal, *bystanders] if stale.removal else successors,
        advice=f"Rewrite the {'criterion' if is_criterion else 'sentence'}, or confirm that it is still right.",
        evidence=evidence_of(history),
        ask=another_path(context, cited),
        cause=context.cause(history),
        rests_on_review=stale.rests_on_review,
    )


RULE = Rule(
    NAME,
    check,
    what="The task relies on a path that existed and was deleted.",
    why="The code that the task builds on is gone, and only a person knows what took its place.",
    fix="Suggested: paths that the task cited before, files that end the same way, or removing the entry. "
    "A namesake that was there all along comes last, and is not offered for a sentence.",
    summary=("a cited path was deleted", "{} cited paths were deleted"),
    before="Make `legacy/sync.py` retry.",
    after="Make `src/jobs/sync.py` retry.",
)
