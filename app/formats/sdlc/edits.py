"""Flagging, confirming and closing, as the plugin expects to find them."""

from collections.abc import Callable, Sequence
from datetime import date

from app.errors import BadInputError
from app.formats.sdlc import schema
from app.formats.sdlc.statuses import set_status
from app.formats.sdlc.task import SdlcTask
from app.formats.task_edits import Changes
from app.markdown.editing import append_item, drop_fields
from app.model.findings import Finding

_PLANNED = ("planning/draft", schema.PROPOSED, "planning/backlog")


class SdlcEdits:
    def status_choices(self, task: SdlcTask, passes_checks: Callable[[], bool]) -> Sequence[str]:
        """A flag is lifted on the triage desk. From schema 7, only the project's own gate makes a task ready."""
        is_ready = task.status in _PLANNED and task.has_tables and passes_checks()
        planned = ("planning/draft", "planning/backlog") if task.is_flagged else (*_PLANNED, schema.FLAGGED)
        return *planned, *([schema.READY] if is_ready else []), *filter(schema.is_closed, schema.STATUSES)

    def set_status(self, task: SdlcTask, status: str) -> Changes:
        # The stamp vouches for a ready task, and the gap explains a flagged one.
        outdated = () if status == schema.READY else schema.STAMPS
        return Changes([*set_status(task, status), *drop_fields(task, "definition_gap", *outdated)])

    def return_to_ready(self, task: SdlcTask) -> Changes:
        return Changes(set_status(task, schema.READY))

    def flag(self, task: SdlcTask, gap: str) -> Changes:
        return Changes([*set_status(task, schema.FLAGGED), *drop_fields(task, *schema.STAMPS)], {"definition_gap": gap})

    def confirm(self, task: SdlcTask, findings: Sequence[Finding], day: date) -> Changes:
        return Changes(fields={"last_reviewed": day.isoformat()})

    def close(self, task: SdlcTask, status: str, note: str, day: date, pull_request: str) -> Changes:
        if not note:
            raise BadInputError("Closing a task needs a completion note.")
        edits = [*set_status(task, status), *drop_fields(task, "definition_gap", "relevance_note", *schema.STAMPS)]
        if pull_request and pull_request not in task.pull_requests:
            edits.append(append_item(task, "prs", pull_request))
        return Changes(edits, {"last_reviewed": day.isoformat(), "completion_note": note})
