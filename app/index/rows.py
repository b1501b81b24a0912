"""A checked document as the values of its rows."""

from dataclasses import dataclass
from typing import Any

from app.checks.gate import examine, is_dispatchable, verdict_of
from app.checks.report import finding_json, main_cause, summary
from app.checks.view import RepoView
from app.documents import schema
from app.documents.document import Document
from app.documents.task import Task, status_in
from app.history import Commit
from app.index.recording import Answers, recording
from app.index.snapshot import Snapshot
from app.index.texts import TextFacts


@dataclass
class CheckedTask:
    values: dict[str, Any]
    fingerprints: set[str]
    stays: list[dict[str, Any]]
    text: TextFacts


def checked_task(task: Task, snapshot: Snapshot, answers: Answers, *, is_uncommitted: bool) -> CheckedTask:
    asked: set[str] = set()
    view = recording(snapshot, asked)
    mending = examine(task, view)
    verdict = verdict_of(mending)
    cause = main_cause(mending)
    dispatchable = is_dispatchable(mending.case)
    created = _created(task, view)
    stays = _stays(task, view, snapshot.tree.files[task.path].blob)
    questions = sorted(asked)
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
        "questions": questions,
        "answers": answers.digest(questions),
    }
    return CheckedTask(
        values, {reported.fingerprint(fix) for reported, fix in mending.fixed}, stays, TextFacts.of(task)
    )


def _stays(task: Task, view: RepoView, blob: str) -> list[dict[str, Any]]:
    stays: list[dict[str, Any]] = []
    for status, commit in status_changes(task, view, blob):
        # Clocks disagree, and a rebase reorders, but time in a status is never negative.
        began = max(commit.timestamp, stays[-1]["began"] if stays else 0)
        if stays:
            stays[-1]["ended"] = began
        stays.append({"position": len(stays), "status": status, "commit": commit.id, "began": began, "ended": None})
    return stays


def status_changes(task: Task, view: RepoView, blob: str) -> list[tuple[str, Commit]]:
    """Each status that the task has had, with the commit that set it. `blob` is the text in hand."""
    changes: list[tuple[str, Commit]] = []
    for change in view.versions(task.path):
        status = task.status if change.new_blob == blob else status_in(task.path, view.read(change.new_blob))
        if not changes or changes[-1][0] != status:
            changes.append((status, change.commit))
    return changes


def _attention(task: Task, *, is_ready: bool) -> str:
    if is_ready or (schema.is_in_progress(task.status) and not task.is_unreadable):
        return ""
    is_draft = task.status.startswith("planning/") and task.status in schema.STATUSES and not task.is_flagged
    return "draft" if (is_draft or task.is_closed) and not task.is_unreadable else "queue"


def backlog_values(path: str, snapshot: Snapshot, *, is_uncommitted: bool) -> dict[str, Any]:
    item = snapshot.backlog_item(path)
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
