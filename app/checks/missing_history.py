"""A verdict that rests on history which the clone lacks. It is the clone's fault, so this holds in every format."""

import posixpath
from collections.abc import Iterable, Iterator

from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.checks.writing import SQUASHED_BY_A_FORGE, Writing
from app.errors import MissingObjectError
from app.model.citations import CitedPath, Intent, Origin
from app.model.findings import Finding
from app.model.history import Commit
from app.model.locations import has_file_extension, is_glob
from app.model.task import Task

NAME = "missing-history"
DEEPEN = "Run `git fetch --unshallow`, or check out the whole history (`fetch-depth: 0`)."


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    """It runs after the other rules."""
    if context.repo.lacks_objects() or context.repo.cuts():
        yield from despite_missing_objects(_untraced_paths(context), context, blocks=True)
    if context.lacked_an_object:
        yield _lack(0, "history", "This clone lacks an old file that checking the task needs.")


def _untraced_paths(context: CheckContext[Task]) -> Iterator[Finding]:
    cuts = context.repo.cuts()
    for cited in context.task.cited_paths:
        gone = context.gone_paths.get(cited.path)
        if gone and gone.history.is_unknown and _would_block(context, cited, None):
            message = f"`{cited.shown}` is gone, and this clone lacks the old files that would show whether it moved."
            yield _lack(cited.offset, cited.path, message)
        elif cuts and not gone and _is_beyond_the_cut(context, cited):
            question = f"`{cited.shown}` does not exist, and this shallow clone cannot tell whether it once did."
            yield beyond_the_cut(cited.offset, cited.path, question)


def beyond_the_cut(offset: int, subject: str, message: str) -> Finding:
    return Finding(NAME, offset, subject, message, advice=DEEPEN, topic="shallow")


def despite_missing_objects(
    findings: Iterable[Finding], context: CheckContext[Task], *, blocks: bool
) -> Iterator[Finding]:
    """A rule's findings, as far as it gets. One that gives only notes may stop short unreported."""
    try:
        yield from findings
    except MissingObjectError:
        context.lacked_an_object |= blocks


def _lack(offset: int, subject: str, message: str) -> Finding:
    return Finding(NAME, offset, subject, message, advice=MissingObjectError.advice, topic="objects")


def _is_beyond_the_cut(context: CheckContext[Task], cited: CitedPath) -> bool:
    """Whether the path may have been there when the task named it, and have gone before the history begins."""
    cuts, absence = context.repo.cuts(), context.absence(cited)
    # A row on a path that cannot be found blocks the task anyway.
    if absence in (None, Absence.AWAITED, Absence.UNTRACKED) or (cited.must_exist and cited.first_in(Origin.ROW)):
        return False
    if not _would_block(context, cited, max(cuts, key=_time_of)):
        return False
    naming = context.first_commit_citing(cited)
    if naming is None:
        return False
    # Where a merge is cut on both sides, each side seems to add its own files.
    arrivals = {change.commit for change in context.repo.arrivals_and_departures(cited.path)}
    if context.path_history(cited.path) and arrivals.isdisjoint(cut for cut in cuts if cut is not naming):
        return False
    is_squash = naming is context.written and SQUASHED_BY_A_FORGE.search(naming.subject)
    writing = Writing.of(naming, context.task.created if is_squash else "")
    return naming in cuts or writing.moment < min(writing.committed, max(map(_time_of, cuts)))


def _would_block(context: CheckContext[Task], cited: CitedPath, latest: Commit | None) -> bool:
    """Whether it would, if the path had moved in the commit `latest` or before."""
    is_since_review = latest is None or context.is_since_review(latest)
    if cited.entries and not cited.must_exist:
        directory = posixpath.dirname(cited.path)
        return is_since_review and cited.has(Intent.CREATES) and bool(directory) and not context.resolves(directory)
    if not cited.entries and (context.creates(cited.path) or not _is_surely_a_path(context, cited)):
        return False
    return context.task.relies_on(cited) or (is_since_review and cited.first_in(Origin.CRITERION) is not None)


def _is_surely_a_path(context: CheckContext[Task], cited: CitedPath) -> bool:
    """Prose has slashes in words such as “and/or” and `text/html` too."""
    path = cited.path
    if context.path_history(path):
        return True
    has_its_form = cited.shown.endswith("/") or has_file_extension(path) or is_glob(path)
    place = cited.locations[0]
    _, slash, rest = place.spelling(path).partition("/")
    return bool(slash or place.says_directory) and (has_its_form or context.resolves(path.removesuffix(slash + rest)))


def _time_of(commit: Commit) -> int:
    return commit.timestamp


RULE = Rule(
    NAME,
    check,
    what="The task's verdict depends on commits or old files that the clone lacks.",
    why="A path that was moved or deleted then would pass for a planned file.",
    fix="None. Fetch the rest of the history.",
    summary=("the clone lacks history that it needs",),
    before="",
    after="",
)
