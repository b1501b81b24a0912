"""Changing a task's status, impact, complexity and tags from its page."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from typing import Any

from app.checks.gate import examine, verdict_of
from app.documents import schema
from app.documents.editing import drop_fields, set_field, set_status
from app.documents.quoting import single_quoted
from app.documents.splice import Edit
from app.documents.task import Task
from app.errors import BadInputError
from app.index.snapshot import Snapshot
from app.proposals.recipe import Context
from app.proposals.status import Close, Flag, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe

_PLANNED = ("planning/draft", schema.PROPOSED, "planning/backlog")
_TAG = re.compile(r"""\s*(?:('(?:[^']|'')*'|"(?:[^"]|"")*")\s*|([^,]*))(?:,|\Z)""")
_NEEDS_QUOTES = re.compile(r"""^['"]|,|\s\s""")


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
    """What is None stays as it is."""

    status: str | None = None
    impact: str | None = None
    complexity: str | None = None
    tags: list[str] | None = None
    """The whole list. A form gives `add_tags` and `remove_tags`, which leave other people's tags alone."""
    add_tags: tuple[str, ...] = ()
    remove_tags: tuple[str, ...] = ()
    note: str = ""
    """For closing or flagging."""
    day: date | None = None
    """For closing."""

    def change(self, task: Task, context: Context) -> TaskChange:
        fields = self._fields(task)
        changed = [key if key == "tags" else f"{key} {value}" for key, value in fields.items()]
        if recipe := self._closing_or_flagging():
            change = recipe.change(task, context)
            for key, value in fields.items():
                change.mending.edit([set_field(change.mending.task, key, value)])
            change.mending.mend(lambda _: None)
            return change._replace(subject=f"{change.subject}, and set {', '.join(changed)}") if changed else change
        edits: list[Edit] = []
        if self.status and self.status != task.status:
            edits = self._status_edits(task, context, self.status)
            changed.insert(0, f"status {self.status}")
        subject = f"chore(tasks): set {', '.join(changed)} for {task.basename}"
        return TaskChange("amend", subject, edited(task, context, edits, **fields))

    def tags_for(self, task: Task) -> list[str]:
        tags = task.frontmatter.items("tags") if self.tags is None else self.tags
        return [*(tag for tag in tags if tag not in self.remove_tags), *(t for t in self.add_tags if t not in tags)]

    def _closing_or_flagging(self) -> TaskRecipe | None:
        if self.status and self.day and schema.is_closed(self.status):
            return Close(path=self.path, status=self.status, note=self.note, day=self.day)
        return Flag(path=self.path, note=self.note) if self.status == schema.FLAGGED else None

    def _fields(self, task: Task) -> dict[str, str | list[str]]:
        fields: dict[str, str | list[str]] = {}
        for key, value, allowed in (
            ("impact", self.impact, schema.IMPACTS),
            ("complexity", self.complexity, schema.COMPLEXITIES),
        ):
            if value and value != task.value(key).lower():
                if value not in allowed:
                    raise BadInputError(f"The {key} must be one of {', '.join(allowed)}.")
                fields[key] = value
        if (tags := self.tags_for(task)) != task.frontmatter.items("tags"):
            fields["tags"] = tags
        return fields

    def _status_edits(self, task: Task, context: Context, status: str) -> list[Edit]:
        if status not in legal_statuses(task, context.snapshot) or schema.stage_of(status) not in ("planning", "ready"):
            raise BadInputError(f"{task.id} cannot go from `{task.status}` to `{status}` here.")
        # The stamp vouches for a ready task, and the gap explains a flagged one.
        outdated = () if status == schema.READY else schema.STAMPS
        return [*set_status(task, status), *drop_fields(task, "definition_gap", *outdated)]


def recipe_for(path: str, note: str, **wanted: Any) -> Amend:
    return Amend(path=path, note=note, day=datetime.now(UTC).date(), **wanted)


def form_fields(task: Task, amend: Amend | None = None) -> dict[str, str]:
    """What the task's form shows: the person's changes, and the file's values otherwise."""
    amend = amend or Amend(path=task.path)
    impact, complexity = (task.value(key).lower() for key in ("impact", "complexity"))
    return {
        "status": amend.status or task.status,
        "impact": amend.impact or (impact if impact in schema.IMPACTS else ""),
        "complexity": amend.complexity or (complexity if complexity in schema.COMPLEXITIES else ""),
        "tags": tags_text(amend.tags_for(task)),
    }


def changes_in(task: Task, form: Mapping[str, str]) -> Amend | None:
    """What the person changed. Beside each field, `was.NAME` holds what the page showed them."""
    was = {name: form.get(f"was.{name}", value) for name, value in form_fields(task).items()}
    wanted: dict[str, Any] = {name: form[name] for name in was if form.get(name, was[name]) != was[name]}
    if "tags" in wanted:
        before, after = tags_in(was["tags"]), tags_in(wanted.pop("tags"))
        wanted["add_tags"] = [tag for tag in after if tag not in before]
        wanted["remove_tags"] = [tag for tag in before if tag not in after]
    return recipe_for(task.path, form.get("note", ""), **wanted) if wanted else None


def tags_in(text: str) -> list[str]:
    """Commas part the tags, except inside quotes."""
    found = (
        quoted[1:-1].replace(quoted[0] * 2, quoted[0]) if quoted else " ".join(bare.split())
        for quoted, bare in _TAG.findall(text)
    )
    return list(dict.fromkeys(filter(None, map(str.strip, found))))


def tags_text(tags: Iterable[str]) -> str:
    """The text that `tags_in` reads as these tags."""
    return ", ".join(single_quoted(tag) if _NEEDS_QUOTES.search(tag) else tag for tag in tags)
