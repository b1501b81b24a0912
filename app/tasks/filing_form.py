"""The form for a new task, and for splitting a task into subtasks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import dedent, indent
from typing import Any

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.errors import BadInputError
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import Offer, offer
from app.proposals.recipe import Recipe
from app.tasks.filing import FileTasks, NewTask, filing_recipe, similar_tasks
from app.tasks.forms import Suggestions, errors_by_field, suggestions_for, tags_in, tags_text
from app.tasks.search import Hit

_TEXTS = ("title", "description", "impact", "complexity")
_LISTS = ("tags", "assignees", "dependencies")
_PICKS = ("parent", "milestone")
_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,3}[.)])(?:\s+|\Z)(?:\[[ xX]\]\s+)?")


@dataclass(frozen=True)
class FilingForm:
    sent: Mapping[str, str]
    suggestions: Suggestions
    splits: str = ""
    """The id of the task to split. Its subtasks are typed as one outline, and share the other fields."""

    @property
    def shown(self) -> dict[str, str]:
        return {name: self.sent.get(name, "") for name in (*_TEXTS, *_LISTS, *_PICKS, "criteria", "outline")}

    def tasks(self) -> list[NewTask]:
        """The tasks that the form describes. There are none until it has a title."""
        shown, id_for = self.shown, self.suggestions.id_for
        fields: dict[str, Any] = {name: shown[name].strip() for name in _TEXTS}
        fields |= {name: tags_in(shown[name]) for name in _LISTS}
        fields |= {name: ", ".join(tags_in(shown[name])) for name in _PICKS}
        fields["criteria"] = list(filter(None, map(_without_bullet, shown["criteria"].splitlines())))
        fields["dependencies"] = list(map(id_for, fields["dependencies"]))
        fields["parent"] = self.splits or (fields["parent"] and id_for(fields["parent"]))
        wanted = [fields | own for own in read_outline(shown["outline"])] if self.splits else [fields]
        given = ({key: value for key, value in each.items() if value} for each in wanted if each["title"])
        with errors_by_field():
            return list(map(NewTask.model_validate, given))


@dataclass(frozen=True)
class FilingPreview:
    form: FilingForm
    parent: Task | None
    """The task that is being split."""
    offer: Offer | None
    similar: list[Hit]


def preview_filing(
    caller: Caller, session: Session, project: Project, sent: Mapping[str, str], splits: str = ""
) -> FilingPreview:
    """Preview what the form, `sent`, would file. Its `draft` may name a refused proposal to go on with."""
    caller.require(Role.READ)
    snapshot = store.current_context(project).snapshot
    parent = snapshot.task(snapshot.catalog.find(splits).path) if splits else None
    if proposal_id := sent.get("draft"):
        earlier = Recipe.load(store.find(session, project, proposal_id).recipe)
        sent = fields_for(earlier.tasks) if isinstance(earlier, FileTasks) else {}
    inherited = _inherited_from(parent, project) if parent else {}
    form = FilingForm({**inherited, **sent}, suggestions_for(session, project), parent.id if parent else "")
    try:
        if not (caller.may(Role.PROPOSE) and (tasks := form.tasks())):
            return FilingPreview(form, parent, None, [])
        recipe = filing_recipe(session, project, tasks)
    except BadInputError as fault:
        return FilingPreview(form, parent, Offer(obstacles=[str(fault)]), [])
    return FilingPreview(form, parent, offer(caller, project, [recipe]), similar_tasks(session, project, tasks))


def _inherited_from(parent: Task, project: Project) -> dict[str, str]:
    """What the form for a task's subtasks starts with. A flag is left out, as it is about the parent's own text."""
    tags = (tag for tag in parent.tags if tag.lower() != project.format.vocabulary.flagged)
    return {"impact": parent.impact, "tags": tags_text(tags), "milestone": tags_text([parent.milestone])}


def fields_for(tasks: Sequence[NewTask]) -> dict[str, str]:
    """What the form sends for these tasks."""
    first = tasks[0]
    fields = {name: getattr(first, name) or "" for name in _TEXTS}
    fields |= {name: tags_text(getattr(first, name) or ()) for name in _LISTS}
    fields |= {name: tags_text([getattr(first, name) or ""]) for name in _PICKS}
    return fields | {"criteria": "\n".join(first.criteria or ()), "outline": "\n".join(map(_outline_of, tasks))}


def read_outline(text: str) -> list[dict[str, Any]]:
    """Read an outline as tasks.

    A line at the margin is a title. Below it, list items are criteria, and indented lines are the description. If the
    first line is a list item, the titles are a list too, and criteria must be indented.
    """
    lines = dedent("\n".join(text.splitlines())).strip().splitlines()
    found: list[tuple[str, list[str]]] = []
    for line in lines:
        if line[:1].strip() and (_ITEM.match(lines[0]) or not _ITEM.match(line)):
            found.append((_without_bullet(line), []))
        else:
            found[-1][1].append(line)
    return [
        {
            "title": title,
            "description": dedent("\n".join(line for line in below if not _ITEM.match(line))).strip(),
            "criteria": [_without_bullet(line) for line in below if _ITEM.match(line)],
        }
        for title, below in found
    ]


def _outline_of(task: NewTask) -> str:
    below = [*filter(None, [task.description]), *(f"- {criterion}" for criterion in task.criteria or ())]
    return "\n".join([task.title, *(indent(text, "  ") for text in below)])


def _without_bullet(line: str) -> str:
    return line[item.end() if (item := _ITEM.match(line)) else 0 :].strip()
