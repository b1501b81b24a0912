"""New files, in a given version of their schema."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date

import yaml

from app.documents import schema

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
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    slug = re.sub(r"[^a-z0-9]+", "-", letters).strip("-")
    if len(slug) > _LONGEST_SLUG:
        slug = slug[: _LONGEST_SLUG + 1].rpartition("-")[0] or slug[:_LONGEST_SLUG]
    return slug or "untitled"


def blank_task(version: int, task_id: str, title: str, day: date, tags: Sequence[str], origin: str) -> bytes:
    status = {"state" if version >= schema.NEWEST else "status": "draft" if version == 1 else "planning/draft"}
    fields = {"type": "task", "schema_version": str(version), "id": task_id, **status, "created": day.isoformat()}
    unused = schema.FILES if version > schema.LAST_WITH_TABLES else schema.AREAS
    sections = [f"## {name}\n\n_TBD — {prompt}_\n" for name, prompt in _PROMPTS.items() if name != unused]
    sections += ["## Dependencies\n\n- none\n", f"## Discovery context\n\nPromoted from [[{origin}]].\n"]
    return _file({**fields, "tags": list(tags), "impact": "medium", "complexity": "medium"}, title, "\n".join(sections))


def blank_item(version: int, item_id: str, title: str, day: date, tags: Sequence[str], text: str) -> bytes:
    fields = {"type": "backlog", "schema_version": str(version), "id": item_id, "created": day.isoformat()}
    return _file({**fields, "tags": list(tags)}, title, "\n".join(text.strip().splitlines()))


def _file(fields: Mapping[str, object], title: str, body: str) -> bytes:
    front = yaml.safe_dump({key: value for key, value in fields.items() if value}, sort_keys=False, allow_unicode=True)
    return f"---\n{front}---\n# {title}\n\n{body}".rstrip().encode() + b"\n"
