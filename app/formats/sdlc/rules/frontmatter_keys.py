"""The part of the `frontmatter` check that holds keys and their values against the schema."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from app.formats.sdlc import schema
from app.formats.sdlc.task import SdlcTask
from app.markdown.editing import drop_fields, set_field
from app.markdown.frontmatter import Field
from app.markdown.splice import Span
from app.model.findings import Finding, Fix, listing

NAME = "frontmatter"

_NULLS = ("", "~", "null", "Null", "NULL")
_BOOLEANS = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}
_VALID_BOOLEAN = re.compile(r"true|True|TRUE|false|False|FALSE")


def misnamed_status(task: SdlcTask) -> Iterator[Finding]:
    """Schema 9 renamed `status` to `state`, and neither side of that knows the other's word."""
    proper = "state" if task.version >= schema.FIRST_WITH_STATE else "status"
    if (field := task.field(task.status_key)) and field.key != proper and not task.field(proper):
        start = task.raw.lower().index(field.key.encode(), field.lines.start)
        fix = Fix("rename-key", f"Rename the key to `{proper}`", [Span(start, start + len(field.key)).replace(proper)])
        message = f"Schema {task.version} keeps the status under `{proper}`, not `{field.key}`."
        yield Finding(NAME, start, field.key, message, [fix], terms=[proper])
    elif (
        proper == "state"
        and task.field("state")
        and (other := task.field("status"))
        and other.value.text not in (*schema.DOCUMENT_STATUSES, *_NULLS)
    ):
        message = f"Beside `state`, `status` can only be {_one_of(schema.DOCUMENT_STATUSES)}."
        yield Finding(NAME, other.lines.start, "status", message, [_removal(task, "status")])


def invalid_values(task: SdlcTask) -> Iterator[Finding]:
    for field in task.frontmatter.fields.values():
        if task.text(field.value.span) in _NULLS:
            continue
        if field.key in schema.CHOICES and field.value.text not in schema.CHOICES[field.key]:
            yield _not_a_choice(task, field, schema.CHOICES[field.key])
        elif field.key in schema.BOOLEAN_KEYS and not _VALID_BOOLEAN.fullmatch(task.text(field.value.span)):
            yield _not_a_boolean(task, field)


def unknown_keys(task: SdlcTask) -> Iterator[Finding]:
    """Only a note, as a newer schema than we know may allow the key."""
    if unknown := [key for key in task.frontmatter.fields if key not in schema.KEYS]:
        named = unknown[:10]
        message = f"The schema has no key {_one_of(named)}, so the plugin may refuse the file."
        meant = [match for key in named for match in get_close_matches(key, schema.KEYS, 1, 0.8)]
        advice = f"Perhaps {_one_of(meant)} was meant." if meant else "Move it to the body, or remove it."
        yield Finding(NAME, task.offset_of(named[0]), " ".join(named), message, advice=advice, blocking=False)


def _not_a_choice(task: SdlcTask, field: Field, choices: Sequence[str]) -> Finding:
    key, lower = field.key, task.value(field.key).lower()
    if lower in choices:
        fixes = [Fix("lower-case", f"Write `{lower}`", [set_field(task, key, lower)], safe=True)]
    else:
        # Only a near spelling is a lead: a guess at `autonomy` could hand a person's task to an agent.
        fixes = [
            Fix(f"set:{near}", f"Set `{key}` to `{near}`", [set_field(task, key, near)])
            for near in get_close_matches(lower[:100], choices, 1)
        ]
    return _invalid(task, field, choices, fixes)


def _not_a_boolean(task: SdlcTask, field: Field) -> Finding:
    meant = _BOOLEANS.get(task.value(field.key).lower())
    fixes = [Fix(f"set:{meant}", f"Write `{meant}`", [field.value.span.replace(meant)])] if meant else []
    return _invalid(task, field, ("true", "false"), fixes)


def _invalid(task: SdlcTask, field: Field, choices: Sequence[str], fixes: list[Fix]) -> Finding:
    written = " ".join(task.text(field.value.span).split())[:60]
    message = f"`{field.key}` must be {_one_of(choices)}, not `{written}`."
    terms = [task.value(field.key)]
    return Finding(NAME, field.lines.start, field.key, message, fixes, "Set one of those values.", terms=terms)


def _removal(task: SdlcTask, key: str) -> Fix:
    return Fix("remove-key", f"Remove `{key}`", drop_fields(task, key))


def _one_of(words: Sequence[str]) -> str:
    return listing((f"`{word}`" for word in words), "or")
