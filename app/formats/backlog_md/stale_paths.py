"""Telling a stale path from a planned file or an example: it was there when the task first named it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.path_history import PathHistory, files_once_at, history_of
from app.checks.stale_paths import Reliance, StalePath, wider_paths
from app.checks.view import RepoView
from app.formats.backlog_md.cited import LIST_FIELDS
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import change_items
from app.model.citations import CitedPath, Origin
from app.model.findings import Fix, listing
from app.model.history import Commit
from app.model.locations import Location, is_under, names_path
from app.patterns import lazy_pattern

_DOCUMENT = lazy_pattern(
    r"\.(?:mdx?|markdown|rst|adoc|org|pdf|docx?|odt|pptx?|drawio|excalidraw|mmd|puml)$|(?:^|/)(?:notes|readme)\.txt$"
    r"|(?:^|/)(?:docs?|design|specs|notes)(?:$|/.*\.(?:txt|html|ipynb|png|jpe?g|gif|svg)$)",
    re.IGNORECASE,
)
_UNSAFE_IN_TEXT = re.compile(r"[^\w./@+*-]")


def stale_paths(context: CheckContext[BacklogMdTask]) -> Iterator[StalePath]:
    found = list(_stale_paths(context))
    # A deleted directory is not asked about beside the deleted files in it.
    lost = {each.cited.path for each in found if not each.history.targets and each.reliance is not Reliance.PASSING}
    wider = wider_paths(lost)
    return (each for each in found if each.cited.path not in wider and not _is_confirmed(context.task, each))


def _stale_paths(context: CheckContext[BacklogMdTask]) -> Iterator[StalePath]:
    task, repo = context.task, context.repo
    missing = [cited for cited in task.cited_paths if not context.resolves(cited.path)]
    traced = (cited for cited in missing if context.path_history(cited.path))
    has_encoded = any(_is_encoded(task, entry.location) for cited in traced for entry in cited.entries)
    encoded = _encoded_entries(context) if has_encoded else {}
    named = {cited.path for cited in task.cited_paths if cited.mentions and task.relies_on(cited)}
    for cited in missing:
        if context.path_history(cited.path):
            cited_in = context.first_commit_citing(cited, *encoded.get(cited.path, ()))
            is_proved = _was_there(repo, cited.path, cited_in)
            doubt = "" if is_proved else _doubt_if_seen_elsewhere(context, cited, cited_in)
            if is_proved or doubt:
                history = history_of(repo, cited.path, cited_in)
                if history and (unaware := context.unaware_of(cited, history.targets)).citations:
                    stale = _judged(context, unaware, history, named)
                    yield stale if is_proved else replace(stale, doubts=[doubt, *stale.doubts])
                continue
        yield from _planned(context, cited)


def _doubt_if_seen_elsewhere(context: CheckContext[BacklogMdTask], cited: CitedPath, commit: Commit | None) -> str:
    """`modified_files` may list a file that is yet to be made, but a reference is there to be read."""
    is_a_reference = not cited.mentions and set(_entries_citing(context.task, cited)) == {"references"}
    return context.doubt_if_seen_elsewhere(cited, commit, is_needed=is_a_reference)


def _planned(context: CheckContext[BacklogMdTask], cited: CitedPath) -> Iterator[StalePath]:
    """A file that is yet to be made goes with its directory, if that was there when the task named the file."""
    if context.task.relies_on(cited) and (moved := context.moved_with_directory(cited, Reliance.PASSING)):
        (directory, stale), cited_in = moved, context.first_commit_citing(cited)
        was_there = _was_there(context.repo, directory, cited_in) or context.writing_of(cited_in).saw(
            context.repo, directory
        )
        if was_there and stale.history.targets and context.unaware_of(cited, stale.history.targets).citations:
            yield stale


def premise(context: CheckContext[BacklogMdTask]) -> list[CitedPath]:
    stale = [each.cited for each in context.stale_paths if each.reliance is not Reliance.PASSING]
    relied_on = filter(context.task.relies_on, context.task.cited_paths)
    return [*stale, *(cited for cited in relied_on if context.resolves(cited.path))]


def _encoded_entries(context: CheckContext[BacklogMdTask]) -> dict[str, set[str]]:
    """By path, the ways in which the task's versions have folded or escaped it."""
    found = defaultdict(set)
    for version in context.earlier_versions():
        for place in version.listed_locations:
            if _is_encoded(version, place):
                found[place.path].add(version.text(place.span))
    return found


def _is_encoded(task: BacklogMdTask, place: Location) -> bool:
    return task.text(place.span) != place.spelling(place.path)


def _judged(context: CheckContext[BacklogMdTask], cited: CitedPath, history: PathHistory, named: Set[str]) -> StalePath:
    """`named` are the paths in the sentences that the work rests on."""
    task = context.task
    spec = CitedPath(cited.path, tuple(each for each in cited.citations if each.origin is not Origin.RECORD))
    if not spec.citations:
        return StalePath(cited, history, Reliance.PASSING)
    if not history.targets and (context.wording.orders_removal(spec) or context.repo.is_ignored(spec.shown)):
        return StalePath(spec, history, Reliance.PASSING)
    if not history.targets and _is_further_reading(task, spec):
        return StalePath(spec, history, Reliance.PASSING, removal=_removal(task, spec))
    is_criterion = all(citation.origin is Origin.CRITERION for citation in spec.citations)
    reliance = Reliance.CRITERION if is_criterion else Reliance.BINDING
    doubts = _doubts(context, spec, history.targets, named)
    return StalePath(spec, history, reliance, doubts, removal=_removal(task, spec), rests_on_review=True)


def _is_further_reading(task: BacklogMdTask, cited: CitedPath) -> bool:
    """A document that the task only lists. Code in `references` is what the work is on."""
    name = cited.path.rpartition("/")[2]
    if cited.mentions or names_path(task.title, cited.path) or names_path(f"{task.title} {task.body_text}", name):
        return False
    keys = set(_entries_citing(task, cited))
    return keys == {"documentation"} or ("modified_files" not in keys and bool(_DOCUMENT.search(cited.path)))


def _entries_citing(task: BacklogMdTask, cited: CitedPath) -> dict[str, list[str]]:
    starts = [location.span.start for location in cited.locations]
    entries = {
        key: [node.text.strip() for node in task.frontmatter.entries(key) if any(map(node.span.holds, starts))]
        for key in LIST_FIELDS
    }
    return {key: texts for key, texts in entries.items() if texts}


def _removal(task: BacklogMdTask, cited: CitedPath) -> Fix | None:
    """An entry of a list can go by itself, which a word of a sentence cannot."""
    if cited.mentions:
        return None
    edits = {key: change_items(task, key, remove=texts) for key, texts in _entries_citing(task, cited).items()}
    return Fix("remove", f"Remove it from {listing(f'`{key}`' for key in edits)}", list(edits.values()))


def _doubts(
    context: CheckContext[BacklogMdTask], cited: CitedPath, targets: Sequence[str], named: Set[str]
) -> list[str]:
    task = context.task
    if not targets:
        return []
    if doubt := context.wording.doubt_about_rewriting(cited):
        return [doubt]
    if _labels_another_link(task, cited):
        return ["it is the text of a link that would still lead to the old place, or that means another file"]
    if any(task.raw.endswith(b"@", 0, mention.location.span.start) for mention in cited.mentions):
        return ["after `@` it may be the name that code imports it by, which need not have changed"]
    if task.project_folder and not is_under(targets[0], task.project_folder):
        return ["its new place is outside this project's folder"]
    if targets[0] in named:
        return ["the task names the new path too, so the move may be its own work"]
    if set(_UNSAFE_IN_TEXT.findall(targets[0])) - set(cited.path):
        return ["its new name holds characters that could be misread where it is cited"]
    return []


def _labels_another_link(task: BacklogMdTask, cited: CitedPath) -> bool:
    """As in `[a/b.py](https://example.com/a/b.py)`, where only the text would change."""
    starts = {location.span.start for location in cited.locations}
    names = b"|".join(re.escape(each.encode()) for each in task.spellings(cited.path))
    link = re.compile(rb"[^\s\]]*\]\([^\s)]*/(%s)" % names)
    links = (link.match(task.raw, mention.location.span.end) for mention in cited.mentions)
    return any(found and found.start(1) not in starts for found in links)


def _is_confirmed(task: BacklogMdTask, stale: StalePath) -> bool:
    day = task.confirmed.get(stale.cited.path)
    return day is not None and all(step.commit.day <= day for step in stale.history.steps[:1])


def _was_there(repo: RepoView, path: str, commit: Commit | None) -> bool:
    """In that commit's tree or its parent's. None stands for the commit that is yet to be made."""
    return any(_file_was_there(repo, file, commit) for file in files_once_at(repo, path))


def _file_was_there(repo: RepoView, path: str, commit: Commit | None) -> bool:
    changes = repo.arrivals_and_departures(path)
    if commit is None:
        return bool(changes) and changes[-1].new == path
    earlier = [change for change in changes if repo.precedes(change.commit, commit)]
    return any(change.commit is commit for change in changes) or (bool(earlier) and earlier[-1].new == path)
