"""A checked document as the values of its rows."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.checks.gate import examine, is_dispatchable, verdict_of
from app.checks.report import finding_json, main_cause, summary
from app.checks.view import RepoView
from app.documents import schema
from app.documents.backlog import BacklogItem
from app.documents.document import Document
from app.documents.task import Task, status_in
from app.git.repository import Repository
from app.index.recording import Answers, recording
from app.index.snapshot import Snapshot
from app.index.texts import Text
from app.index.timeline import Timeline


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
    tree = snapshot.tree
    blobs = [_blobs_of(path, snapshot) for path in paths]
    contents = tree.read_each([blob for versions in blobs for blob in versions])
    for path, (present, *past) in zip(paths, blobs, strict=True):
        task = tree.task(path, next(contents))
        statuses = {present: task.status} | {blob: status_in(path, next(contents)) for blob in past}
        timeline = Timeline(task, statuses, snapshot.history, repository)
        yield _checked(task, timeline, answers, is_uncommitted=is_uncommitted)


def _blobs_of(path: str, snapshot: Snapshot) -> list[str]:
    past = (change.new_blob for change in snapshot.versions(path))
    return list(dict.fromkeys((snapshot.tree.files[path].blob, *past)))


def _checked(task: Task, timeline: Timeline, answers: Answers, *, is_uncommitted: bool) -> CheckedTask:
    snapshot = answers.snapshot
    asked: set[str] = set()
    view = recording(snapshot, asked)
    mending = examine(task, view)
    verdict = verdict_of(mending)
    cause = main_cause(mending)
    dispatchable = is_dispatchable(mending.case)
    created = _created(task, view)
    stays = timeline.stays(view)
    questions = tuple(map(sys.intern, sorted(asked)))
    values = {
        **_common(task, snapshot, is_uncommitted=is_uncommitted),
        "task_id": task.id,
        "status": task.status,
        "stage": schema.stage_of(task.status),
        "version": task.version,
        "tag_lines": "\n".join(("", *task.frontmatter.items("tags"), "")).lower(),
        "verdict": verdict,
        "attention": _attention(task, is_ready=verdict == "ready"),
        "impact": task.value("impact").lower(),
        "impact_rank": task.impact_rank,
        "complexity": task.value("complexity").lower(),
        "autonomy": task.value("autonomy").lower(),
        "created": created,
        "is_unreadable": task.is_unreadable,
        "is_dispatchable": dispatchable,
        "summary": summary(mending),
        "cause_commit": cause.commit.id if cause else None,
        "cause_path": cause.path if cause else None,
        "findings": [finding_json(reported) for reported in mending.reported],
        "card": task.card,
        **dependency_counts(snapshot, task.path),
        "questions": questions,
        "answers": answers.digest(questions),
    }
    fingerprints = {reported.fingerprint(fix) for reported, fix in mending.fixed}
    return CheckedTask(values, fingerprints, stays, Text.of(task, values["blob"]))


def dependency_counts(snapshot: Snapshot, path: str) -> dict[str, int]:
    catalog = snapshot.catalog
    card = catalog.cards[path]
    if card.is_closed:
        return {"waits_on": 0, "holds_up": 0}
    return {"waits_on": len(catalog.open_dependencies(card)), "holds_up": len(catalog.held_up_by(card))}


def _attention(task: Task, *, is_ready: bool) -> str:
    if is_ready or (schema.is_in_progress(task.status) and not task.is_unreadable):
        return ""
    is_draft = task.status.startswith("planning/") and task.status in schema.STATUSES and not task.is_flagged
    return "draft" if (is_draft or task.is_closed) and not task.is_unreadable else "queue"


def backlog_values(item: BacklogItem, snapshot: Snapshot, *, is_uncommitted: bool) -> dict[str, Any]:
    return {
        **_common(item, snapshot, is_uncommitted=is_uncommitted),
        "item_id": item.id,
        "status": item.status,
        "result": "".join(item.frontmatter.items("result")),
        "created": _created(item, snapshot),
        "version": item.version,
        "last_reviewed": item.value("last_reviewed"),
        "problem": item.fault.cause if item.fault else None,
        "problem_line": item.line(item.fault.offset) if item.fault else None,
    }


def _common(document: Document, snapshot: Snapshot, *, is_uncommitted: bool) -> dict[str, Any]:
    return {
        "path": document.path,
        "blob": snapshot.tree.files[document.path].blob,
        "basename": document.basename,
        "title": document.title,
        "tags": document.frontmatter.items("tags"),
        "is_uncommitted": is_uncommitted,
    }


def _created(document: Document, view: RepoView) -> str:
    """As the file says, or else the day of its first commit."""
    if created := document.value("created"):
        return created
    versions = view.versions(document.path)
    return versions[0].commit.day.isoformat() if versions else ""
