"""A checked document as the values of its rows."""

from dataclasses import dataclass, field
from typing import Any

from app.checks.gate import examine, status_once_mended, verdict_of
from app.checks.report import finding_json, main_cause, summary
from app.checks.view import RepoView
from app.documents import schema
from app.documents.document import Document
from app.documents.task import Task
from app.index.recording import Answers, recording
from app.index.snapshot import Snapshot

IMPACT_RANKS = {"high": 0, "medium": 1, "low": 2}


@dataclass
class CheckedTask:
    values: dict[str, Any]
    fingerprints: set[str] = field(default_factory=set)


def checked_task(task: Task, snapshot: Snapshot, answers: Answers, *, is_uncommitted: bool) -> CheckedTask:
    asked: set[str] = set()
    view = recording(snapshot, asked)
    mending = examine(task, view)
    verdict = verdict_of(mending)
    cause = main_cause(mending)
    autonomy = task.value("autonomy").lower()
    will_be_ready = status_once_mended(mending.case) == schema.READY
    is_dispatchable = will_be_ready and autonomy != "human-only" and not view.is_parent(task.path)
    created = _created(task, view)
    questions = sorted(asked)
    values = {
        **_common(task, snapshot, is_uncommitted=is_uncommitted),
        "task_id": task.id,
        "status": task.status,
        "verdict": verdict,
        "attention": _attention(task, is_ready=verdict == "ready"),
        "impact": task.value("impact").lower(),
        "impact_rank": IMPACT_RANKS.get(task.value("impact").lower(), len(IMPACT_RANKS)),
        "complexity": task.value("complexity").lower(),
        "autonomy": autonomy,
        "created": created,
        "is_unreadable": task.is_unreadable,
        "is_dispatchable": is_dispatchable,
        "summary": summary(mending),
        "cause_commit": cause.commit.id if cause else None,
        "cause_path": cause.path if cause else None,
        "findings": [finding_json(reported) for reported in mending.reported],
        "card": task.card,
        "questions": questions,
        "answers": answers.digest(questions),
    }
    return CheckedTask(values, {reported.fingerprint(fix) for reported, fix in mending.fixed})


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
