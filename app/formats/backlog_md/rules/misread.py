"""Front matter and markers that are valid, and that Backlog.md reads otherwise than they were meant."""

import re
from collections.abc import Iterator

from app.formats.backlog_md.cited import LIST_FIELDS
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.strictness import has_bad_due_date, has_key
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import drop_fields
from app.markdown.quoting import single_quoted
from app.markdown.splice import Span, trimmed, whole_lines
from app.model.findings import Finding, Fix
from app.patterns import lazy_pattern

NAME = "frontmatter"

_LOSES_A_ZERO = re.compile(r"[0-9]+\.[0-9]*0")
_OCTAL = re.compile(r"0+[1-7][0-7]+")
_NOTHING = ("none", "n/a", "-", "[]")
_BETWEEN_ENTRIES = lazy_pattern(r"[,;\n]")
_MARKS_OF_AN_ENTRY = lazy_pattern(r"^(?:[-•]|[*+] |\d+[.)] )\s*|^`|`$")
_PLAIN_ENTRY = lazy_pattern(r"\S+(?: - \S+\.md)?")


def misreadings(task: BacklogMdTask) -> Iterator[Finding]:
    for found in (_capitals, _due_date, _cut_title, _scalar_lists, _empty_dependencies, _numbers, _nested_markers):
        yield from found(task)


def _capitals(task: BacklogMdTask) -> Iterator[Finding]:
    for key in ("id", "title", "status", task.dependencies_key):
        if (field := task.field(key)) and not has_key(task, key):
            span = trimmed(task.raw, (field.lines.start, field.after_colon - 1))
            fix = Fix("lower-case", f"Write it as `{key}`", [span.replace(key)])
            yield Finding(NAME, span.start, key, f"Backlog.md does not take `{task.text(span)}` for `{key}`.", [fix])


def _due_date(task: BacklogMdTask) -> Iterator[Finding]:
    if has_bad_due_date(task):
        message = "`due_date` is no date such as 2026-08-10, so Backlog.md drops the task without a word."
        fix = Fix("remove", "Remove `due_date`", drop_fields(task, "due_date"))
        yield Finding(NAME, task.offset_of("due_date"), "due_date", message, [fix], "Correct the date.")


def _empty_dependencies(task: BacklogMdTask) -> Iterator[Finding]:
    field = task.field(task.dependencies_key)
    entries = field.value.children if field and field.value.shape == "list" else ()
    empty = [each for each in entries if not any(node.text.strip() for node in each.scalars())]
    if field and empty:
        names = ", ".join(single_quoted(dependency.name) for dependency in task.dependencies)
        fix = Fix("remove-empty", "Remove it", [Span(field.after_colon, field.value.span.end).replace(f" [{names}]")])
        message = "`dependencies` has an empty entry, which Backlog.md takes for a task that is never done."
        yield Finding(NAME, empty[0].span.start, "empty dependency", message, [fix])


def _cut_title(task: BacklogMdTask) -> Iterator[Finding]:
    field = task.field("title")
    if not field or field.value.shape != "text" or task.text(field.value.span) != field.value.text:
        return
    start, end = field.value.span
    line = trimmed(task.raw, (start, whole_lines(task.raw, field.value.span).end))
    if lost := task.text(Span(end, max(end, line.end))).strip():
        # `# words` may be a comment that was meant; `#12` is not.
        fix = Fix(
            "quote", "Put the title in quotes", [line.replace(single_quoted(task.text(line)))], safe=lost[1:2].isalnum()
        )
        yield Finding(NAME, start, "title", f"Without quotes, YAML cuts “{lost}” off the title.", [fix])


def _scalar_lists(task: BacklogMdTask) -> Iterator[Finding]:
    for key in (task.dependencies_key, "labels", *LIST_FIELDS):
        field = task.field(key)
        if (
            field
            and field.value.shape == "text"
            and (text := field.value.text.strip()).lower() not in ("", "null", "~")
        ):
            parts = _BETWEEN_ENTRIES.split(text[1:-1] if text.startswith("[") and text.endswith("]") else text)
            entries = list(filter(None, (_MARKS_OF_AN_ENTRY.sub("", part.strip()) for part in parts)))
            edit = field.value.span.replace(f"[{', '.join(map(single_quoted, entries))}]")
            fixes = [
                Fix("make-list", "Make it a list", [edit], safe=_is_plainly_a_list(key, text, entries)),
                Fix("empty", "Empty it", [field.value.span.replace("[]")]),
            ]
            if text.lower() in _NOTHING:
                fixes.reverse()
            message = f"`{key}` is not a list, so Backlog.md reads it as empty."
            yield Finding(NAME, field.value.span.start, key, message, fixes)


def _is_plainly_a_list(key: str, text: str, entries: list[str]) -> bool:
    """A word such as “none” would become a dependency that is never met.

    A space may or may not part two entries, and a comma may be a part of a path.
    """
    if key == BacklogMdTask.dependencies_key:
        return bool(entries) and all(split_id(entry)[1] for entry in entries)
    has_no_marks = entries == [part.strip().removeprefix("- ") for part in text.split(",") if part.strip()]
    is_plain = has_no_marks and all(map(_PLAIN_ENTRY.fullmatch, entries)) and text.lower() not in _NOTHING
    return is_plain and (len(entries) == 1 or key not in LIST_FIELDS)


def _numbers(task: BacklogMdTask) -> Iterator[Finding]:
    fields = filter(None, map(task.field, ("id", task.dependencies_key, "parent_task_id")))
    for node in (node for field in fields for node in field.value.scalars()):
        written = task.text(node.span)
        if _LOSES_A_ZERO.fullmatch(written) or _OCTAL.fullmatch(written):
            number = float(written) if "." in written else int(written, 8)
            fix = Fix("quote", "Put it in quotes", [node.span.replace(single_quoted(node.text))], safe=True)
            message = f"Without quotes, YAML reads `{node.text}` as the number {number:g}, another task."
            yield Finding(NAME, node.span.start, node.text, message, [fix])


def _nested_markers(task: BacklogMdTask) -> Iterator[Finding]:
    if nested := task.outline.nested_markers:
        message = "A section's markers stand inside that same section, so Backlog.md misreads where it ends."
        fix = Fix("remove-markers", "Remove the inner markers", [line.replace("") for line in nested])
        yield Finding(NAME, nested[0].start, "markers", message, [fix])
