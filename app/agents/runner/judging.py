"""What an agent's exit, its output and its changes say of a run."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from app.agents.runner.guard import CANNOT_START
from app.agents.runner.processes import Ending
from app.agents.runner.records import log_end
from app.errors import BadInputError
from app.model.skills import Outcome
from app.text import as_displayed, excerpt, sentence
from app.work.verdicts.model import Verdict
from app.work.verdicts.outages import outage_in_text
from app.work.verdicts.output import DIED, RunOutput, read_output
from app.work.verdicts.verdict import judge

LOG_END_BYTES = 20_000
_OBEYED: dict[str, Outcome] = {
    "BLOCKED": "blocked",
    "NEEDS-DEFINITION": "needs-definition",
    "ALREADY-DONE": "already-done",
}
_ANY_MARKER = re.compile(r"^[`*_ \t]*+(TASK-WORK-([A-Z-]+).*)", re.MULTILINE)
_CANNOT_EXECUTE = 126


class Judgement(NamedTuple):
    outcome: Outcome
    cause: str
    stated_by_agent: bool = False
    interrupted: bool = False
    resets_at: datetime | None = None


@dataclass(frozen=True)
class Printed:
    """All that an agent printed."""

    output: RunOutput
    raw_end: str
    errors: str

    @classmethod
    def read(cls, output: Path, errors: Path, prompt: str = "") -> "Printed":
        """Read what an agent printed. An echo of the prompt is left out, as the task's text may contain a marker."""
        try:
            with output.open("rb") as file:
                read = read_output(file)
        except (FileNotFoundError, BadInputError):
            read = RunOutput("")
        if (echo := prompt.strip()) and echo in read.text:
            read = replace(read, text=(text := read.text.replace(echo, "")), outage=outage_in_text(text))
        return cls(read, log_end(output, LOG_END_BYTES), log_end(errors, LOG_END_BYTES).replace(echo, ""))

    @property
    def log(self) -> str:
        """The log for a person: the agent's last words, or else what it printed, and then its standard error."""
        parts = (self.output.text[-LOG_END_BYTES:].strip() or self.raw_end, self.errors)
        return as_displayed("\n\n".join(part.strip() for part in parts if part.strip()))

    @property
    def last_paragraph(self) -> str:
        return as_displayed(self.output.text).strip().rpartition("\n\n")[2]


def fault_of(ending: Ending, printed: Printed, unchanged: str) -> Judgement | None:
    """Why the run is no success, whatever a check would say. `unchanged` says so if the agent has done no work."""
    output = printed.output
    verdict = judge("task-work", output)
    if not ending.overrun and (obeyed := _obeyed(verdict, output.text)):
        return obeyed
    has_failed = bool(ending.code or ending.overrun or unchanged)
    if (has_failed or output.failure) and (outage := output.outage or outage_in_text(printed.errors)):
        return Judgement("unavailable", outage.cause, resets_at=outage.resets_at)
    if not has_failed:
        return None
    if ending.overrun:
        return Judgement("failed", f"The agent {ending.overrun}.")
    own_error, last_error = output.failure != DIED and output.failure, ending.code and _last_line(printed.errors)
    said = own_error or last_error or output.failure or _last_line(output.text)
    if ending.code in (_CANNOT_EXECUTE, CANNOT_START) and unchanged:
        return Judgement("unavailable", _with_words("The agent's command could not start", said))
    if verdict.outcome == "failed" and verdict.marker and verdict.cause:
        return Judgement("failed", verdict.cause, stated_by_agent=True)
    if ending.code:
        return Judgement("failed", _with_words(f"The agent exited with {ending.code}", said))
    return Judgement("failed", _with_words(f"{unchanged}. Its last words", said) if said else f"{unchanged}.")


def _obeyed(verdict: Verdict, text: str) -> Judgement | None:
    """The agent's word that it has not done the task, even if that is badly formed or other output follows it."""
    if verdict.outcome in _OBEYED.values():
        return Judgement(verdict.outcome, verdict.cause or "", stated_by_agent=True)
    markers = _ANY_MARKER.findall(as_displayed(text)) if verdict.outcome == "invalid" else []
    line, word = markers[-1] if markers else ("", "")
    return Judgement(_OBEYED[word], _with_words("The agent wrote", line), True) if word in _OBEYED else None


def command_fault(name: str, ending: Ending, printed: str) -> str:
    """Why `--setup` or `--verify` did not pass, or empty if it did."""
    if ending.overrun:
        return f"{name} {ending.overrun}."
    return _with_words(f"{name} failed with exit {ending.code}", _last_line(printed)) if ending.code else ""


def _last_line(text: str) -> str:
    return as_displayed(text).strip().rpartition("\n")[2]


def _with_words(start: str, words: str) -> str:
    return sentence(f"{start}: {excerpt(words)}" if words else start)
