"""Changing a task's status, in the words of its own schema."""

from app.checks.context import CheckContext
from app.formats.sdlc import schema
from app.formats.sdlc.task import SdlcTask
from app.markdown.editing import drop_fields, set_field
from app.markdown.splice import Edit


def set_status(task: SdlcTask, status: str) -> list[Edit]:
    """Schema 1 has its own words, and gives a closed task's reason in `resolution`."""
    if task.version > 1 or task.written_status.lower() in schema.STATUSES:
        return [set_field(task, task.status_key, status)]
    if bare := [word for word, meaning in schema.VERSION_1_STATUSES.items() if meaning == status]:
        return [set_field(task, task.status_key, bare[0])]
    if reasons := [word for word, meaning in schema.VERSION_1_RESOLUTIONS.items() if meaning == status]:
        return [set_field(task, task.status_key, "closed"), set_field(task, "resolution", reasons[0])]
    return [set_field(task, task.status_key, status)]


def status_once_mended(context: CheckContext[SdlcTask]) -> str:
    """From schema 7 only the project's own gate promotes, and in no schema do we promote a draft."""
    task = context.task
    if not task.is_flagged:
        return task.status
    before = next((version for version in context.earlier_versions() if not version.is_flagged), None)
    # The status of an unreadable file is only a guess.
    was_ready = before is not None and not before.is_unreadable and before.status == schema.READY
    return schema.READY if was_ready and task.version <= schema.LAST_WITH_TABLES else schema.PROPOSED


def lift_flag(context: CheckContext[SdlcTask], *, passes: bool) -> list[Edit]:
    status = status_once_mended(context) if passes else schema.PROPOSED
    return [*set_status(context.task, status), *drop_fields(context.task, "definition_gap")]
