"""Changing a task's status, impact, complexity and tags from its page."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from app.checks.gate import examine, verdict_of
from app.errors import BadInputError
from app.formats.protocol import Format
from app.formats.task_edits import Changes
from app.formats.vocabulary import Vocabulary
from app.markdown.quoting import single_quoted
from app.model.stage import Stage
from app.model.task import Task
from app.proposals.recipe import Context
from app.proposals.status import Close, Flag, apply_changes, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.snapshot.snapshot import Snapshot

_TAG = re.compile(r"""\s*(?:('(?:[^']|'')*'|"(?:[^"]|"")*")\s*|([^,]*))(?:,|\Z)""")
_NEEDS_QUOTES = re.compile(r"""^['"]|,|\s\s""")


def legal_statuses(task: Task, snapshot: Snapshot) -> list[str]:
    """Starting a task is a run's business, and a closed one stays closed."""
    if task.is_closed or task.fault or task.is_in_progress:
        return []
    legal = snapshot.format.edits.status_choices(task, lambda: verdict_of(examine(task, snapshot)) == "ready")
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
        task_format = context.snapshot.format
        words, changes = task_format.vocabulary, Changes()
        changed = [
            key if key == words.tags_key else f"{key} {value}" for key, value in self._fields(task, words).items()
        ]
        if recipe := self._closing_or_flagging(task_format):
            change = recipe.change(task, context)
            change = change._replace(subject=f"{change.subject}, and set {', '.join(changed)}") if changed else change
        else:
            if self.status and self.status != task.status:
                changes = _status_changes(task, context.snapshot, self.status)
                changed.insert(0, f"status {self.status}")
            subject = f"chore(tasks): set {', '.join(changed)} for {task.basename}"
            change = TaskChange("amend", subject, edited(task, context, lambda _: changes))
        result = change.check_result
        # A flag may be a tag too, which the change above has added or removed.
        apply_changes(result, Changes(fields=self._fields(result.task, words, was=task.tags)))
        result.mend(lambda _: None)
        return change

    def tags_for(self, task: Task) -> list[str]:
        tags = task.tags if self.tags is None else self.tags
        return [*(tag for tag in tags if tag not in self.remove_tags), *(t for t in self.add_tags if t not in tags)]

    def _closing_or_flagging(self, task_format: Format) -> TaskRecipe | None:
        if self.status and self.day and task_format.stage_of(self.status) is Stage.CLOSED:
            return Close(path=self.path, status=self.status, note=self.note, day=self.day)
        return Flag(path=self.path, note=self.note) if self.status == task_format.vocabulary.flagged else None

    def _fields(self, task: Task, words: Vocabulary, was: Sequence[str] | None = None) -> dict[str, str | list[str]]:
        fields: dict[str, str | list[str]] = {}
        for key, value, allowed in (
            (words.impact_key, self.impact, words.impacts),
            ("complexity", self.complexity, words.complexities),
        ):
            if value and value != task.value(key).lower():
                if value not in allowed:
                    choices = f"must be one of {', '.join(allowed)}" if allowed else "is not a field in this format"
                    raise BadInputError(f"The {key} {choices}.")
                fields[key] = value
        gained = [] if was is None else [tag for tag in task.tags if tag not in was]
        if (tags := list(dict.fromkeys((*self.tags_for(task), *gained)))) != task.tags:
            fields[words.tags_key] = tags
        return fields


def _status_changes(task: Task, snapshot: Snapshot, status: str) -> Changes:
    is_unstarted = snapshot.format.stage_of(status) in (Stage.PLANNING, Stage.READY)
    if status not in legal_statuses(task, snapshot) or not is_unstarted:
        raise BadInputError(f"{task.id} cannot go from `{task.status}` to `{status}` here.")
    return snapshot.format.edits.set_status(task, status)


class NewFields(NamedTuple):
    """What is None stays as it is."""

    status: str | None = None
    impact: str | None = None
    complexity: str | None = None
    tags: list[str] | None = None
    note: str = ""


def recipe_for(path: str, note: str, **wanted: Any) -> Amend:
    return Amend(path=path, note=note, day=datetime.now(UTC).date(), **wanted)


def form_fields(task: Task, words: Vocabulary, amend: Amend | None = None) -> dict[str, str]:
    """What the task's form shows: the person's changes, and the file's values otherwise."""
    amend = amend or Amend(path=task.path)
    return {
        "status": amend.status or task.status,
        "impact": amend.impact or (task.impact if task.impact in words.impacts else ""),
        "complexity": amend.complexity or (task.complexity if task.complexity in words.complexities else ""),
        "tags": tags_text(amend.tags_for(task)),
    }


def changes_in(task: Task, words: Vocabulary, form: Mapping[str, str]) -> Amend | None:
    """What the person changed. Beside each field, `was.NAME` holds what the page showed them."""
    was = {name: form.get(f"was.{name}", value) for name, value in form_fields(task, words).items()}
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
