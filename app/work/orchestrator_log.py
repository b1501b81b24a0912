"""Reading the end of the orchestrator's log, in a format that has one."""

from app.model.runs import LogEvent
from app.snapshot.repo_state import RepoState
from app.text import as_displayed

_LOG_TAIL_BYTES = 1_000_000


def log_events(state: RepoState) -> list[LogEvent]:
    """The events at the end of the orchestrator's log. It only appends, so those are the latest."""
    log, file = state.head.settings.format.workflow.orchestrator_log, state.orchestrator_log
    if log is None or file is None or file.resolve() != file or not file.is_file():
        return []
    with file.open("rb") as opened:
        opened.seek(max(0, file.stat().st_size - _LOG_TAIL_BYTES))
        return log.read(as_displayed(opened.read(_LOG_TAIL_BYTES).decode(errors="replace")))
