"""A project's markdown as HTML. Its text stays text, its links lead to their pages, and nothing in it is fetched."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from app.markdown.document import basename_of
from app.markdown.splice import Span
from app.model.locations import read_location
from app.project.handle import Project
from app.tasks.profile import CitedPath
from app.web.rendering import url

_CHECKBOX = re.compile(r"\[([ xX])\] ")
_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)


def body_html(project: Project, text: str, paths: dict[str, CitedPath] | None = None) -> Markup:
    """A document's body as HTML. A path that is cited in code is marked if it has moved or gone."""

    def state_of(code: str) -> str | None:
        cited = (paths or {}).get(read_location(code.encode(), Span(0, len(code.encode()))).path)
        return cited.state if cited and cited.state not in ("present", "new") else None

    return Markup(_MARKDOWN.render(project.format.without_markers(text), {"project": project, "state_of": state_of}))


def line_html(project: Project, line: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(line, {"project": project, "state_of": lambda _: None}))


def _address_of(project: Project, target: str) -> str | None:
    """The URL of a link's target, if it has a page."""
    snapshot = project.state.saved
    if cards := snapshot.catalog.named(target):
        return url(project, "tasks", cards[0].basename)
    items = snapshot.format.links.items_named(target, snapshot.backlog_paths)
    return url(project, "backlog", basename_of(items[0])) if items else None


def _mark_text_in_links(state: StateCore) -> None:
    for block in state.tokens:
        depth = 0
        for token in block.children or ():
            depth += token.nesting if token.tag == "a" else 0
            token.meta["is_in_a_link"] = depth > 0


def _fit_for_page(state: StateCore) -> None:
    if state.inlineMode:
        return
    tokens = state.tokens
    if tokens and tokens[0].tag == "h1":  # The page has the title already.
        del tokens[:3]
    level = 1
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            level = min(max(int(token.tag[1]), 2), level + 1)
            token.tag = tokens[index + 2].tag = f"h{level}"
        elif token.type in ("th_open", "td_open") and (style := token.attrs.pop("style", None)):
            token.attrs["class"] = "align-" + str(style).partition(":")[2]  # The CSP forbids `style`.
        elif token.type == "inline" and token.children and tokens[index - 2].type == "list_item_open":
            first = token.children[0]
            if first.type == "text" and (box := _CHECKBOX.match(first.content)):
                first.content = first.content[box.end() :]
                token.children.insert(0, Token("checkbox", "", 0, content=box[1].strip()))
                tokens[index - 2].attrs["class"] = "criterion"


def _text(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    """Plain text, in which the format's own links lead to their pages."""
    project: Project = env["project"]
    text, pieces, position = tokens[index].content, [], 0
    is_in_a_link = tokens[index].meta.get("is_in_a_link")
    for match in project.format.links.pattern.finditer(text):
        target, label = project.format.links.read(match[0])
        address = None if is_in_a_link else _address_of(project, target)
        shape = '<a href="{1}">{0}</a>' if address else '<span class="unlinked">{0}</span>'
        pieces += [text[position : match.start()], Markup(shape).format(label, address)]
        position = match.end()
    return str(Markup().join([*pieces, text[position:]]))


def _code(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    text = tokens[index].content
    if state := env["state_of"](text):
        return str(Markup('<code>{0}</code><span class="path-state {1}">{1}</span>').format(text, state))
    return str(Markup("<code>{}</code>").format(text))


def _checkbox(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, _env: Any) -> str:
    state = "ticked" if tokens[index].content else "unticked"
    return f'<span class="box {state}" role="img" aria-label="{state}"></span>'


def _image(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, _env: Any) -> str:
    token = tokens[index]
    return str(Markup('<span class="unlinked">[image: {}]</span>').format(token.content or token.attrs["src"]))


def _link(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, _env: Any) -> str:
    """Render a link. A relative one leads into the repository, which this server does not serve."""
    address = str(tokens[index].attrs["href"])
    return str(Markup('<a href="{}" rel="noreferrer">').format(address)) if _WEB_ADDRESS.match(address) else "<a>"


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.core.ruler.push("mark_text_in_links", _mark_text_in_links)
_MARKDOWN.core.ruler.push("fit_for_page", _fit_for_page)
_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("code_inline", _code)
_MARKDOWN.add_render_rule("checkbox", _checkbox)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)
