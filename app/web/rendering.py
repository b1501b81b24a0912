"""Templates, and what every page of a project shows around its own content."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from fastapi import Request
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from sqlalchemy import select
from sqlalchemy.orm import Session
from starlette.responses import HTMLResponse, RedirectResponse

from app import __version__
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.index_rows import ProjectRef
from app.eligibility.blockers import CAUSES
from app.formats.links import Links
from app.index.stages import progress_of
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals.delivery.submissions import delivery_status
from app.resources import TEMPLATES
from app.tasks.lookup import current_name
from app.tasks.run_history import KINDS
from app.text import as_displayed, name_of
from app.triage.desk import waiting_counts
from app.triage.stuck import evidence, remedies
from app.web.diff_view import read_diff
from app.web.wording import VERDICTS, in_words
from app.wire import delivery

PREFIX = "/p/{slug}"
_CODE = re.compile(r"`([^`\n]+)`")
_UNSEEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e007f]"
)
_SPANS = ((86400 * 365, "year"), (86400 * 30, "month"), (86400, "day"), (3600, "hour"), (60, "minute"))


def url(project: ProjectRef, *parts: str, **query: Any) -> str:
    return with_query("/".join((f"/p/{project.slug}", *(quote(part, safe="") for part in parts))), **query)


def with_query(address: str, **changes: Any) -> str:
    """The address with these parameters set. An empty or false value removes its parameter."""
    parts = urlsplit(address)
    kept = [(name, value) for name, value in parse_qsl(parts.query) if name not in changes]
    added = [(name, 1 if value is True else value) for name, value in changes.items() if value]
    return f"{parts.path}?{urlencode([*kept, *added], doseq=True)}".removesuffix("?")


def see_other(address: str, **query: Any) -> RedirectResponse:
    """Redirect to a page of ours, and never elsewhere, whatever a form said."""
    is_ours = re.match(r"/(?![/\\])", address) and address.isprintable()
    return RedirectResponse(with_query(address if is_ours else "/", **query), 303)


def inline(text: str) -> Markup:
    """A message or a title as HTML, with what is in backticks as code."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text))))


def plain_line(text: str, links: Links) -> str:
    """One line without its markup, for a place that is a link itself and so can contain no other."""
    return links.pattern.sub(lambda match: links.read(match[0]).label, text).replace("`", "")


def revealed(text: str) -> Markup:
    """A diff's text as HTML, with its invisible characters made visible."""
    return Markup(_UNSEEN.sub(lambda match: f'<span class="unseen">U+{ord(match[0]):04X}</span>', str(escape(text))))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ago(when: datetime) -> Markup:
    seconds = (datetime.now(UTC) - when).total_seconds()
    span = next((counted(int(abs(seconds) // size), name) for size, name in _SPANS if abs(seconds) >= size), None)
    words = "just now" if span is None else f"{span} ago" if seconds > 0 else f"in {span}"
    return Markup('<time datetime="{}" title="{}">{}</time>').format(
        when.isoformat(), f"{when:%Y-%m-%d %H:%M} UTC", words
    )


PAGE_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
PAGE_TEMPLATES.filters |= {
    "inline": inline,
    "revealed": revealed,
    "as_displayed": as_displayed,
    "ago": ago,
    "counted": counted,
    "read_diff": read_diff,
    "in_words": in_words,
    "name_of": name_of,
    "plain_line": plain_line,
}
PAGE_TEMPLATES.globals |= {
    "url": url,
    "with_query": with_query,
    "current_name": current_name,
    "delivery": delivery,
    "progress_of": progress_of,
    "version": __version__,
    "Stage": Stage,
    "evidence": evidence,
    "remedies": remedies,
    "CAUSES": CAUSES,
    "verdicts": VERDICTS,
    "run_kinds": KINDS,
    "now": now,
    "zip": zip,
}


def render_bare(request: Request, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    here = with_query(f"{quote(request.scope['path'])}?{request.url.query}", done=None, refused=None)
    user = getattr(request.state, "caller", None)
    around = {"here": here, "user": user, "is_posted": request.method == "POST"}
    return HTMLResponse(PAGE_TEMPLATES.get_template(template).render(around | context), status)


def render(
    request: Request, session: Session, project: Project, template: str, twin: str = "", /, **context: Any
) -> HTMLResponse:
    """Render a template. `twin` is the address of the page's data under the project's API."""

    def named_by(parameter: str) -> ProposalRow | None:
        proposal_id = request.query_params.get(parameter)
        ours = select(ProposalRow).filter_by(project_id=project.id, id=proposal_id)
        return session.scalar(ours) if proposal_id else None

    projects = request.app.state.service.projects.values()
    around = {"project": project, "state": project.row(session), "projects": projects}
    around["delivery_status"] = delivery_status(session, project)
    around["waiting_counts"] = waiting_counts(session, project)
    response = render_bare(request, template, **around, done=named_by("done"), refused=named_by("refused"), **context)
    if twin:
        response.headers["Link"] = f'</api/v1/projects/{project.slug}/{twin}>; rel="alternate"; type="application/json"'
    return response


def next_to_open(names: Sequence[str], current: str) -> str | None:
    """What to open once the current one is dealt with: the next, or at the end the one before."""
    index = names.index(current) if current in names else -1
    return next(iter((*names[index + 1 :], *reversed(names[: max(index, 0)]))), None)
