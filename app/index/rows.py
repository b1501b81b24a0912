"""A checked document as the values of its rows."""

from typing import Any, NamedTuple

from app.checks.gate import examine
from app.checks.questions import open_questions
from app.checks.report import finding_json, main_cause, summary
from app.checks.view import RepoView
from app.db.words import folded_for_index
from app.eligibility.assessment import Assessment, assess
from app.eligibility.filters import facets_of
from app.eligibility.order import id_order
from app.formats.protocol import Format
from app.index.timeline import StatusInterval, Timeline
from app.model.entity import BacklogItem, Entity
from app.model.stage import Stage
from app.model.task import NOTHING_BUT_A_TITLE, Task
from app.snapshot.recording import Answers, recording
from app.snapshot.snapshot import Snapshot

Values = dict[str, Any]
"""One row, by the names of its columns."""


class Text(NamedTuple):
    """The rows that depend on a file's text alone: its words, links and loose ends."""

    values: Values
    links: set[str]
    loose_ends: list[Values]

    @classmethod
    def of(cls, document: Entity, blob: str, task_format: Format) -> "Text":
        start = 0 if document.fault else document.frontmatter.body_start
        body = task_format.without_markers(document.raw[start:].decode()) if document.is_editable else ""
        # Search finds a task by its labels and assignees as by its title.
        beside = [*document.tags, *document.assignees] if isinstance(document, Task) else []
        heading = " ".join((document.title, *beside))
        values = {
            "path": document.path,
            "blob": blob,
            "kind": "task" if isinstance(document, Task) else "backlog",
            "name": document.id,
            "basename": document.basename,
            "title": document.title,
            "body": body,
            "folded_name": folded_for_index(document.id),
            "folded_title": folded_for_index(heading) or (heading if beside else None),
            "folded_body": folded_for_index(body),
        }
        ends = [
            {
                "line": document.line(end.span.start),
                "kind": end.kind,
                "words": end.text,
                "link": end.link,
                "may_be_covered": end.may_be_covered,
            }
            for end in (document.loose_ends if isinstance(document, Task) else ())
        ]
        return cls(values, document.links, ends)


class TaskFacts(NamedTuple):
    """All that the index keeps of a task's text, its past and its checks, as plain data."""

    values: Values
    """The columns of its `TaskRow`, but for those of its `Standing`."""
    fingerprints: set[str]
    intervals: list[StatusInterval]
    text: Text


def facts_of(task: Task, identity: str, timeline: Timeline, answers: Answers, *, is_uncommitted: bool) -> TaskFacts:
    snapshot = answers.snapshot
    asked: set[str] = set()
    view = recording(snapshot, asked)
    result = examine(task, view)
    assessment = assess(result, snapshot.settings.agents)
    verdict = assessment.verdict
    cause = main_cause(result)
    created = _created(task, view)
    intervals = timeline.intervals(view)
    lacks_a_description = _waits_for_a_description(task, assessment, view)
    lookups = tuple(sorted(asked))
    values: Values = {
        **_common(task, snapshot, is_uncommitted=is_uncommitted),
        "task_id": task.id,
        "identity": identity,
        "id_order": id_order(task.id),
        "status": task.status,
        "stage": task.stage,
        "version": task.version,
        "facet_lines": "\n".join(("", *facets_of(task), "")),
        "verdict": verdict,
        "attention": "queue" if lacks_a_description else _attention(task, is_ready=verdict == "ready"),
        "impact": task.impact,
        "impact_rank": task.impact_rank,
        "is_priority": task.is_priority,
        "complexity": task.complexity,
        "autonomy": task.autonomy,
        "created": created,
        "is_unreadable": task.is_unreadable,
        "summary": summary(result) or (NOTHING_BUT_A_TITLE if lacks_a_description else ""),
        "cause_commit": cause.commit.id if cause else None,
        "cause_path": cause.path if cause else None,
        "open_questions": open_questions(result),
        "findings": [finding_json(reported) for reported in result.reported],
        "card": task.card,
        "depends_on": task.card.depends_on,
        "assessment": assessment,
        "lookups": lookups,
        "answers": answers.digest(lookups),
    }
    fingerprints = {reported.fingerprint(fix) for reported, fix in result.fixed}
    text = Text.of(task, values["blob"], snapshot.format)
    return TaskFacts(values, fingerprints, intervals, text)


def _waits_for_a_description(task: Task, assessment: Assessment, view: RepoView) -> bool:
    """Whether to ask for the task to be described. A parent is not asked about, nor a task not yet meant for agents."""
    is_meant_for_agents = task.stage is Stage.READY and not assessment.parked_by
    return assessment.is_empty and is_meant_for_agents and not view.is_parent(task.path)


def _attention(task: Task, *, is_ready: bool) -> str:
    if is_ready:
        return ""
    return "queue" if task.card.can_be_queued else "" if task.is_in_progress else "draft"


def backlog_values(item: BacklogItem, snapshot: Snapshot, *, is_uncommitted: bool) -> Values:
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


def _common(document: Entity, snapshot: Snapshot, *, is_uncommitted: bool) -> Values:
    return {
        "path": document.path,
        "blob": snapshot.tree.files[document.path].blob,
        "basename": document.basename,
        "title": document.title,
        "tags": document.tags,
        "is_uncommitted": is_uncommitted,
    }


def _created(document: Entity, view: RepoView) -> str:
    """The day of creation that the file gives, or else the day of its first commit."""
    if document.created:
        return document.created
    versions = view.versions(document.path)
    return versions[0].commit.day.isoformat() if versions else ""
