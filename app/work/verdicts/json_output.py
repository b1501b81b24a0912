"""The JSON in which agents' command lines wrap a run: one object, or a stream of events."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

JsonObject = dict[str, Any]

MAX_EVENT_BYTES = 10_000_000
"""A larger JSON value is passed over, since parsing it would take some ten times that much memory."""

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf|\x1b\[[0-?]*+[ -/]*+[@-~]|[ \t\r])*+(?=[{\[])")
_CLOSERS = {b"{": b"}", b"[": b"]"}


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
