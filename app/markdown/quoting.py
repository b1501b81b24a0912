"""Mending YAML that a missing pair of quotes or line break broke, where the text can mean only one thing."""

import re

from app.markdown.frontmatter import UnreadableError, YamlSyntaxError, locate, read_yaml
from app.markdown.splice import Edit, Span, splice, trimmed
from app.patterns import lazy_pattern

_KEY = lazy_pattern(rb"^([A-Za-z_][\w-]*):(?=\s)", re.MULTILINE)
_BLOCK_ITEM = lazy_pattern(rb"^[ \t]*- +(\S[^\r\n]*)", re.MULTILINE)
_INLINE_ITEM = lazy_pattern(rb"[^,]+")
_LIST_KEYS = {b"tags", b"related", b"depends_on", b"prs", b"sources"}
_OTHER_LIST_KEYS = {b"labels", b"assignee", b"dependencies", b"references", b"documentation", b"modified_files"}
_ITEM_BESIDE_KEY = lazy_pattern(rb"( +)- +([^\r\n]*)(\r?\n)(?:( *)- )?")
_SEVERAL_ITEMS = lazy_pattern(rb",|:\s|\s-\s(?!\S+\.md\s*$)")
# A comment, or a following line that may be a key indented by mistake: either has two readings.
_AMBIGUOUS = lazy_pattern(rb"\s#|\n\s*(?:[\w-]+:\s|- )|\n\S")


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def quoting_edits(raw: bytes) -> tuple[Edit, ...]:
    """Edits that make every entry of the front matter parse, or none if one is beyond that."""
    span, _ = locate(raw)
    keys = list(_KEY.finditer(raw, span.start, span.end))
    ends = [*(key.start() for key in keys[1:]), span.end]
    edits: list[Edit] = []
    for key, end in zip(keys, ends, strict=False):
        entry = raw[key.start() : end]
        if not _is_broken(entry):
            continue
        name, value = key[1].lower(), Span(key.end(), end)
        if name in _LIST_KEYS | _OTHER_LIST_KEYS and (item := _ITEM_BESIDE_KEY.match(raw, *value)):
            quoted = _on_its_own_line(item)
        else:
            parts = _scalars_to_quote(raw, name, value)
            quoted = [part.replace(single_quoted(raw[part.start : part.end].decode())) for part in parts]
        within_entry = [Edit(e.start - key.start(), e.end - key.start(), e.text) for e in quoted]
        if _is_broken(splice(entry, within_entry)):
            return ()
        edits += quoted
    return tuple(edits)


def _on_its_own_line(item: re.Match[bytes]) -> list[Edit]:
    """For `labels: - a`. What may be several items on one line is left to its author."""
    indent = b"  " if item[4] is None else item[4]
    return [] if _SEVERAL_ITEMS.search(item[2]) else [Edit(*item.span(1), item[3] + indent)]


def _scalars_to_quote(raw: bytes, key: bytes, after_colon: Span) -> list[Span]:
    value = trimmed(raw, after_colon)
    text = raw[value.start : value.end]
    if b"\n" in raw[after_colon.start : value.start]:
        parts = [Span(*item.span(1)) for item in _BLOCK_ITEM.finditer(raw, *after_colon)]
    elif text.startswith(b"[") and text.endswith(b"]") and key != b"title":
        if re.search(rb"[][{}'\"\n]", text[1:-1]):
            return []
        parts = [Span(*item.span()) for item in _INLINE_ITEM.finditer(raw, value.start + 1, value.end - 1)]
    else:
        return [value] if key not in _LIST_KEYS and _is_plain_text(text) else []
    spans = [trimmed(raw, part) for part in parts]
    return [s for s in spans if _is_plain_text(item := raw[s.start : s.end]) and _is_broken(b"- " + item)]


def _is_plain_text(text: bytes) -> bool:
    opens_structure = text.startswith((b"|", b">", b"{")) or text.count(b"[") != text.count(b"]")
    half_quoted = text.startswith((b"'", b'"')) and (text.count(text[:1]) % 2 or text.endswith(text[:1]))
    return not (opens_structure or half_quoted or _AMBIGUOUS.search(text))


def _is_broken(yaml_text: bytes) -> bool:
    try:
        read_yaml(yaml_text, Span(0, len(yaml_text)))
    except UnreadableError as error:
        return isinstance(error, YamlSyntaxError)
    return False
