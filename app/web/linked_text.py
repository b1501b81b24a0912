"""A project's markdown as HTML, with its links leading to their pages."""

from functools import partial

from markupsafe import Markup

from app.index.project_view import ProjectView
from app.markdown.document import basename_of
from app.markdown.splice import Span
from app.model.locations import read_location
from app.project.handle import Project
from app.tasks.profile import CitedPath
from app.web.markdown_view import Linker, render_line, render_markdown
from app.web.rendering import url


def body_html(project: Project, text: str, paths: dict[str, CitedPath] | None = None) -> Markup:
    """A document's body as HTML. A path that is cited in code is marked if it has moved or gone."""

    def state_of(code: str) -> str | None:
        cited = (paths or {}).get(read_location(code.encode(), Span(0, len(code.encode()))).path)
        return cited.state if cited and cited.state not in ("present", "new") else None

    return render_markdown(project.format.without_markers(text), _linker(project), state_of)


def line_html(project: Project, line: str) -> Markup:
    return render_line(line, _linker(project))


def _linker(project: Project) -> Linker:
    return Linker(project.format.links, partial(_address_of, project))


def _address_of(project: ProjectView, target: str) -> str | None:
    snapshot = project.state.saved
    if cards := snapshot.catalog.named(target):
        return url(project, "tasks", cards[0].basename)
    items = snapshot.format.links.items_named(target, snapshot.backlog_paths)
    return url(project, "backlog", basename_of(items[0])) if items else None
