from collections.abc import Iterator
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.rules import broken_link
from app.checks.view import RepoView
from app.formats.sdlc.names import keys_for
from app.formats.sdlc.plans import plans_named
from app.formats.sdlc.task import SdlcTask
from app.markdown.document import basename_of
from app.model.findings import Finding


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for dependency in context.task.dependencies:
        is_missing = not context.repo.tasks_named(dependency.name)
        if not (is_missing and plans_named(context.repo, dependency.name)):
            is_gone = is_missing and _was_deleted(context.repo, dependency.name)
            yield from filter(None, [broken_link.broken_dependency(context, dependency, is_gone=is_gone)])


def _was_deleted(repo: RepoView, name: str) -> bool:
    """A file that was moved instead may hold the same work under another id."""
    keys = set(keys_for(name))
    departures = (change for folder in repo.format.task_folders for change in repo.departures_under(folder))
    named = (change for change in departures if keys.intersection(keys_for(basename_of(change.old or ""))))
    return {change.new for change in named} == {None}


RULE = replace(
    broken_link.RULE,
    check=check,
    what="A dependency names no task and no document in the planning folders, or the dependencies form a cycle.",
)
