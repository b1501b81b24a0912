"""What several pages share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup

from app.backlog.names import items_named
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, RefusedError
from app.index.project import Project
from app.markdown.document import Document
from app.markdown.splice import Span
from app.model.locations import read_location
from app.proposals import store
from app.proposals.recipe import Recipe
from app.tasks.profile import CitedPath
from app.web.markdown_view import render_line, render_markdown
from app.web.rendering import url

PREFIX = "/p/{slug}"


@dataclass
class Offer:
    """Proposals to show, and why any other could not be made."""

    proposals: list[ProposalRow] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)

    @property
    def pending(self) -> list[ProposalRow]:
        return [proposal for proposal in self.proposals if proposal.state == store.PENDING]


def offer(project: Project, recipes: Iterable[Recipe]) -> Offer:
    made = Offer()
    for recipe in recipes:
        try:
            made.proposals.append(store.preview(project, recipe))
        except (RefusedError, BadInputError) as obstacle:
            if str(obstacle) not in made.obstacles:
                made.obstacles.append(str(obstacle))
    return made


def following(names: Sequence[str], current: str) -> str | None:
    """What to open once the current one is dealt with: the next, or at the end the one before."""
    index = names.index(current) if current in names else -1
    return next(iter((*names[index + 1 :], *reversed(names[: max(index, 0)]))), None)


def rendered(project: Project, document: Document, paths: dict[str, CitedPath] | None = None) -> Markup:
    def state_of(code: str) -> str | None:
        cited = (paths or {}).get(read_location(code.encode(), Span(0, len(code.encode()))).path)
        return cited.state if cited and cited.state not in ("present", "new") else None

    return render_markdown(document.body_text, partial(_address_of, project), state_of)


def linked(project: Project, line: str) -> Markup:
    """One line of a file's markdown, with its wikilinks leading to their pages."""
    return render_line(line, partial(_address_of, project))


def _address_of(project: Project, target: str) -> str | None:
    snapshot = project.state.saved
    if cards := snapshot.catalog.named(target):
        return url(project, "tasks", cards[0].basename)
    items = items_named(snapshot, target)
    return url(project, "backlog", items[0]) if items else None
