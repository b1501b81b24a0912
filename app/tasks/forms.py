"""What the forms for tasks share: the values that they suggest, and lists that are typed with commas."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.eligibility.filters import facet
from app.errors import BadInputError
from app.markdown.quoting import single_quoted
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks.listing import facets_in_use

_MOST_TASKS = 1000
_MOST_ASSIGNEES = 50
_TAG = re.compile(r"""\s*(?:('(?:[^']|'')*'|"(?:[^"]|"")*")\s*|([^,]*))(?:,|\Z)""")
_NEEDS_QUOTES = re.compile(r"""^['"]|,|\s\s""")


class Suggestions(NamedTuple):
    titles: Mapping[str, str]
    """Titles by task id, the unfinished first. A task that is left out can still be named by its id."""
    tags: Sequence[str]
    assignees: Sequence[str]
    milestones: Mapping[str, str]

    def id_for(self, typed: str) -> str:
        """The id of the one task with this title. Anything else is taken for an id already."""
        ids = [task_id for task_id, title in self.titles.items() if title.casefold() == typed.casefold()]
        return ids[0] if len(ids) == 1 else typed


def suggestions_for(session: Session, project: Project) -> Suggestions:
    tasks = select(TaskRow.task_id, TaskRow.title).filter_by(project_id=project.id)
    rows = session.execute(tasks.order_by(TaskRow.stage == Stage.CLOSED, TaskRow.path).limit(_MOST_TASKS))
    milestones = project.format.edits.milestones(project.state.committed)
    titles, tags = dict(rows.all()), facets_in_use(session, project)["label"]
    return Suggestions(titles, tags, _assignees(session, project), milestones)


def _assignees(session: Session, project: Project) -> list[str]:
    """The assignees as tasks spell them. The index drops letter case and `@`, so a task of each is read."""
    snapshot, opening = project.state.saved, facet("assignee", "")
    rows = select(TaskRow.facet_lines, func.min(TaskRow.path)).filter_by(project_id=project.id)
    examples = {
        each: path
        for lines, path in session.execute(rows.group_by(TaskRow.facet_lines))
        for each in lines.split("\n")
        if each.startswith(opening) and path in snapshot.catalog.cards
    }
    paths = dict.fromkeys(examples[each] for each in sorted(examples)[:_MOST_ASSIGNEES])
    names = {facet("assignee", name): name for path in paths for name in snapshot.task(path).assignees if name}
    return [names[each] for each in sorted(names)]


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
