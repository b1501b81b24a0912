"""The JSON in which Claude Code, Codex, Gemini CLI and opencode wrap a run, and what its events say of the run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import IO, Any

from app.work.verdicts.outages import Outage, outage_in_error, outage_in_text

JsonObject = dict[str, Any]

MAX_EVENT_BYTES = 10_000_000
"""A larger JSON value is passed over, since parsing it would take some ten times that much memory."""

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf|\x1b\[[0-?]*+[ -/]*+[@-~]|[ \t\r])*+(?=[{\[])")
_CLOSERS = {b"{": b"}", b"[": b"]"}
_NO_CAUSE = "It gave no cause"
_LARGEST_NUMBER = 10**10
_CLAUDE_TOKENS = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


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


@dataclass
class Transcript:
    """What the events so far say of the run. Tools' input and results are never looked at."""

    last_words: list[str] = field(default_factory=list)
    """The final text, in the pieces in which it came."""
    error: str | None = None
    outage: Outage | None = None
    denied_tools: list[str] = field(default_factory=list)
    cost: float | None = None
    """In US dollars."""
    tokens: int | None = None
    """All that were read or written, cached ones too."""
    has_opened: bool = False
    has_closed: bool = False
    has_summary: bool = False
    """Whether there was a closing event that no other program is likely to print, as any may print an error."""

    def add(self, event: JsonObject) -> bool:
        """Take an event in, and give whether it has a shape that we know."""
        readers = (self._add_claude, self._add_codex, self._add_gemini, self._add_opencode)
        return any(read(event) for read in readers)

    def _add_claude(self, event: JsonObject) -> bool:
        match event:
            case {"type": "system", "subtype": "init"}:
                self._open()
            case {"type": "assistant", "message": dict()}:
                # A sub-agent may still be talking after the run has ended.
                self.has_closed = self.has_closed and bool(event.get("parent_tool_use_id"))
            case {"type": "user", "message": dict()}:
                self.outage = None  # A tool has run, so any limit has not stopped the work.
            case {"type": "rate_limit_event", "rate_limit_info": dict(limit)}:
                is_stopped = limit.get("status") == "rejected" and not limit.get("isUsingOverage")
                outage = outage_in_error("Its requests are rejected", 429) if is_stopped else None
                seconds = _number(limit.get("resetsAt"))
                resets_at = datetime.fromtimestamp(seconds, UTC) if seconds else None
                self.outage = outage and outage._replace(resets_at=resets_at)
            case {"type": "result"} if event.keys() & {"result", "is_error", "subtype"}:
                self._add_claude_result(event)
            case _:
                return False
        return True

    def _add_claude_result(self, event: JsonObject) -> None:
        said, subtype, limit = _text(event.get("result")), _text(event.get("subtype")), self.outage
        self.last_words = [said]
        self._finish()
        if event.get("is_error") or subtype.startswith("error"):
            stated = "; ".join(filter(None, map(_text, _items(event.get("errors"))))) or said
            self.error = ": ".join(filter(None, (subtype.removeprefix("success"), stated))) or _NO_CAUSE
            # Without a status, `result` may be the model's own last words.
            status = event.get("api_error_status")
            self.outage = (outage_in_error(stated or _NO_CAUSE, status) if status else outage_in_text(stated)) or limit
            if self.outage and limit and limit.resets_at:
                self.outage = self.outage._replace(resets_at=limit.resets_at)
        denials = (each for each in _items(event.get("permission_denials")) if isinstance(each, dict))
        self.denied_tools += filter(None, (_text(each.get("tool_name")) for each in denials))
        self.cost = _number(event.get("total_cost_usd"))  # Each result gives the cost so far.
        self._count(*(_at(event, "usage", name) for name in _CLAUDE_TOKENS))

    def _add_codex(self, event: JsonObject) -> bool:
        match event:
            case {"type": "thread.started" | "turn.started"}:
                self._open()
            case {"type": "item.completed", "item": {"type": "agent_message", "text": str(text)}}:
                self.last_words = [_text(text)]
            case {"type": "item.started" | "item.updated" | "item.completed"}:
                pass
            case {"type": "turn.completed"}:
                self._finish()  # An error before it was overcome, as by reconnecting.
                self._count(_at(event, "usage", "input_tokens"), _at(event, "usage", "output_tokens"))
            case {"type": "turn.failed" | "error"} if event.get("severity") != "warning":
                self._fail(event)  # The errors of Gemini CLI and opencode have this shape too.
            case _:
                return False
        return True

    def _add_gemini(self, event: JsonObject) -> bool:
        match event:
            case {"type": "init", "session_id": _}:
                self._open()
            case {"type": "message", "role": "assistant", "content": str(text)}:
                self.last_words = self.last_words if event.get("delta") else []
                self.last_words.append(_text(text))
            case {"type": "message", "role": "user", "content": str()} | {"type": "tool_use", "tool_id": _}:
                self.last_words = []
            case {"type": "tool_result", "tool_id": _} | {"type": "error", "severity": "warning"}:
                pass
            case {"type": "result", "status": "success"}:
                self._finish()
                self._count(_at(event, "stats", "total_tokens"))
            case {"type": "result", "status": "error"}:
                if "error" in event or not self.error:
                    self._fail(event)
                self._count(_at(event, "stats", "total_tokens"))
            case {"response": _, "stats": _} | {"error": dict()} if "type" not in event:
                self._add_gemini_object(event)
            case _:
                return False
        return True

    def _add_gemini_object(self, event: JsonObject) -> None:
        self.last_words = [_text(event.get("response"))]
        if "stats" in event:
            self._finish()
        if event.get("error"):
            self._fail(event)
        if isinstance(models := _at(event, "stats", "models"), dict):
            self._count(*(_at(model, "tokens", "total") for model in models.values()))

    def _add_opencode(self, event: JsonObject) -> bool:
        match event:
            case {"type": "step_start", "part": dict()}:
                self.error, self.outage, self.has_opened, self.has_closed = None, None, True, False
            case {"type": "tool_use" | "reasoning", "part": dict()}:
                self.has_closed = self.error is not None
            case {"type": "text", "part": {"text": str(text)}}:
                # The program may exit before it has printed the end of its last step.
                self.last_words, self.has_closed = [_text(text)], True
            case {"type": "step_finish", "part": dict(part)}:
                self.has_closed = self.error is not None or part.get("reason") != "tool-calls"
                if (cost := _number(part.get("cost"))) is not None:
                    self.cost = (self.cost or 0) + cost
                self._count(*(_at(part, "tokens", name) for name in ("input", "output", "reasoning")))
                self._count(*(_at(part, "tokens", "cache", name) for name in ("read", "write")))
            case _:
                return False
        return True

    def _open(self) -> None:
        self.last_words, self.error, self.outage, self.has_opened, self.has_closed = [], None, None, True, False

    def _finish(self) -> None:
        self.error, self.outage, self.has_closed, self.has_summary = None, None, True, True

    def _fail(self, event: JsonObject) -> None:
        error = event.get("error", event)
        texts = (error, _at(error, "message"), _at(error, "data", "message"), _at(error, "name"))
        self.error, self.has_closed = next(filter(None, map(_text, texts)), _NO_CAUSE), True
        code = _at(error, "data", "statusCode") or _at(error, "code") or _at(error, "name")
        self.outage = outage_in_error(self.error, code)

    def _count(self, *tokens: object) -> None:
        if given := [number for number in map(_number, tokens) if number is not None]:
            self.tokens = (self.tokens or 0) + int(sum(given))


def _at(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _number(value: object) -> float | None:
    return value if isinstance(value, int | float) and 0 <= value < _LARGEST_NUMBER else None


def _text(value: object) -> str:
    """A string that a database can store, or empty. JSON escapes can spell a NUL or half a surrogate pair."""
    return value.encode(errors="replace").decode().replace("\0", "?") if isinstance(value, str) else ""


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else []
