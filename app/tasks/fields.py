"""The fields that a person may give a task, and writing them into its file. Filing and changing share this."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from app.checks.result import CheckResult
from app.errors import BadInputError, NotFoundError
from app.formats.task_edits import Changes
from app.markdown.editing import change_items, drop_fields, set_field
from app.model.task import MAX_DEPENDENCIES, TaskCard
from app.proposals.status import apply_changes
from app.snapshot.snapshot import Snapshot

NONE = "none"
"""Clears a field that holds one value."""

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

Line = Annotated[str, Field(max_length=300)]
Text = Annotated[str, Field(max_length=100_000)]
Lines = Annotated[list[Line], Field(max_length=MAX_DEPENDENCIES)]
Criteria = Annotated[list[Annotated[str, Field(max_length=10_000)]], Field(max_length=200)]


class TaskFields(BaseModel):
    """New values for a task's fields. A field that is left out stays as it is."""

    title: Line | None = None
    description: Text | None = Field(default=None, description="In sdlc, the Goal.")
    criteria: Criteria | None = Field(default=None, description="The whole list. One whose words stay keeps its tick.")
    impact: str | None = Field(default=None, description="In Backlog.md, the priority. `none` clears it.")
    complexity: str | None = Field(default=None, description="Only in sdlc. `none` clears it.")
    tags: list[str] | None = Field(default=None, description="The whole list. In Backlog.md, the labels.")
    assignees: Lines | None = Field(default=None, description="The whole list. Only in Backlog.md.")
    dependencies: Lines | None = Field(default=None, description="The whole list, by id.")
    parent: Line | None = Field(default=None, description="An id. Empty or `none` clears it.")
    milestone: Line | None = Field(default=None, description="An id or a title, cleared as `parent` is. Not in sdlc.")


def write_fields(result: CheckResult, fields: TaskFields, snapshot: Snapshot) -> list[str]:
    """Write fields into the result's task, which need not be in the snapshot, and name them for a commit's subject."""
    writer = FieldWriter(result, snapshot)
    for name in TaskFields.model_fields:
        if (value := getattr(fields, name)) is not None:
            getattr(writer, name)(value)
    return writer.changed


class FieldWriter:
    """Writes fields into a task. Each method writes the field of its name, unless the file has that value already."""

    def __init__(self, result: CheckResult, snapshot: Snapshot) -> None:
        self._result, self._snapshot = result, snapshot
        self._edits, self._words = snapshot.format.edits, snapshot.format.vocabulary
        self.changed: list[str] = []

    def title(self, typed: str) -> None:
        if not (title := _one_line(_without_controls(typed))):
            raise BadInputError("A task needs a title.")
        if title != self._result.task.title:
            self._apply_to_body("title", self._edits.set_title(self._result.task, title), title)

    def description(self, typed: str) -> None:
        if (text := plain_text(typed)) != self._result.task.description:
            self._apply_to_body("description", self._edits.set_description(self._result.task, text), text)

    def summary(self, typed: str) -> None:
        if (text := plain_text(typed)) != self._result.task.summary:
            self._apply_to_body("summary", self._edits.set_summary(self._result.task, text), text)

    def criteria(self, typed: Sequence[str]) -> None:
        texts = list(filter(None, map(_one_line, typed)))
        if texts != self._result.task.criteria_texts:
            self._apply("criteria", self._edits.set_criteria(self._result.task, texts))
            if len(self._result.task.criteria_texts) != len(texts):
                raise BadInputError("The criteria would not be read back as they were given. Edit the task's text.")

    def impact(self, value: str) -> None:
        self._choose(self._words.impact_key, value, self._words.impacts)

    def complexity(self, value: str) -> None:
        self._choose("complexity", value, self._words.complexities)

    def tags(self, typed: Sequence[str]) -> None:
        task, key = self._result.task, self._words.tags_key
        if (tags := _entries(typed, task.tags)) != task.tags:
            self._apply(key, Changes([set_field(task, key, tags)]))

    def assignees(self, typed: Sequence[str]) -> None:
        task = self._result.task
        if set(names := _entries(typed, task.assignees)) != set(task.assignees):
            self._apply("assignees", self._edits.set_assignees(task, names))

    def dependencies(self, typed: Sequence[str]) -> None:
        """Write the dependencies. An entry that stays keeps its spelling, even if it names no task."""
        task, catalog = self._result.task, self._snapshot.catalog
        known = {name for each in task.dependencies for name in (each.name, each.label)}
        names = _entries(typed, known)
        new = [self.other_task(name) for name in names if name not in known]
        kept = [
            each
            for each in task.dependencies
            if each.name in names or each.label in names or any(card in new for card in catalog.named(each.name))
        ]
        had = {card for each in kept for card in catalog.named(each.name)}
        added = [card for card in dict.fromkeys(new) if card not in had]
        for card in added:
            if task.path in catalog.cards and catalog.waits_on(card.path, task.path):
                raise BadInputError(f"{card.id} waits on {task.id}, so neither could ever start.")
        gone = {each.entry.text.strip() for each in task.dependencies if each not in kept}
        edit = change_items(task, task.dependencies_key, map(self._edits.reference_to, added), gone)
        self._apply("dependencies", Changes([edit]))

    def parent(self, typed: str) -> None:
        task, catalog = self._result.task, self._snapshot.catalog
        if (name := typed.strip()) == task.parent:
            return
        if name in ("", NONE):
            self._apply("no parent", Changes(drop_fields(task, task.parent_key)))
            return
        parent = self.other_task(name)
        line = [parent]
        for card in line:  # The list grows as we go.
            line += [above for above in (catalog.named(card.parent) if card.parent else ()) if above not in line]
        if any(card.path == task.path for card in line):
            raise BadInputError(f"{parent.id} is a part of {task.id}, so it cannot be its parent.")
        if not task.parent or catalog.named(task.parent) != (parent,):
            self._apply(f"parent {parent.id}", Changes(fields={task.parent_key: self._edits.reference_to(parent)}))

    def milestone(self, typed: str) -> None:
        """Write the milestone. Backlog.md accepts an unknown name too, and the checks then report it."""
        name, titles = _one_line(_without_controls(typed)), self._edits.milestones(self._snapshot)
        meant = (key for key, title in titles.items() if name.casefold() in (key.casefold(), title.casefold()))
        if self._result.task.milestone not in (name, milestone := next(meant, "" if name == NONE else name)):
            changes = self._edits.set_milestone(self._result.task, milestone)
            self._apply(f"milestone {milestone}" if milestone else "no milestone", changes)

    def other_task(self, name: str) -> TaskCard:
        try:
            card = self._snapshot.catalog.find(name.strip().strip("[]"))
        except NotFoundError as missing:
            raise BadInputError(str(missing)) from None
        if card.path == self._result.task.path:
            raise BadInputError(f"{card.id} is this task itself. Choose another.")
        return card

    def _choose(self, key: str, typed: str, allowed: Sequence[str]) -> None:
        task, value = self._result.task, typed.strip().lower()
        if not value or value == task.value(key).lower():
            return
        if value in allowed:
            self._apply(f"{key} {value}", Changes(fields={key: value}))
        elif value == NONE:
            self._apply(f"no {key}", Changes(drop_fields(task, key)))
        else:
            choices = f"must be one of {', '.join(allowed)}" if allowed else "is not a field in this format"
            raise BadInputError(f"The {key} {choices}.")

    def _apply(self, name: str, changes: Changes) -> None:
        before = self._result.task.raw
        apply_changes(self._result, changes)
        self.changed += [name] * (self._result.task.raw != before)

    def _apply_to_body(self, name: str, changes: Changes, text: str) -> None:
        """Edit the body, and read the file again to see that the new markdown has not changed other sections."""
        before = self._result.task
        self._apply(name, changes)
        after = self._result.task
        if not after.fault and (getattr(after, name), after.criteria_texts) != (text, before.criteria_texts):
            raise BadInputError(
                f"The {name} would run into the rest of the file. Close its code fences and comments, "
                "and start its headings with `###`."
            )


def plain_text(typed: str) -> str:
    """Typed text with plain line endings. A browser sends CRLF, whatever the file has."""
    return typed.replace("\r\n", "\n").strip()


def _one_line(typed: str) -> str:
    return " ".join(typed.split())


def _without_controls(typed: str) -> str:
    return _CONTROL.sub(" ", typed)


def _entries(typed: Sequence[str], written: Collection[str]) -> list[str]:
    """The distinct entries of a typed list. One that the file has already is kept as it is."""
    entries = (each if each in written else _without_controls(each) for each in typed)
    return list(dict.fromkeys(filter(None, map(str.strip, entries))))
