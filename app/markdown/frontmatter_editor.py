"""Changes to front matter, each as one splice in the file's own style. Knows no task format."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from app.errors import BadInputError
from app.markdown.frontmatter import Field, Frontmatter, Node, read_frontmatter
from app.markdown.splice import Edit, Span, insert, merged, splice, whole_lines
from app.markdown.yaml_text import as_entry, as_value
from app.patterns import lazy_pattern

_BULLET = lazy_pattern(rb"^ *-(?=\s) *", re.MULTILINE)
_INDENT = lazy_pattern(rb" *")
_SEPARATOR = lazy_pattern(rb"[ \t]*,[ \t]*")
_NEXT_COMMA = lazy_pattern(rb"(?:\s|#[^\n]*+)*+(,(?:[ \t]++(?!#))?)")
_REST_OF_LINE = lazy_pattern(rb"[ \t]*(?:#[^\n]*)?\r?\n")


class FrontmatterEditor(NamedTuple):
    """Every edit is at the offsets of `raw`. Edits to different keys can be spliced together."""

    raw: bytes
    frontmatter: Frontmatter
    newline: str = "\n"
    last_keys: Collection[str] = ()
    """A new key goes above these, or else at the end."""

    def set_value(self, key: str, text: str) -> Edit:
        field = self.frontmatter.fields.get(key)
        if not field:
            return insert(self._place_for_a_key, self._line(f"{key}: {as_value(key, text)}"))
        old = field.value
        written = self._indented(as_value(key, text, self._quote_of(old)))
        if old.shape != "text" and not old.inline:
            return Span(field.after_colon, old.span.end).replace(" " + written)
        return old.span.replace(written if self._bytes(old.span) else " " + written)

    def drop(self, *keys: str) -> list[Edit]:
        return [field.lines.replace("") for key in keys if (field := self.frontmatter.fields.get(key))]

    def add_entry(self, key: str, text: str) -> Edit:
        """At the end of the list, quoted as its neighbour is. A missing or single value becomes a list."""
        field = self.frontmatter.fields.get(key)
        if not field:
            return insert(self._place_for_a_key, self._line(f"{key}:") + self._block_entry(text))
        value = field.value
        if value.shape == "mapping":
            raise BadInputError(f"`{key}` must be a list, but it holds `key: value` pairs.")
        if self._bytes(value.span) == b"[]" and not self.raw[field.after_colon : value.span.start].strip(b" "):
            # An empty list can only be written so, and so says nothing of the style that its author wants.
            brackets = Span(field.after_colon, value.span.end).replace("")
            return merged(self.raw, [brackets, insert(field.lines.end, self._block_entry(text, field))])
        if value.shape == "list" and value.inline:
            return self._add_inline(value, text)
        if value.shape == "list" or not self._bytes(value.span):
            return insert(field.lines.end, self._block_entry(text, field))
        entries = (as_entry(each, self._quote_of(value), inline=True) for each in (*self.frontmatter.items(key), text))
        return value.span.replace(f"[{', '.join(entries)}]")

    def remove_entry(self, key: str, entry: Node) -> Edit:
        """`entry` is one of the value's `scalars()`. A comment on a line that it has to itself goes with it."""
        field = self.frontmatter.fields[key]
        if field.value.shape == "text":
            return entry.span.replace("[]")
        # An unquoted `[[link]]` is a list within the list, and goes as a whole.
        holder = field.value
        while list((child := next(c for c in holder.children if entry in c.scalars())).scalars()) != [entry]:
            holder = child
        if holder.shape == "mapping" or not (holder.inline or holder is field.value):
            raise BadInputError(f"`{key}` must be a list of plain entries.")
        if holder.inline:
            return self._remove_inline(holder, child)
        *_, bullet = _BULLET.finditer(self.raw, field.lines.start, child.span.start + 1)
        edits = [whole_lines(self.raw, (bullet.start(), child.span.end)).replace("")]
        if len(holder.children) == 1:  # With nothing under it, the key would be null.
            edits.append(insert(field.after_colon, " []"))
        return merged(self.raw, edits)

    def change_list(self, key: str, add: Iterable[str] = (), remove: Collection[str] = ()) -> Edit:
        """Add the entries that are not there yet, and take others out. The rest keep their bytes."""
        editor = self
        # Adding comes first, as a block list that is emptied on the way would lose its style.
        for text in add:
            if text not in editor.frontmatter.items(key):
                editor = editor._after(editor.add_entry(key, text))
        while entry := next((node for node in editor.frontmatter.entries(key) if node.text.strip() in remove), None):
            editor = editor._after(editor.remove_entry(key, entry))
        field = self.frontmatter.fields.get(key)
        start, end = field.lines if field else (self._place_for_a_key, self._place_for_a_key)
        return Edit(start, end, editor.raw[start : end + len(editor.raw) - len(self.raw)])

    def _add_inline(self, entries: Node, text: str) -> Edit:
        if not entries.children:
            return insert(self.raw.index(b"[", entries.span.start) + 1, as_entry(text, inline=True))
        *earlier, last = (child.span for child in entries.children)
        written = as_entry(text, self._quote_of(entries.children[-1]), inline=True)
        line = whole_lines(self.raw, last)
        indent = self.raw[line.start : last.start].decode()
        if indent.strip():
            separator = _SEPARATOR.fullmatch(self.raw, earlier[-1].end, last.start) if earlier else None
            return insert(last.end, (separator[0].decode() if separator else ", ") + written)
        # The list has an entry a line.
        comma = _NEXT_COMMA.match(self.raw, last.end, entries.span.end)
        if line.end >= entries.span.end or (comma and comma.end() > line.end):
            return insert(last.end, f",{self.newline}{indent}{written}")
        if comma:
            return insert(line.end, f"{indent}{written},{self.newline}")
        return merged(self.raw, [insert(last.end, ","), insert(line.end, indent + written + self.newline)])

    def _remove_inline(self, entries: Node, entry: Node) -> Edit:
        index = entries.children.index(entry)
        start, end = entry.span
        previous_end = entries.children[index - 1].span.end if index else entries.span.start
        if _SEPARATOR.fullmatch(self.raw, previous_end, start):
            return Span(previous_end, end).replace("")
        edits = []
        # One comma goes with it: its own, or else the one before.
        comma = _NEXT_COMMA.match(self.raw, end, entries.span.end) or _NEXT_COMMA.match(self.raw, previous_end, start)
        if comma and _SEPARATOR.fullmatch(self.raw, end, comma.end()):
            end = comma.end()
        elif comma:
            edits.append(Span(*comma.span(1)).replace(""))
        lines = whole_lines(self.raw, (start, end))
        is_alone = not self.raw[lines.start : start].strip() and _REST_OF_LINE.match(self.raw, end)
        return merged(self.raw, [*edits, (lines if is_alone else Span(start, end)).replace("")])

    def _block_entry(self, text: str, field: Field | None = None) -> str:
        """A line like those of the field's own list, or else like those of the file's first."""
        own = field.value.children if field else ()
        fields = [field] if field and own else self.frontmatter.fields.values()
        models = (each for each in fields if each.value.shape == "list" and not each.value.inline)
        found = next((_BULLET.search(self.raw, *model.lines) for model in models), None)
        bullet = found[0].decode() if found else self._indent + "-"
        written = as_entry(text, self._quote_of(own[-1]) if own else "", inline=False)
        return (bullet if bullet.endswith(" ") else bullet + " ") + written + self.newline

    def _after(self, edit: Edit) -> "FrontmatterEditor":
        raw = splice(self.raw, [edit])
        return self._replace(raw=raw, frontmatter=read_frontmatter(raw))

    @property
    def _place_for_a_key(self) -> int:
        starts = (field.lines.start for key, field in self.frontmatter.fields.items() if key in self.last_keys)
        return min(starts, default=self.frontmatter.span.end)

    @property
    def _indent(self) -> str:
        """That of the keys, which YAML lets stand in any one column."""
        first = next(iter(self.frontmatter.fields.values()), None)
        return indent[0].decode() if first and (indent := _INDENT.match(self.raw, first.lines.start)) else ""

    def _indented(self, text: str) -> str:
        return text.replace("\n", self.newline + self._indent)

    def _line(self, text: str) -> str:
        return self._indent + self._indented(text) + self.newline

    def _quote_of(self, node: Node) -> str:
        first = self._bytes(node.span)[:1]
        return first.decode() if first in (b"'", b'"') else ""

    def _bytes(self, span: Span) -> bytes:
        return self.raw[span.start : span.end]
