from collections.abc import Iterator
from functools import partial

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc import schema
from app.formats.sdlc.task import SdlcTask
from app.markdown.splice import Edit, insert
from app.model.findings import Ask, Finding, Fix

NAME = "missing-section"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    for name in schema.required_sections(task.version):
        section = task.section(name)
        if section and task.body.prose[slice(*section.content)].strip():
            continue
        if section and name == schema.CRITERIA:
            continue  # No criteria is an acceptance-format fault.
        write = partial(with_text, task, name)
        fixes = [Fix("write-none", "Write `- none`", write("- none"))] if name == schema.OUT_OF_SCOPE else []
        message = f"The {name} section is {'empty' if section else 'missing'}."
        offset = section.heading.start if section else _place_for(task, name)
        yield Finding(NAME, offset, name, message, fixes, f"Write the {name} section.", ask=Ask(name, "lines", write))


def with_text(task: SdlcTask, name: str, text: str) -> list[Edit]:
    """Put text under a section's heading, adding the heading if need be."""
    section = task.section(name)
    offset = section.heading.end if section else _place_for(task, name)
    before, after = task.raw[:offset].replace(b"\r", b""), task.raw[offset:]
    lead = "" if before.endswith(b"\n\n") else "\n" if before.endswith(b"\n") else "\n\n"
    tail = "\n" if not after or after.startswith((b"\n", b"\r")) else "\n\n"
    heading = "" if section else f"## {name}\n\n"
    return [insert(offset, (lead + heading + "\n".join(text.splitlines()) + tail).replace("\n", task.newline))]


def _place_for(task: SdlcTask, name: str) -> int:
    later = schema.SECTION_ORDER[schema.SECTION_ORDER.index(name) + 1 :]
    return next((s.heading.start for s in task.sections if s.name in later), max(len(task.raw), 1))


RULE = Rule(
    NAME,
    check,
    what="A required section is absent or has nothing under it. Up to schema 6 these are Goal, Today, "
    "Approach, Files to touch, Acceptance criteria and Out of scope; from 7, Goal, Acceptance criteria and "
    "Out of scope.",
    why="The gate refuses the task, and an agent would have to invent what it leaves out.",
    fix="None. The desk gives you a field to write it in; `- none` is suggested for Out of scope.",
    summary=("a section is missing", "{} sections are missing"),
    before="## Out of scope",
    after="## Out of scope\n\n- none",
)
