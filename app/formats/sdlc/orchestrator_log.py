"""The orchestrator's log: a timestamp, perhaps a label, and `key=value` fields that vary by release."""

import re
from collections.abc import Iterable, Iterator

from app.formats.sdlc.names import id_in
from app.formats.sdlc.task import utc_moment
from app.model.runs import LogEvent, UnreadRun
from app.patterns import lazy_pattern

_TIMESTAMP = lazy_pattern(r"\[?(\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]{0,13}(?:Z|[+-]\d\d:?\d\d)?)\]?\s+", re.IGNORECASE)
_LABEL = lazy_pattern(r"([\w-]++)(?::\s*+|\s++|\Z)")
_KEY = lazy_pattern(r"(?<!\S)([\w-]++)=")
_QUOTE = lazy_pattern(r'(?P<opening>(?<=[\s=(])"(?=\S))|"')
_FIELD_END = lazy_pattern(r"\s++[\w-]++=|\Z")
# Its value is a verdict, unquoted, with keys of its own.
_RUNS_TO_THE_END = "recovered_outcome"


class SdlcOrchestratorLog:
    path = ".sdlc/orchestrator-log.md"

    def read(self, text: str) -> list[LogEvent]:
        return [event for line in text.split("\n") if (event := _event(line.strip()))]

    def unread_runs(self, events: Iterable[LogEvent]) -> Iterator[UnreadRun]:
        for event in events:
            if event.kind == "anomaly" and event.slug:
                task = id_in(event.slug) or event.slug
                yield UnreadRun(event.at, task, event.skill or "task-work", event.fields.get("raw", ""))


def _event(line: str) -> LogEvent | None:
    stamp = _TIMESTAMP.match(line)
    if not stamp or not (at := utc_moment(stamp[1].upper())):
        return None
    label = _LABEL.match(line, stamp.end())
    rest = line[(label or stamp).end() :]
    fields = _fields(rest)
    if not label:
        return LogEvent(at, "tick", None, fields.get("slug"), fields, line) if fields else None
    first_key = _KEY.search(rest)
    words = rest[: first_key.start()].split() if first_key else rest.split()
    skill = words[0] if len(words) == 1 else fields.get("skill")
    return LogEvent(at, label[1].lower(), skill, fields.get("slug"), fields, line)


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    position = 0
    while key := _KEY.search(text, position):
        value, position = _value(text, key[1], key.end())
        fields.setdefault(key[1], value)
    return fields


def _value(text: str, key: str, start: int) -> tuple[str, int]:
    """A field's value, and where the next field may start."""
    if text.startswith('"', start):
        end = _closing_quote(text, start + 1)
        return text[start + 1 : end], end + 1
    if text.startswith("{", start):
        end = text.find("}", start) + 1 or len(text)
    else:
        following = None if key == _RUNS_TO_THE_END else _KEY.search(text, start)
        end = following.start() if following else len(text)
    return text[start:end].strip(), end


def _closing_quote(text: str, start: int) -> int:
    """Quotes inside a value are not escaped, so they are paired by which side of a word they stand on."""
    depth = 0
    for quote in _QUOTE.finditer(text, start):
        if quote["opening"]:
            depth += 1
        elif depth:
            depth -= 1
        elif _FIELD_END.match(text, quote.end()):
            return quote.start()
    return max(start, len(text) - text.endswith('"'))
