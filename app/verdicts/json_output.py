"""The JSON in which agents' command lines wrap a run: one object, or a stream of events."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any

JsonObject = dict[str, Any]

MAX_EVENT_BYTES = 10_000_000
"""A larger JSON value is passed over, since parsing it would take some ten times that much memory."""

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf|\x1b\[[0-?]*+[ -/]*+[@-~]|[ \t\r])*+(?=[{\[])")
_CLOSERS = {b"{": b"}", b"[": b"]"}
_NO_CAUSE = "It gave no cause"


@dataclass
class Transcript:
    """What the events so far say of the run. Tools' input and results are never looked at."""

    final_text: str = ""
    error: str | None = None
    denied_tools: list[str] = field(default_factory=list)
    has_opened: bool = False
    has_closed: bool = False
    has_summary: bool = False
    """Whether there was a closing event that no other program is likely to print, as any may print an error."""

    def add(self, event: JsonObject) -> bool:
        """Whether it is an event of a shape that we know."""
        match event:
            case {"type": "system", "subtype": "init"} | {"type": "thread.started" | "turn.started"}:
                self.final_text, self.error, self.has_opened, self.has_closed = "", None, True, False
            case {"type": "assistant", "message": dict()}:
                # A sub-agent may still be talking after the run has ended.
                self.has_closed = self.has_closed and bool(event.get("parent_tool_use_id"))
            case {"type": "item.completed", "item": {"type": "agent_message", "text": str(text)}}:
                self.final_text = text
            case {"type": "user", "message": dict()} | {"type": "item.started" | "item.updated" | "item.completed"}:
                pass
            case {"type": "result"} if event.keys() & {"result", "is_error", "subtype"}:
                self._add_result(event)
                self.has_summary = True
            case {"type": "turn.completed"}:
                # An error before it was overcome, as by reconnecting.
                self.error, self.has_closed, self.has_summary = None, True, True
            case {"type": "turn.failed" | "error"}:
                self.error, self.has_closed = _message_in(event), True
            case {"response": _, "stats": _} | {"error": dict()} if "type" not in event:
                self.final_text, self.has_closed = _text(event.get("response")), True
                self.error = _message_in(event) if event.get("error") else None
                self.has_summary |= "stats" in event
            case _:
                return False
        return True

    def _add_result(self, event: JsonObject) -> None:
        self.final_text, self.error, self.has_closed = _text(event.get("result")), None, True
        subtype = _text(event.get("subtype"))
        if event.get("is_error") or subtype.startswith("error"):
            stated = "; ".join(filter(None, map(_text, _items(event.get("errors"))))) or self.final_text
            self.error = ": ".join(filter(None, (subtype.removeprefix("success"), stated))) or _NO_CAUSE
        denials = (each for each in _items(event.get("permission_denials")) if isinstance(each, dict))
        self.denied_tools += filter(None, (_text(each.get("tool_name")) for each in denials))


def json_objects(file: IO[bytes]) -> Iterator[tuple[JsonObject, int]]:
    """Each object that has its lines to itself, or is in a list that has, with the offset at which those end."""
    indented = bytearray()
    while line := file.readline(MAX_EVENT_BYTES):
        offset = file.tell()
        if len(indented) + len(line) >= MAX_EVENT_BYTES:
            indented.clear()
            while line and not line.endswith(b"\n"):
                line = file.readline(MAX_EVENT_BYTES)
        elif indented and (line[:1].isspace() or line.rstrip() == _CLOSERS[bytes(indented[:1])]):
            indented += line
            if not line[:1].isspace():
                yield from ((each, offset) for each in _objects_in(indented))
                indented.clear()
        elif start := _JSON_START.match(line):
            text = line[start.end() :].rstrip()
            indented = bytearray(text if text in _CLOSERS else b"")
            yield from ((each, offset) for each in _objects_in(text))


def _objects_in(text: bytes | bytearray) -> list[JsonObject]:
    try:
        value, _ = json.JSONDecoder(strict=False).raw_decode(text.decode(errors="replace"))
    except (ValueError, RecursionError):
        return []
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


def _message_in(event: JsonObject) -> str:
    error = event.get("error", event)
    return _text(error.get("message") if isinstance(error, dict) else error) or _NO_CAUSE


def _text(value: object) -> str:
    """JSON escapes can spell a NUL or half a surrogate pair, and a database takes neither."""
    return value.encode(errors="replace").decode().replace("\0", "?") if isinstance(value, str) else ""


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else []
