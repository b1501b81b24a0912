"""A checked document as the values of its rows."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.checks.gate import examine, is_dispatchable, verdict_of
from app.checks.report import finding_json, main_cause, summary
from app.checks.view import RepoView
from app.git.repository import Repository
from app.index.recording import Answers, recording
from app.index.snapshot import Snapshot
from app.index.texts import Text
from app.index.timeline import Timeline
from app.model.entity import BacklogItem, Entity
from app.model.stage import Stage
from app.model.task import Task


@dataclass
class CheckedTask:
    values: dict[str, Any]
    fingerprints: set[str]
    stays: list[dict[str, Any]]
    text: Text


def checked_tasks(
    paths: Sequence[str], answers: Answers, repository: Repository, *, is_uncommitted: bool
) -> Iterator[CheckedTask]:
    """Every version of every task comes from git in one stream, each task's present one first."""
    snapshot = answers.snapshot
    tree, task_format = snapshot.tree, snapshot.format
    blobs = [_blobs_of(path, snapshot) for path in paths]
    contents = tree.read_each([blob for versions in blobs for blob in versions])
    for path, (present, *past) in zip(paths, blobs, strict=True):
        task = tree.task(task_format, path, next(contents))
        statuses = {present: task.timeline_status} | {
            blob: task_format.status_in(path, next(contents)) for blob in past
        }
        timeline = Timeline(task, task_format, statuses, snapshot.history, repository)
        yield _checked(task, timeline, answers, is_uncommitted=is_uncommitted)


def _blobs_of(path: str, snapshot: Snapshot) -> list[str]:
    past = (change.new_blob for change in snapshot.versions(path))
    return list(dict.fromkeys((snapshot.tree.files[path].blob, *past)))


def _checked(task: Task, timeline: Timeline, answers: Answers, *, is_uncommitted: bool) -> CheckedTask:
    snapshot = answers.snapshot
    asked: set[str] = set()
    view = recording(snapshot, asked)
    result = examine(task, view)
    verdict = verdict_of(result)
    cause = main_cause(result)
    dispatchable = is_dispatchable(result.context)
    created = _created(task, view)
    stays = timeline.stays(view)
    questions = tuple(map(sys.intern, sorted(asked)))
    values = {
        **_common(task, snapshot, is_uncommitted=is_uncommitted),
        "task_id": task.id,
        "status": task.status,
        "stage": task.stage,
        "version": task.version,
        "tag_lines": "\n".join(("", *task.tags, "")).lower(),
        "verdict": verdict,
        "attention": _attention(task, is_ready=verdict == "ready"),
        "impact": task.impact,
        "impact_rank": task.impact_rank,
        "is_priority": task.is_priority,
        "complexity": task.complexity,
        "autonomy": task.autonomy,
        "created": created,
        "is_unreadable": task.is_unreadable,
        "is_dispatchable": dispatchable,
        "summary": summary(result),
        "cause_commit": cause.commit.id if cause else None,
        "cause_path": cause.path if cause else None,
        "findings": [finding_json(reported) for reported in result.reported],
        "card": task.card,
        **dependency_counts(snapshot, task.path),
        "questions": questions,
        "answers": answers.digest(questions),
    }
    fingerprints = {reported.fingerprint(fix) for reported, fix in result.fixed}
    return CheckedTask(values, fingerprints, stays, Text.of(task, values["blob"]))


def dependency_counts(snapshot: Snapshot, path: str) -> dict[str, int]:
    catalog = snapshot.catalog
    card = catalog.cards[path]
    if card.is_closed:
        return {"waits_on": 0, "holds_up": 0}
    return {"waits_on": len(catalog.open_dependencies(card)), "holds_up": len(catalog.held_up_by(card))}


def _attention(task: Task, *, is_ready: bool) -> str:
    if is_ready or (task.is_in_progress and not task.is_unreadable):
        return ""
    is_draft = task.stage is Stage.PLANNING and task.has_known_status
    return "draft" if (is_draft or task.is_closed) and not task.is_unreadable else "queue"


def backlog_values(item: BacklogItem, snapshot: Snapshot, *, is_uncommitted: bool) -> dict[str, Any]:
    return {
        **_common(item, snapshot, is_uncommitted=is_uncommitted),
        "item_id": item.id,
        "status": item.status,
        "result": item.result,
        "created": _created(item, snapshot),
        "version": item.version,
        "last_reviewed": item.last_reviewed,
        "problem": item.fault.cause if item.fault else None,
        "problem_line": item.line(item.fault.offset) if item.fault else None,
    }


def _common(document: Entity, snapshot: Snapshot, *, is_uncommitted: bool) -> dict[str, Any]:
    return {
        "path": document.path,
        "blob": snapshot.tree.files[document.path].blob,
        "basename": document.basename,
        "title": document.title,
        "tags": document.tags,
        "is_uncommitted": is_uncommitted,
    }


def _created(document: Entity, view: RepoView) -> str:
    """As the file says, or else the day of its first commit."""
    if document.created:
        return document.created
    versions = view.versions(document.path)
    return versions[0].commit.day.isoformat() if versions else ""
