"""Which commits end a hold or a wait for review. It depends on the branch's history alone, never on when we looked."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile

from app import trailers
from app.db.dispatch_rows import HoldKind, HoldRow
from app.formats.protocol import Format
from app.model.history import Change
from app.model.stage import Stage
from app.model.task import Task
from app.snapshot.snapshot import Snapshot

_FIXES = (trailers.FIX, "decision")
_UPKEEP = (*_FIXES, "flag", "undo", "renumber", "recovery", "backlog", "capture")
"""The kinds of proposal that look after a task. The others carry someone's own words, as any commit does."""


def ends_hold(hold: HoldRow, before: Task, after: Task, proposal_kind: str | None, snapshot: Snapshot) -> bool:
    """Whether this change to its task ends the hold. `proposal_kind` is None unless the change is ours."""
    if after.is_unreadable:
        return False
    if after.is_closed:
        return True
    if hold.kind == HoldKind.REVIEW:
        was_under_way = before.stage is not Stage.READY and not before.is_unreadable
        return was_under_way and after.stage is Stage.READY and proposal_kind not in _FIXES
    if proposal_kind in _UPKEEP:
        answers_a_flag = proposal_kind == "flag" and hold.kind == HoldKind.FLAGGED
        return answers_a_flag or (proposal_kind in _FIXES and hold.is_mechanical)
    asked = [before, *_held_texts(hold, after.path, snapshot)]
    return all(_request(after, snapshot.format) != _request(each, snapshot.format) for each in asked)


def ending_commit(
    hold: HoldRow, path: str, changes: Sequence[Change], snapshot: Snapshot, submitted_kinds: Mapping[str, str]
) -> str | None:
    """The first commit that ended the hold, or None if it stands. `changes` are all those of its task, now at `path`.

    `submitted_kinds` gives, by blob, the kind of each proposal that went by pull request: a squash drops our trailers.
    """
    last = next(iter(_held_texts(hold, path, snapshot)), None)
    seen = []
    for change in _since(hold, changes):
        after = _read(change.new or path, change.new_blob, snapshot)
        before = _read(change.old, change.old_blob, snapshot) if change.old else None
        before = before if before and not before.is_unreadable else last or after
        kind = submitted_kinds.get(change.new_blob) or change.commit.trailer(trailers.KIND)
        if ends_hold(hold, before, after, kind, snapshot):
            return change.commit.id
        last = last if after.is_unreadable else after
        seen.append(after)
    # The history lists no changes for a merge, and whoever resolved its conflicts may have written new text.
    blob = snapshot.blob(path)
    if blob and last and blob not in (hold.blob, *(change.new_blob for change in changes)):
        present = _read(path, blob, snapshot)
        if all(ends_hold(hold, each, present, None, snapshot) for each in seen or [last]):
            return snapshot.history.tip
    return None


def _since(hold: HoldRow, changes: Sequence[Change]) -> Sequence[Change]:
    """The changes that came after the hold began. They are told by their blobs, which a rebase keeps."""
    places = [place for place, change in enumerate(changes, start=1) if change.new_blob == hold.blob] or [0]
    if hold.known_blobs is None:
        return changes[places[-1] :]
    known = iter(hold.known_blobs)
    unknown = list(dropwhile(lambda change: change.new_blob in known, changes))
    return min(unknown, changes[places[0] :], key=len)


def _request(task: Task, task_format: Format) -> tuple[str, list[str], set[str]]:
    """What a task asks for: its title, the words of its body however they are spaced, and its dependencies."""
    dependencies = {next(iter(task_format.keys_for(each.label))) for each in task.dependencies}
    return task.title, task_format.without_markers(task.body_text).split(), dependencies


def _held_texts(hold: HoldRow, path: str, snapshot: Snapshot) -> list[Task]:
    """The task as the hold found it, committed and on disk, as far as git has those texts."""
    found = (snapshot.tree.find(blob) for blob in dict.fromkeys((hold.blob, hold.saved_blob)) if blob)
    return [snapshot.format.read_task(path, raw) for raw in found if raw is not None]


def _read(path: str, blob: str, snapshot: Snapshot) -> Task:
    return snapshot.format.read_task(path, snapshot.read(blob))
