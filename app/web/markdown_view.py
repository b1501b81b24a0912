"""A document's markdown as HTML. Its text stays text, and nothing in it is fetched."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from app.formats.sdlc.names import link_target

_WIKILINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\]")
_CHECKBOX = re.compile(r"\[([ xX])\] ")
_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)


def render_markdown(text: str, link_for: Callable[[str], str | None], state_of: Callable[[str], str | None]) -> Markup:
    """`link_for` gives a wikilink's URL, and `state_of` a cited path's state, if either has one."""
    return Markup(_MARKDOWN.render(text, {"link_for": link_for, "state_of": state_of}))


def render_line(text: str, link_for: Callable[[str], str | None]) -> Markup:
    return Markup(_MARKDOWN.renderInline(text, {"link_for": link_for, "state_of": lambda _: None}))


def plain_line(text: str) -> str:
    """For a place that is a link itself, and so can hold no other."""
    return _WIKILINK.sub(lambda link: _label(link[1]), text).replace("`", "")


def _label(wikilink: str) -> str:
    return wikilink.partition("|")[2] or wikilink


def _read_wikilink(state: StateInline, silent: bool) -> bool:
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if match and not silent:
        state.push("wikilink", "", 0).content = match[1]
    state.pos = match.end() if match else state.pos
    return match is not None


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


def _wikilink(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    content = tokens[index].content
    label = _label(content)
    if url := env["link_for"](link_target(content)):
        return str(Markup('<a href="{}">{}</a>').format(url, label))
    return str(Markup('<span class="unlinked">{}</span>').format(label))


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
    """A relative link leads into the repository, which this server does not serve."""
    address = str(tokens[index].attrs["href"])
    return str(Markup('<a href="{}" rel="noreferrer">').format(address)) if _WEB_ADDRESS.match(address) else "<a>"


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.inline.ruler.before("link", "wikilink", _read_wikilink)
_MARKDOWN.core.ruler.push("fit_for_page", _fit_for_page)
_MARKDOWN.add_render_rule("wikilink", _wikilink)
_MARKDOWN.add_render_rule("code_inline", _code)
_MARKDOWN.add_render_rule("checkbox", _checkbox)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)
