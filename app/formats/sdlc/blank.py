"""New files, in a given version of their schema."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date

from anyascii import anyascii

from app.formats.sdlc import schema
from app.markdown.yaml_text import as_entry, as_value

_LONGEST_SLUG = 60
_PROMPTS = {
    schema.GOAL: "the problem that this solves.",
    schema.TODAY: "how things stand now.",
    "Proposed": "how they will stand afterwards.",
    schema.APPROACH: "the steps, in order.",
    schema.FILES: "each location, its Kind and the change.",
    schema.AREAS: "the parts of the repository that this is likely to touch.",
    schema.CRITERIA: "a checklist of what can be observed when it is done.",
    schema.OUT_OF_SCOPE: "what is left alone on purpose.",
}


def slug_of(title: str) -> str:
    letters = "".join(map(_in_ascii, unicodedata.normalize("NFKC", title))).lower()
    slug = re.sub(r"[^a-z0-9]+", "-", letters).strip("-")
    if len(slug) > _LONGEST_SLUG:
        slug = slug[: _LONGEST_SLUG + 1].rpartition("-")[0] or slug[:_LONGEST_SLUG]
    return slug or "untitled"


def _in_ascii(character: str) -> str:
    """Letters are spelled in ASCII. Other signs are left out, as an emoji would be spelled by its name."""
    if character.isascii():
        return character
    return re.sub(r"\W", "", anyascii(character)) if unicodedata.category(character)[0] in "LMN" else ""


def blank_task(version: int, task_id: str, title: str, day: date, tags: Sequence[str] = (), origin: str = "") -> bytes:
    """`origin` is the backlog item that it is promoted from, if any."""
    status = {"state" if version >= schema.NEWEST else "status": "draft" if version == 1 else "planning/draft"}
    fields = {"type": "task", "schema_version": str(version), "id": task_id, **status, "created": day.isoformat()}
    unused = schema.FILES if version > schema.LAST_WITH_TABLES else schema.AREAS
    sections = [f"## {name}\n\n_TBD — {prompt}_\n" for name, prompt in _PROMPTS.items() if name != unused]
    if origin:
        sections += ["## Dependencies\n\n- none\n", f"## Discovery context\n\nPromoted from [[{origin}]].\n"]
    return _file({**fields, "tags": list(tags), "impact": "medium", "complexity": "medium"}, title, "\n".join(sections))


def blank_item(version: int, item_id: str, title: str, day: date, tags: Sequence[str], text: str) -> bytes:
    fields = {"type": "backlog", "schema_version": str(version), "id": item_id, "created": day.isoformat()}
    return _file({**fields, "tags": list(tags)}, title, "\n".join(text.strip().splitlines()))


def _file(fields: Mapping[str, str | list[str]], title: str, body: str) -> bytes:
    front = "".join(_field(key, value) for key, value in fields.items() if value)
    return f"---\n{front}---\n{title_heading(title)}\n\n{body}".rstrip().encode() + b"\n"


def title_heading(title: str) -> str:
    """Markdown drops one run of `#` from the end of a heading, so a title that ends in one needs a second."""
    return f"# {title} #" if re.search(r"(?:^| )#+$", title) else f"# {title}"


def _field(key: str, value: str | list[str]) -> str:
    if isinstance(value, str):
        return f"{key}: {as_value(key, value)}\n"
    return f"{key}:\n" + "".join(f"- {as_entry(entry, inline=False)}\n" for entry in value)
