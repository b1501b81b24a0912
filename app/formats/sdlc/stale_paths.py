"""Which moved and deleted paths a task rests on: those in its rows, and in some schemas those in its prose."""

import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.path_history import PathHistory
from app.checks.stale_paths import Reliance, StalePath
from app.checks.wording import REMOVAL_DOUBT
from app.formats.sdlc import schema
from app.formats.sdlc.row_fixes import row_removal
from app.formats.sdlc.task import SdlcTask
from app.model.citations import CitedPath, Intent, Origin
from app.model.locations import names_path

_NOTE_OF_A_MOVE = re.compile(
    r"(?:move|rename|relocate|convert|port)(?: it| this(?: file)?)? (?:to|into|under)\b", re.IGNORECASE
)
_BULLET_OF_A_REMOVAL = re.compile(r"[—–-] +(?:delete|remove|drop|rename)", re.IGNORECASE)


def stale_paths(context: CheckContext[SdlcTask]) -> Iterator[StalePath]:
    for cited in context.task.cited_paths:
        if context.resolves(cited.path):
            continue
        if cited.entries:
            yield from _in_rows(context, cited)
        elif context.creates(cited.path) or context.path_history(cited.path) is None:
            yield from _in_moved_directory(context, cited, Reliance.PASSING)
        elif not context.awaited_from(cited.path):
            yield from _in_prose(context, cited)


def _in_rows(context: CheckContext[SdlcTask], cited: CitedPath) -> Iterator[StalePath]:
    if all(entry.intent is Intent.CREATES for entry in cited.entries):
        yield from _in_moved_directory(context, cited, Reliance.BINDING)
    elif not context.awaited_from(cited.path) and (history := context.path_history(cited.path)):
        if history.targets:
            yield StalePath(cited, history, Reliance.BINDING, _doubts_from_rows(context, cited, history))
        elif cited.must_exist:
            yield StalePath(cited, history, Reliance.BINDING, removal=row_removal(context.task, cited))


def _in_moved_directory(context: CheckContext[SdlcTask], cited: CitedPath, reliance: Reliance) -> Iterator[StalePath]:
    """A planned path goes with its directory, if that moved since the review."""
    if moved := context.moved_with_directory(cited, reliance):
        _, stale = moved
        yield from [stale] if context.is_since_review(stale.history.steps[0].commit) else []


def _in_prose(context: CheckContext[SdlcTask], cited: CitedPath) -> Iterator[StalePath]:
    history = context.path_history(cited.path)
    if history is None or not (unaware := context.unaware_of(cited, history.targets)).citations:
        return
    if history.targets and _is_spec_path(context, unaware, history):
        yield StalePath(unaware, history, Reliance.BINDING, _doubts_from_prose(context, unaware))
    elif history.targets and (doubt := _doubt_if_seen_elsewhere(context, unaware)):
        yield StalePath(unaware, history, Reliance.BINDING, [doubt, *_doubts_from_prose(context, unaware)])
    elif history.steps and context.is_since_review(history.steps[0].commit) and unaware.first_in(Origin.CRITERION):
        # “No file under `src/` changes” is always true once `src/` is gone.
        yield StalePath(unaware, history, Reliance.CRITERION, rests_on_review=True)
    else:
        yield StalePath(unaware, history, Reliance.PASSING)


def _is_spec_path(context: CheckContext[SdlcTask], cited: CitedPath, history: PathHistory) -> bool:
    """Schemas without tables say in prose and bullets what others say in rows."""
    task, written = context.task, context.written
    if task.version < schema.FIRST_WITH_TABLES:
        return any(location.path == cited.path for _, location in task.file_bullets)
    if task.has_tables or "/" not in cited.shown or written is None:
        return False
    left = history.steps[0].commit
    arrivals = [c.commit for c in context.repo.arrivals_and_departures(cited.path) if c.new == cited.path]
    had_come = not arrivals or any(c is written or context.repo.precedes(c, written) for c in arrivals)
    return had_come and left is not written and not context.repo.precedes(left, written)


def _doubt_if_seen_elsewhere(context: CheckContext[SdlcTask], cited: CitedPath) -> str:
    task = context.task
    rests_on_prose = task.version >= schema.FIRST_WITH_TABLES and not task.has_tables and "/" in cited.shown
    return context.doubt_if_seen_elsewhere(cited, context.written) if rests_on_prose else ""


def _doubts_from_rows(context: CheckContext[SdlcTask], cited: CitedPath, history: PathHistory) -> list[str]:
    task, target = context.task, history.targets[0]
    if cited.path in task.paths_with_intent("delete", "other"):
        return ["the task was to delete or move it, and that may be done"]
    declared_new = {cited.path, target} & set(task.declared_new)
    if context.repo.entry(target) == "file" and declared_new:
        return [f"the task declares `{min(declared_new)}` new, so the move may be its own work"]
    notes = (task.text(row.note_cell) for row in task.rows_citing(cited.path))
    if any(names_path(note, target) or _NOTE_OF_A_MOVE.match(note) for note in notes):
        return ["the row's note speaks of the move, so it may be the task's own work"]
    return _doubts_from_prose(context, context.unaware_of(cited, history.targets))


def _doubts_from_prose(context: CheckContext[SdlcTask], cited: CitedPath) -> list[str]:
    task = context.task
    bullets = (task.text(item.words) for item, place in task.file_bullets if place.path == cited.path)
    if any(map(_BULLET_OF_A_REMOVAL.search, bullets)):
        return [REMOVAL_DOUBT]
    doubt = context.wording.doubt_about_rewriting(cited, intent_is_known=cited.has(Intent.NEEDS, Intent.CREATES))
    return [doubt] if doubt else []
