"""Telling a stale path from a planned file or an example: it was there when the task first named it."""

import re
from collections.abc import Iterator, Sequence

from app.checks.context import CheckContext
from app.checks.path_history import PathHistory, history_of
from app.checks.stale_paths import REMOVAL_DOUBT, Reliance, StalePath
from app.checks.view import RepoView
from app.formats.backlog_md.cited import LIST_FIELDS
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import change_items
from app.markdown.splice import Span, whole_lines
from app.model.citations import CitedPath, Origin
from app.model.findings import Fix, listing
from app.model.history import Commit
from app.model.locations import fixed_directory, glob_matcher, is_glob

_REMOVING = r"(?:remov|delet|purg|retir|deprecat|archiv|eliminat)(?:e|es|ing)|drops?|rm|clean(?:s|ing)? ?up|get rid of"
_REMOVED = r"(?:remov|delet|purg|retir|deprecat|archiv)ed?|gone|no longer exists?|(?:does|must|should) not exist"
_MOVING = r"(?:mov|renam|relocat|migrat|replac|consolidat|merg)(?:e|es|ing)|converts?|splits?|port|mv|keep"
_MOVED = r"(?:mov|renam|relocat|migrat|replac|consolidat|merg)ed?|→|->|=>"
# In “remove the flag from `a/b.py`” the file stays.
_ITS_OBJECT = r"(?:(?!(?:from|in|inside|within|to|into|for|on|at|with|of)\b)[\w'-]+:? +){0,4}[`*\[(\"']*(?:\./)?$"
_ITS_VERB = r"[^\s`]*[`*\])\"']* *(?:directory|folder|file)? *[(:—–-]? *(?:(?:is|are|be|has|been|must|should|to) +)*"
_UNSAFE_IN_TEXT = re.compile(r"[^\w./@+*-]")


def stale_paths(context: CheckContext[BacklogMdTask]) -> Iterator[StalePath]:
    task, repo = context.task, context.repo
    for cited in task.cited_paths:
        if context.resolves(cited.path) or context.path_history(cited.path) is None:
            continue
        cited_in = context.first_commit_naming(cited.path, "../" * task.path.count("/") + cited.path)
        history = history_of(repo, cited.path, cited_in) if _was_there(repo, cited.path, cited_in) else None
        if history and not _is_confirmed(task, cited, history):
            unaware = context.unaware_of(cited, history.targets)
            yield from [_judged(context, unaware, history)] if unaware.citations else []


def premise(context: CheckContext[BacklogMdTask]) -> list[CitedPath]:
    stale = [each.cited for each in context.stale_paths if each.reliance is not Reliance.PASSING]
    relied_on = filter(context.task.relies_on, context.task.cited_paths)
    return [*stale, *(cited for cited in relied_on if context.resolves(cited.path))]


def _judged(context: CheckContext[BacklogMdTask], cited: CitedPath, history: PathHistory) -> StalePath:
    task = context.task
    spec = CitedPath(cited.path, tuple(each for each in cited.citations if each.origin is not Origin.RECORD))
    if not spec.citations:
        return StalePath(cited, history, Reliance.PASSING)
    if not history.targets and (_asks(task, spec, _REMOVING, _REMOVED) or context.repo.is_ignored(spec.shown)):
        return StalePath(spec, history, Reliance.PASSING)
    is_criterion = all(citation.origin is Origin.CRITERION for citation in spec.citations)
    reliance = Reliance.CRITERION if is_criterion else Reliance.BINDING
    doubts = _doubts(task, spec, history.targets)
    return StalePath(spec, history, reliance, doubts, removal=_removal(task, spec), rests_on_review=True)


def _removal(task: BacklogMdTask, cited: CitedPath) -> Fix | None:
    """An entry of a list can go by itself, which a word of a sentence cannot."""
    if cited.mentions:
        return None
    starts = [location.span.start for location in cited.locations]
    entries = {
        key: [node.text.strip() for node in task.frontmatter.entries(key) if any(map(node.span.holds, starts))]
        for key in LIST_FIELDS
    }
    edits = {key: change_items(task, key, remove=texts) for key, texts in entries.items() if texts}
    return Fix("remove", f"Remove it from {listing(f'`{key}`' for key in edits)}", list(edits.values()))


def _doubts(task: BacklogMdTask, cited: CitedPath, targets: Sequence[str]) -> list[str]:
    if not targets:
        return []
    if _asks(task, cited, f"{_REMOVING}|{_MOVING}", f"{_REMOVED}|{_MOVED}"):
        return [REMOVAL_DOUBT]
    if any(other.path == targets[0] and task.relies_on(other) and other.mentions for other in task.cited_paths):
        return ["the task names the new path too, so the move may be its own work"]
    if set(_UNSAFE_IN_TEXT.findall(targets[0])) - set(cited.path):
        return ["its new name holds characters that could be misread where it is cited"]
    return []


def _asks(task: BacklogMdTask, cited: CitedPath, verbs: str, outcomes: str) -> bool:
    """Whether the text says to do this to the path: before it, after it, or in the line that opens its list."""
    for start, end in (mention.location.span for mention in cited.mentions):
        line = whole_lines(task.raw, (start, end))
        before, after = task.text(Span(line.start, start))[-200:], task.text(Span(end, line.end))[:200]
        if re.search(rf"\b(?:{verbs}):? +{_ITS_OBJECT}", before, re.IGNORECASE):
            return True
        if re.match(rf"{_ITS_VERB}(?:{outcomes})(?!\w| +(?!to\b|or\b|and\b|from\b|into\b|by\b)(?<=e )\w)", after, re.I):
            return True
        opens_an_item = re.fullmatch(r"\s*(?:[-*+]|\d+[.)]) +(?:\[.\] +)?[`*]*", before)
        if opens_an_item and re.search(rf"\b(?:{verbs}|{outcomes})\b", _lead_in(task, line.start), re.IGNORECASE):
            return True
    return False


def _lead_in(task: BacklogMdTask, offset: int) -> str:
    """The heading, or the line that ends in a colon, above a list."""
    above = reversed(task.text(Span(task.frontmatter.body_start, offset)).splitlines()[-100:])
    line = next((line for line in above if not re.match(r"\s*(?:[-*+] |\d+[.)] |$)|\s", line)), "")
    return line if line.startswith("#") or line.rstrip("* ").endswith(":") else ""


def _is_confirmed(task: BacklogMdTask, cited: CitedPath, history: PathHistory) -> bool:
    day = task.confirmed.get(cited.path)
    return day is not None and all(step.commit.day <= day for step in history.steps[:1])


def _was_there(repo: RepoView, path: str, commit: Commit | None) -> bool:
    """In that commit's tree or its parent's. None stands for the commit that is yet to be made."""
    directory = fixed_directory(path) if is_glob(path) else path
    below = (change.old or "" for change in repo.departures_under(directory))
    files = filter(glob_matcher(path), below) if is_glob(path) else below
    return _file_was_there(repo, path, commit) or any(_file_was_there(repo, file, commit) for file in files)


def _file_was_there(repo: RepoView, path: str, commit: Commit | None) -> bool:
    changes = repo.arrivals_and_departures(path)
    if commit is None:
        return bool(changes) and changes[-1].new == path
    earlier = [change for change in changes if repo.precedes(change.commit, commit)]
    return any(change.commit is commit for change in changes) or (bool(earlier) and earlier[-1].new == path)
