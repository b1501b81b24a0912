"""`invariants.yaml`: what a skill's text must and must not say."""

import posixpath
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from app.agents.skills.library import Library, cannot_open
from app.agents.skills.page import Page, SkillFinding
from app.markdown.document import Document
from app.markdown.frontmatter import BOM, Node, UnreadableError, read_yaml
from app.markdown.splice import Span, line_number

_FILE_NAMES = ("invariants.yaml", "invariants.yml")
_NOTE_KEYS = ("note", "reason", "why", "message", "description")


class _Entry(NamedTuple):
    text: str
    section: str = ""
    note: str = ""


Violations = Iterator[tuple[int, str]]
"""The line in the skill, and what is wrong there."""


def broken_invariants(skill: Page, library: Library) -> Iterator[SkillFinding]:
    for path in filter(None, (library.find(posixpath.join(skill.folder, name)) for name in _FILE_NAMES)):
        try:
            yield from _check(skill, path, library.read(path))
        except OSError as error:
            yield SkillFinding(path, 1, "unreadable", "error", cannot_open(error))


def _check(skill: Page, path: str, raw: bytes) -> Iterator[SkillFinding]:
    def unreadable(error: UnreadableError) -> SkillFinding:
        cause = str(error).replace("The front matter", "The file")
        return SkillFinding(path, line_number(raw, error.offset), "unreadable", "error", cause)

    try:
        lists = _top_level(path, raw)
    except UnreadableError as error:
        yield unreadable(error)
        return
    for key, value in lists:
        if key.text.lower() not in _RULES:
            for meant in get_close_matches(key.text[:100].lower(), _RULES, n=1, cutoff=0.8):
                yield unreadable(
                    UnreadableError(f"The key `{key.text}` is not known. Is it `{meant}`?", key.span.start)
                )
            continue
        rule, violations = _RULES[key.text.lower()]
        for node in value.children if value.shape == "list" else [value] if value.text or value.children else []:
            try:
                entry = _entry(node)
            except UnreadableError as error:
                yield unreadable(error)
                continue
            note = f" Note: {_normalised(entry.note)}" if entry.note else ""
            for line, message in violations(skill, entry) if skill.is_editable else ():
                yield SkillFinding(skill.path, line, rule, "error", message + note)


def _top_level(path: str, raw: bytes) -> list[tuple[Node, Node]]:
    if not raw.strip():
        return []
    # A document with no text to show is too large, or not UTF-8, and its fault says which.
    if (document := Document(path, raw)).fault and not document.is_editable:
        raise UnreadableError(document.fault.cause, document.fault.offset)
    root = read_yaml(raw, Span(len(BOM) if raw.startswith(BOM) else 0, len(raw)))
    if root and root.shape != "mapping" and (root.text or root.children):
        raise UnreadableError(f"The file must be a mapping, with keys such as `{next(iter(_RULES))}`.", root.span.start)
    return _pairs(root) if root else []


def _pairs(mapping: Node) -> list[tuple[Node, Node]]:
    return list(zip(mapping.children[::2], mapping.children[1::2], strict=True))


def _entry(node: Node) -> _Entry:
    entry = _Entry(node.text)
    if node.shape == "mapping":
        values = {key.text.lower(): value.text for key, value in _pairs(node)}
        section, notes = values.pop("section", ""), [values.pop(key) for key in _NOTE_KEYS if key in values]
        named = next((values[key] for key in ("phrase", "text", "ref", "tool", "heading") if key in values), "")
        entry = _Entry(named, section, " ".join(notes))
    if not entry.text.strip():
        message = "An entry must be text, or a mapping with a `phrase`. Put quotes around text that holds a colon."
        raise UnreadableError(message, node.span.start)
    return entry


def _normalised(text: str) -> str:
    return " ".join(text.split())


def _title(heading: str) -> str:
    return _normalised(heading.lstrip("# ")).casefold()


def _required_section(skill: Page, entry: _Entry) -> Violations:
    same = [heading for heading in skill.body.headings if _title(heading.text) == _title(entry.text)]
    if not any(heading.level == 2 for heading in same):
        line, fault = (skill.line_at(same[0].span.start), "is at another level") if same else (1, "is missing")
        yield line, f"The required section `## {_normalised(entry.text.lstrip('# '))}` {fault}."


def _sections(skill: Page, name: str) -> list[Span]:
    """The sections with that heading, or else those whose heading contains it, as "6. Output contract" does."""
    headings, title = skill.body.headings, _title(name)
    exact = [index for index, heading in enumerate(headings) if _title(heading.text) == title]
    spans = []
    for index in exact or [index for index, heading in enumerate(headings) if title in _title(heading.text)]:
        later = (headings[at] for at in range(index + 1, len(headings)))
        end = next((other.span.start for other in later if other.level <= headings[index].level), len(skill.body.raw))
        spans.append(Span(headings[index].span.start, end))
    return spans


def _required_text(skill: Page, entry: _Entry, noun: str) -> Violations:
    wanted, section = _normalised(entry.text), _normalised(entry.section)
    spans = _sections(skill, section) if section else [Span(0, len(skill.body.raw))]
    if not spans:
        yield 1, f"The required {noun} `{wanted}` belongs in the section `{section}`, which is missing."
    elif not any(wanted in _normalised(skill.text(span)) for span in spans):
        where = f" from the section `{section}`" if section else ""
        yield skill.line_at(spans[0].start), f"The required {noun} `{wanted}` is missing{where}."


def _forbidden_phrase(skill: Page, entry: _Entry) -> Violations:
    line = 1
    # A phrase of several lines is the same phrase in a file saved with CRLF.
    for piece in skill.raw.replace(b"\r\n", b"\n").split(entry.text.encode())[:-1]:
        line += piece.count(b"\n")
        yield line, f"The phrase `{_normalised(entry.text)}` is forbidden."
        line += entry.text.count("\n")


_RULES: dict[str, tuple[str, Callable[[Page, _Entry], Violations]]] = {
    "required_h2_sections": ("required-section", _required_section),
    "required_phrases": ("required-phrase", lambda skill, entry: _required_text(skill, entry, "phrase")),
    "forbidden_phrases": ("forbidden-phrase", _forbidden_phrase),
    "required_tool_refs": ("required-tool-ref", lambda skill, entry: _required_text(skill, entry, "tool reference")),
}
