import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc import schema
from app.formats.sdlc.task import SdlcTask
from app.markdown.splice import Edit, Span
from app.model.findings import Ask, Finding, Fix
from app.patterns import lazy_pattern

NAME = "placeholder"

_PLACEHOLDER = lazy_pattern(
    rb"_TBD \xe2\x80\x94 [^\n]{0,500}?_(?!\w)"  # A stub line, whole.
    rb"|(?<![^\W_])(?:_TBD_|TBD)(?![^\W_])"
    rb"|\((?:final name|or final)\b[^()]{0,300}\)|\(pick one\)"
    rb"|(?<![^\n])(?P<prompt><[a-z][^<>\n]{0,500}\n[^<>]{0,2000}>)(?=[ \t]*\r?(?:\n|\Z))"
    rb"|(?<![\\<])(?P<angled><(?![\s=\d-])[^<>\n]{1,500}>)",
    re.IGNORECASE,
)
_SIGNS = (b"tbd", b"(final name", b"(or final", b"(pick one)", b"<")
"""Each placeholder holds one of these, which are far quicker to look for."""
_MARKUP = lazy_pattern(
    r"<(?:[a-z][\w+.-]*:\S+|[^\s@]+@\S+|/\w+|(?:br|hr|wbr) */?|\w+ +[\w-]+=.*)>", re.IGNORECASE | re.DOTALL
)
_NAME_IN_CODE = lazy_pattern(rb"[\w./:=@<>,\[\]-]")


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    scanned = schema.placeholder_sections(task.version)
    for section in task.sections:
        text = task.body.prose[slice(*section.content)].lower() if section.name in scanned else b""
        if any(sign in text for sign in _SIGNS):
            for match in _PLACEHOLDER.finditer(task.body.prose, *section.content):
                is_angled = bool(match["angled"] or match["prompt"])
                if not is_angled or _is_unfilled(task, match[0].decode()):
                    yield _unfilled(task, Span(*match.span()), section.name, is_angled=is_angled)
    for table in task.body.tables:
        if task.section_at(table.header.line.start) in scanned:
            for row in table.rows:
                yield from (_empty_cell(task, cell) for cell in row.cells if cell.start == cell.end)


def _is_unfilled(task: SdlcTask, angled: str) -> bool:
    """Not a link, an HTML element, or an arrow."""
    is_closed_later = f"</{angled[1:]}".encode() in task.body.prose
    return any(c.isalpha() for c in angled) and not _MARKUP.fullmatch(angled) and not is_closed_later


def _unfilled(task: SdlcTask, span: Span, section: str, *, is_angled: bool) -> Finding:
    text = " ".join(task.text(span).split())
    fixes = []
    if is_angled and " " not in text:
        word = _word_around(task, span)
        fixes = [Fix("make-code", f"Write it as code: `{task.text(word)}`", [word.replace(f"`{task.text(word)}`")])]
    shown = text if len(text) <= 60 else text[:59] + "…"
    message = f"{section} has an unfilled placeholder: “{shown}”."
    ask = Ask("Replace it with", "words", lambda words: _filled(task, span, words))
    return Finding(NAME, span.start, text, message, fixes, "Put the real words in its place.", ask=ask, terms=[section])


def _word_around(task: SdlcTask, span: Span) -> Span:
    start, end = span
    while _NAME_IN_CODE.match(task.body.prose, start - 1):
        start -= 1
    while _NAME_IN_CODE.match(task.body.prose, end):
        end += 1
    return Span(start, start + len(task.raw[start:end].rstrip(b".,:")))


def _empty_cell(task: SdlcTask, cell: Span) -> Finding:
    padding = Span(cell.start, max(cell.start, task.raw.find(b"|", cell.start)))
    ask = Ask("The cell's text", "words", lambda words: _filled(task, padding, f" {words} "))
    return Finding(NAME, cell.start, "empty cell", "A table cell is empty.", advice="Fill in the cell.", ask=ask)


def _filled(task: SdlcTask, span: Span, words: str) -> list[Edit]:
    in_table = any(row.line.holds(span.start) for table in task.body.tables for row in table.rows)
    return [span.replace(re.sub(r"(?<!\\)\|", r"\\|", words) if in_table else words)]


RULE = Rule(
    NAME,
    check,
    what="A scanned section holds `TBD`, `(pick one)`, `(final name …)`, `(or final …)`, a `<prompt>` or an "
    "empty table cell. Code, links, comments, HTML elements and comparisons do not count, nor does `TODO`.",
    why="An agent would have to make the decision that the author put off.",
    fix="None. The desk gives you a field for the words. Backticks for a `<name>` that reads as code are "
    "only suggested, as they could hide an unfilled template.",
    summary=("a placeholder is unfilled", "{} placeholders are unfilled"),
    before="Round to <unit>.",
    after="Round to `<unit>`.",
)
