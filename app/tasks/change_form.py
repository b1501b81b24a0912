"""The form on a task's page: what it shows, and what a person has changed in it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from app.errors import BadInputError
from app.formats.protocol import Format
from app.markdown.quoting import single_quoted
from app.model.findings import digest
from app.model.task import Task
from app.tasks.changes import Amend, recipe_for, shown_status
from app.tasks.fields import NONE, plain_text
from app.tasks.suggestions import Suggestions

CLOSING_CHOICES = {"Close as duplicate": "duplicate", "Close as dropped": "dropped"}
"""The status field offers these beside the project's statuses."""
_TAG = re.compile(r"""\s*(?:('(?:[^']|'')*'|"(?:[^"]|"")*")\s*|([^,]*))(?:,|\Z)""")
_NEEDS_QUOTES = re.compile(r"""^['"]|,|\s\s""")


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
        """What to send for this change."""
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
        return checked_recipe(self.task.path, wanted) if wanted.keys() - {"note"} else None

    def _added_and_removed(self, name: str) -> tuple[list[str], list[str]]:
        before, after = map(tags_in, self._changed[name])
        return [each for each in after if each not in before], [each for each in before if each not in after]

    def _number_in(self, texts: list[str], place: int) -> int:
        """The number, in a new list, of the criterion at this place in the file's."""
        old = self.task.criteria_texts
        return place + 1 if texts == old else texts.index(old[place]) + 1


def checked_recipe(path: str, wanted: Mapping[str, Any]) -> Amend:
    with errors_by_field():
        return recipe_for(path, **wanted)


@contextmanager
def errors_by_field() -> Iterator[None]:
    """Report a form's value that is past its limit as the person's mistake, naming its field."""
    try:
        yield
    except ValidationError as error:
        raise BadInputError(" ".join(f"The {each['loc'][0]}: {each['msg']}." for each in error.errors())) from None


def tags_in(text: str) -> list[str]:
    """The tags in a text. Commas separate them, except inside quotes."""
    found = (
        quoted[1:-1].replace(quoted[0] * 2, quoted[0]) if quoted else " ".join(bare.split())
        for quoted, bare in _TAG.findall(text)
    )
    return list(dict.fromkeys(filter(None, map(str.strip, found))))


def tags_text(tags: Iterable[str]) -> str:
    """The text that `tags_in` reads as these tags."""
    return ", ".join(single_quoted(tag) if _NEEDS_QUOTES.search(tag) else tag for tag in tags)
