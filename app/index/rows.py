"""A checked document as the values of its rows."""

from typing import NamedTuple, TypedDict

from app.checks.gate import Verdict, examine
from app.checks.questions import OpenQuestion, open_questions
from app.checks.report import FindingJson, finding_json, main_cause, summary
from app.checks.view import RepoView
from app.eligibility.assessment import Assessment, assess
from app.eligibility.filters import facets_of
from app.eligibility.order import id_order
from app.index.texts import Text
from app.index.timeline import StatusInterval, Timeline
from app.model.entity import BacklogItem, Entity
from app.model.stage import Stage
from app.model.task import NOTHING_BUT_A_TITLE, Task, TaskCard
from app.snapshot.recording import Answers, recording
from app.snapshot.snapshot import Snapshot


class _EntityValues(TypedDict):
    path: str
    blob: str
    basename: str
    title: str
    tags: list[str]
    is_uncommitted: bool


class TaskValues(_EntityValues):
    """The columns of a `TaskRow`, but for those of its `Standing`."""

    task_id: str
    identity: str
    id_order: str
    status: str
    stage: Stage
    version: int
    facet_lines: str
    verdict: Verdict
    attention: str
    impact: str
    impact_rank: int
    is_priority: bool
    complexity: str
    autonomy: str
    created: str
    is_unreadable: bool
    summary: str
    cause_commit: str | None
    cause_path: str | None
    findings: list[FindingJson]
    open_questions: list[OpenQuestion]
    card: TaskCard
    depends_on: tuple[str, ...]
    assessment: Assessment
    lookups: tuple[str, ...]
    answers: str


class BacklogValues(_EntityValues):
    """The columns of a `BacklogRow`."""

    item_id: str
    status: str
    result: str
    created: str
    version: int
    last_reviewed: str
    problem: str | None
    problem_line: int | None


class TaskFacts(NamedTuple):
    """All that the index keeps of a task's text, its past and its checks, as plain data."""

    values: TaskValues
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
    values: TaskValues = {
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


def backlog_values(item: BacklogItem, snapshot: Snapshot, *, is_uncommitted: bool) -> BacklogValues:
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


def _common(document: Entity, snapshot: Snapshot, *, is_uncommitted: bool) -> _EntityValues:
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
