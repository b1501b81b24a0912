"""Which tasks one commit can give a new finding. No history is read to tell."""

from app.checks.gate import examine
from app.model.locations import parents
from app.snapshot.recording import Answers, recording
from app.snapshot.snapshot import Snapshot


def unaffected_tasks(before: Snapshot, now: Snapshot) -> set[str]:
    """Those whose checks ask nothing that the two answer differently. Neither needs any history before `before`."""
    if before.format != now.format:
        return set()
    changes = now.changes_in(now.history.commits[-1])
    changed = {change.new for change in changes}
    # Only history knows the old names of a file that is deleted, or of a directory that is emptied.
    ends_a_trail = any(change.new is None or _empties_a_directory(now, change.old or "") for change in changes)
    other_cards = before.catalog.differences(now.catalog)
    old_answers, new_answers = Answers(before), Answers(now)

    def is_affected(path: str) -> bool:
        card = now.catalog.cards[path]
        if path in changed or other_cards.named(card.id):
            return True
        if card.is_closed or not changes:
            return False
        asked: set[str] = set()
        examine(before.task(path), recording(before, asked))
        if ends_a_trail and _asks_about_a_missing_path(before, asked):
            return True
        return old_answers.digest(sorted(asked)) != new_answers.digest(sorted(asked))

    return {path for path in now.task_paths if not is_affected(path)}


def _empties_a_directory(now: Snapshot, path: str) -> bool:
    return any(now.entry(directory) is None for directory in parents(path)[:1])


def _asks_about_a_missing_path(snapshot: Snapshot, asked: set[str]) -> bool:
    questions = (question.partition(" ") for question in asked)
    return any(method == "arrivals_and_departures" and not snapshot.entry(path) for method, _, path in questions)
