"""Changing a task's status, impact, complexity and tags from its page."""

from datetime import UTC, datetime
from typing import Any

from app.checks.gate import examine, verdict_of
from app.documents import schema
from app.documents.editing import drop_fields, set_status
from app.documents.splice import Edit
from app.documents.task import Task
from app.errors import BadInputError
from app.index.snapshot import Snapshot
from app.proposals.recipe import Context
from app.proposals.status import Close, Flag, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe

_PLANNED = ("planning/draft", schema.PROPOSED, "planning/backlog")


def legal_statuses(task: Task, snapshot: Snapshot) -> list[str]:
    """Starting a task is a run's business, and a closed one stays closed.

    A flag is lifted on the triage desk. From schema 7, only the project's own gate makes a task ready.
    """
    if task.is_closed or task.fault or schema.is_in_progress(task.status):
        return []
    may_promote = task.status in _PLANNED and task.version <= schema.LAST_WITH_TABLES
    is_ready = may_promote and verdict_of(examine(task, snapshot)) == "ready"
    planned = ("planning/draft", "planning/backlog") if task.is_flagged else (*_PLANNED, schema.FLAGGED)
    legal = (*planned, *([schema.READY] if is_ready else []), *filter(schema.is_closed, schema.STATUSES))
    return [status for status in legal if status != task.status]


class Amend(TaskRecipe):
    """What is None stays as it is. Flagging and closing have recipes of their own, as they need words."""

    status: str | None = None
    impact: str | None = None
    complexity: str | None = None
    tags: list[str] | None = None

    def change(self, task: Task, context: Context) -> TaskChange:
        edits: list[Edit] = []
        fields: dict[str, str | list[str]] = {}
        changed = []
        if self.status and self.status != task.status:
            edits += self._status_edits(task, context, self.status)
            changed.append(f"status {self.status}")
        for key, value, allowed in (
            ("impact", self.impact, schema.IMPACTS),
            ("complexity", self.complexity, schema.COMPLEXITIES),
        ):
            if value and value != task.value(key).lower():
                if value not in allowed:
                    raise BadInputError(f"The {key} must be one of {', '.join(allowed)}.")
                fields[key] = value
                changed.append(f"{key} {value}")
        if self.tags is not None and self.tags != task.frontmatter.items("tags"):
            fields["tags"] = self.tags
            changed.append("tags")
        subject = f"chore(tasks): set {', '.join(changed)} for {task.basename}"
        return TaskChange("amend", subject, edited(task, context, edits, **fields))

    def _status_edits(self, task: Task, context: Context, status: str) -> list[Edit]:
        if status not in legal_statuses(task, context.snapshot) or schema.stage_of(status) not in ("planning", "ready"):
            raise BadInputError(f"{task.id} cannot go from `{task.status}` to `{status}` here.")
        # The stamp vouches for a ready task, and the gap explains a flagged one.
        outdated = () if status == schema.READY else schema.STAMPS
        return [*set_status(task, status), *drop_fields(task, "definition_gap", *outdated)]


def recipe_for(path: str, note: str, **wanted: Any) -> TaskRecipe:
    status = wanted.get("status") or ""
    if schema.is_closed(status):
        return Close(path=path, status=status, note=note, day=datetime.now(UTC).date())
    return Flag(path=path, note=note) if status == schema.FLAGGED else Amend(path=path, **wanted)


def tags_in(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (" ".join(tag.split()) for tag in text.split(",")))))
