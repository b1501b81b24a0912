"""Which tasks one commit can give a new finding. No history is read to tell."""

from app.checks.gate import examine
from app.checks.view import RepoView
from app.model.locations import parents
from app.model.task import Task
from app.snapshot.recording import Answers
from app.snapshot.results import CachedResults
from app.snapshot.snapshot import Snapshot


def unaffected_tasks(before: Snapshot, now: Snapshot) -> set[str]:
    """The tasks whose checks read nothing that differs between the two snapshots. It needs no earlier history."""
    if before.format != now.format:
        return set()
    changes = now.changes_in(now.history.commits[-1])
    changed = {change.new for change in changes}
    # Only history knows the old names of a file that is deleted, or of a directory that is emptied.
    ends_a_trail = any(change.new is None or _empties_a_directory(now, change.old or "") for change in changes)
    other_cards = before.catalog.differences(now.catalog)
    examined, new_answers = CachedResults(before, "lookups", _examine), Answers(now)

    def is_affected(path: str) -> bool:
        card = now.catalog.cards[path]
        if path in changed or other_cards.named(card.id):
            return True
        if card.is_closed or not changes:
            return False
        _, asked, old_answers = examined.of(path)
        if ends_a_trail and _asks_about_a_missing_path(before, asked):
            return True
        return old_answers != new_answers.digest(asked)

    return {path for path in now.task_paths if not is_affected(path)}


def _examine(task: Task, view: RepoView) -> None:
    """Run a task's checks, only to record what they read."""
    examine(task, view)


def _empties_a_directory(now: Snapshot, path: str) -> bool:
    return any(now.entry(directory) is None for directory in parents(path)[:1])


def _asks_about_a_missing_path(snapshot: Snapshot, asked: tuple[str, ...]) -> bool:
    lookups = (lookup.partition(" ") for lookup in asked)
    return any(method == "arrivals_and_departures" and not snapshot.entry(path) for method, _, path in lookups)
