import re
from collections.abc import Iterator

from app.checks.context import Absence, CheckContext
from app.checks.identifiers import identifiers_in
from app.checks.rule import Rule
from app.checks.stale_paths import wider_paths
from app.model.citations import Intent
from app.model.findings import Evidence, Finding
from app.model.history import Commit
from app.model.locations import has_extension, is_glob
from app.model.task import Task

NAME = "outdated-framing"
_ADVICE = "Rewrite the task, or close it."
_MOST_NAMES = 10


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    yield from _subject_gone(context)
    yield from _name_gone(context)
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


def _name_gone(context: CheckContext[Task]) -> Iterator[Finding]:
    """Only the title counts. A body names much in passing, and is mostly still right when some of that goes."""
    task, repo = context.task, context.repo
    for name in identifiers_in(task.title)[:_MOST_NAMES]:
        if context.written is None or repo.code_has(name):
            continue
        titles = (
            (commit, repo.format.read_task(task.path, text.encode()).title) for commit, text in context.committed_texts
        )
        named = next((commit for commit, title in titles if name in identifiers_in(title)), None)
        path = repo.file_with_word(named, name) if named and not named.is_pending else ""
        removal = _removal(context, name, path, named) if named and path else None
        if removal and not task.has_confirmed(name, removal.day):
            yield Finding(
                NAME,
                max(task.raw.find(name.encode()), 0),
                name,
                f"Its title names `{name}`, which was in the code when that was written, and is gone now.",
                advice=_ADVICE,
                evidence=[Evidence(f"Took `{name}` out of `{path}`", removal)],
                rests_on_review=True,
                terms=[name],
            )


def _removal(context: CheckContext[Task], name: str, path: str, named: Commit) -> Commit | None:
    """The commit that edited the name out of a file, or deleted the file."""
    repo, history = context.repo, None if context.resolves(path) else context.path_history(path)
    whole = re.compile(rb"\b%b\b" % name.encode())
    for change in repo.versions(history.targets[0] if history and history.targets else path):
        if repo.precedes(named, change.commit) and not whole.search(repo.read(change.new_blob)):
            return change.commit
    return history.steps[-1].commit if history and history.steps else None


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
    "since its review; or its title names an identifier (in backticks, snake_case or camelCase) that was in the code "
    "when that was written and is gone now; or all the files that it declares new have appeared since it was written.",
    why="Mending single paths would send an agent to work on something that is gone, or done.",
    fix="None. Rewrite the task, retarget it, close it, or confirm that it is still right.",
    summary=("its premise looks out of date",),
    before="Make `legacy/sync.py` and `legacy/queue.py` retry.",
    after="",
)
