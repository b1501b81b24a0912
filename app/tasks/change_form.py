"""The forms that change one task or several: what they show, what a person changed, and the preview of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.errors import BadInputError, NotFoundError
from app.formats.protocol import Format
from app.model.findings import digest
from app.model.leases import why_leased
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import Offer, offer
from app.proposals.recipe import Recipe
from app.tasks.changes import Amend, amend_for, shown_status
from app.tasks.fields import NONE, plain_text
from app.tasks.forms import Suggestions, errors_by_field, suggestions_for, tags_in, tags_text

CLOSING_CHOICES = {"Close as duplicate": "duplicate", "Close as dropped": "dropped"}
"""The status field offers these beside the project's statuses."""
MOST_AT_ONCE = 200


@dataclass(frozen=True)
class ChangeForm:
    """A task's form. `was.NAME` holds what the page showed in a field, so that only a person's changes are sent on."""

    task: Task
    task_format: Format
    suggestions: Suggestions
    sent: Mapping[str, str]

    @cached_property
    def current(self) -> dict[str, str]:
        """Each field as the file has it."""
        return self.fields_of(Amend(path=self.task.path))

    @cached_property
    def was(self) -> dict[str, str]:
        """What the page showed in each field. A field that was left alone follows the file."""
        return self.current | {name: before for name, (before, _) in self._changed.items()}

    @cached_property
    def shown(self) -> dict[str, str]:
        return self.current | {name: after for name, (_, after) in self._changed.items()}

    @property
    def ticks(self) -> dict[str, str]:
        """Each criterion's words, by the name of its checkbox. The name stays the same when the list is reordered."""
        texts = self.task.criteria_texts
        return {f"tick-{digest(text, texts[:place].count(text))}": text for place, text in enumerate(texts)}

    @property
    def overtaken(self) -> list[str]:
        """The texts that someone else has changed since this person began."""
        texts = ("title", "description", "criteria", "summary")
        return [name for name in texts if self.current[name] not in (self.was[name], self.shown[name])]

    @property
    def is_rescoping(self) -> bool:
        return not self._changed.keys().isdisjoint(("title", "description", "criteria"))

    @cached_property
    def _changed(self) -> dict[str, tuple[str, str]]:
        """The old and new value of each changed field. A browser does not send a checkbox that is not ticked."""
        found = {}
        for name, value in self.current.items():
            before = plain_text(self.sent.get(f"was.{name}", value))
            is_unticked = name.startswith("tick-") and f"was.{name}" in self.sent
            if (after := plain_text(self.sent.get(name, "" if is_unticked else before))) != before:
                found[name] = before, after
        return found

    def fields_of(self, amend: Amend) -> dict[str, str]:
        """The form's values once it shows this change."""
        task, words = self.task, self.task_format.vocabulary
        values: dict[str, Any] = {
            "status": shown_status(task, self.task_format),
            "impact": task.impact if task.impact in words.impacts else "",
            "complexity": task.complexity if task.complexity in words.complexities else "",
            "criteria": task.criteria_texts,
            "dependencies": [each.label for each in task.dependencies],
            **{name: getattr(task, name) for name in ("title", "description", "summary", "assignees", "parent")},
            "milestone": task.milestone,
            "note": "",
            "duplicate_of": "",
        }
        values |= {name: value for name in values if (value := getattr(amend, name)) is not None}
        texts, ticks = list(values["criteria"]), {}
        for place, ((name, text), criterion) in enumerate(zip(self.ticks.items(), task.listed_criteria, strict=True)):
            number = self._number_in(texts, place) if text in texts else 0
            ticks[name] = "on" * (number in amend.tick or (criterion.is_ticked and number not in amend.untick))
        values |= {name: tags_text(values[name]) for name in ("assignees", "dependencies")}
        values["milestone"] = tags_text([values["milestone"]])
        values |= {"tags": tags_text(amend.tags_for(task)), "criteria": "\n".join(texts)}
        values["status"] = next((k for k, how in CLOSING_CHOICES.items() if how == amend.close_as), values["status"])
        return values | ticks

    def recipe(self) -> Amend | None:
        wanted: dict[str, Any] = {name: after for name, (_, after) in self._changed.items() if name not in self.ticks}
        if "tags" in wanted:
            wanted["add_tags"], wanted["remove_tags"] = self._added_and_removed("tags")
            del wanted["tags"]
        for name in wanted.keys() & {"assignees", "dependencies"}:
            added, removed = self._added_and_removed(name)
            added = list(map(self.suggestions.id_for, added)) if name == "dependencies" else added
            wanted[name] = [*(each for each in tags_in(self.current[name]) if each not in removed), *added]
        for name in wanted.keys() & {"parent", "duplicate_of", "milestone"}:
            wanted[name] = ", ".join(tags_in(wanted[name]))
        for name in wanted.keys() & {"parent", "duplicate_of"}:
            wanted[name] = self.suggestions.id_for(wanted[name])
        for name in wanted.keys() & {"impact", "complexity"}:
            wanted[name] = wanted[name] or NONE
        if "criteria" in wanted:
            wanted["criteria"] = [" ".join(line.split()) for line in wanted["criteria"].splitlines() if line.strip()]
        if wanted.get("status") in CLOSING_CHOICES:
            wanted["close_as"] = CLOSING_CHOICES[wanted.pop("status")]
        if wanted.get("close_as") != "duplicate":
            wanted.pop("duplicate_of", None)  # Its field is out of sight.
        texts = wanted.get("criteria", self.task.criteria_texts)
        for place, (name, text) in enumerate(self.ticks.items()):
            if name in self._changed and text in texts:
                wanted.setdefault("tick" if self.shown[name] else "untick", []).append(self._number_in(texts, place))
        return _checked_amend(self.task.path, wanted) if wanted.keys() - {"note"} else None

    def _added_and_removed(self, name: str) -> tuple[list[str], list[str]]:
        before, after = map(tags_in, self._changed[name])
        return [each for each in after if each not in before], [each for each in before if each not in after]

    def _number_in(self, texts: list[str], place: int) -> int:
        """The number, in a new list, of the criterion at this place in the file's."""
        old = self.task.criteria_texts
        return place + 1 if texts == old else texts.index(old[place]) + 1


def _checked_amend(path: str, wanted: Mapping[str, Any]) -> Amend:
    with errors_by_field():
        return amend_for(path, **wanted)


@dataclass(frozen=True)
class ChangePreview:
    form: ChangeForm
    obstacle: str
    """Why the form cannot be used, and what would change that."""
    offer: Offer | None


def preview_change(
    caller: Caller, session: Session, project: Project, task: Task, sent: Mapping[str, str]
) -> ChangePreview:
    """Preview what the task's form, `sent`, asks for. Its `draft` may name a refused proposal to go on with."""
    caller.require(Role.READ)
    form = ChangeForm(task, project.format, suggestions_for(session, project), sent)
    if proposal_id := sent.get("draft"):
        earlier = Recipe.load(store.find(session, project, proposal_id).recipe)
        form = replace(form, sent=form.fields_of(earlier)) if isinstance(earlier, Amend) else form
    try:
        recipe = form.recipe()
    except BadInputError as fault:
        return ChangePreview(form, "", Offer(obstacles=[str(fault)]))
    return ChangePreview(form, _obstacle(caller, project, task), offer(caller, project, [recipe]) if recipe else None)


def _obstacle(caller: Caller, project: Project, task: Task) -> str:
    if not caller.may(Role.PROPOSE):
        return "Your token may only read, so it cannot change this task."
    if task.path in project.state.uncommitted:
        return "Its file has uncommitted changes. Commit or discard them, and it can be changed here."
    if task.fault:
        return f"Its front matter must be mended before its fields can be changed. {task.fault.cause}"
    if task.path not in store.current_context(project).snapshot.catalog.cards:
        return "An approved change moves its file. It can be changed again once that is merged."
    leased = why_leased(task.card, project.state.leases)
    return f"{leased} It can be changed once the lease ends, or is released." if leased else ""


def preview_changes(caller: Caller, project: Project, names: Sequence[str], wanted: Mapping[str, Any]) -> Offer:
    """The same change to each of these tasks, to be approved as one batch."""
    caller.require(Role.READ)
    if len(names) > MOST_AT_ONCE:
        raise BadInputError(f"A batch may change {MOST_AT_ONCE} tasks at most.")
    paths, missing = [], []
    for name in dict.fromkeys(names):
        try:
            paths.append(project.state.saved.catalog.find(name).path)
        except (NotFoundError, BadInputError) as fault:
            missing.append(str(fault))
    offered = offer(caller, project, [_checked_amend(path, wanted) for path in paths])
    return Offer(offered.proposals, [*missing, *offered.obstacles])
