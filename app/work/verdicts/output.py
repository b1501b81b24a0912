"""Reading all that a run printed, plain or wrapped in JSON, down to the part that holds its verdict."""

import hashlib
import io
import tempfile
from dataclasses import dataclass, replace
from typing import IO

from app.errors import BadInputError
from app.work.verdicts.outages import Outage, outage_in_text
from app.work.verdicts.transcript import Transcript, json_objects

MAX_STREAM_BYTES = 200_000_000
MAX_OUTPUT_BYTES = 2_000_000
"""The most text that is searched for a verdict. Of more, that is its end."""

DIED = "its output stops before the closing event, so it died or was cut off"
_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class RunOutput:
    text: str
    """The agent's final text if the output is JSON, else the output itself."""
    is_cut: bool = False
    failure: str | None = None
    """Why the agent's own program did not finish. It outweighs any marker."""
    denied_tools: tuple[str, ...] = ()
    text_after: str = ""
    """Plain text after JSON that no event opened. If that has a verdict, the JSON was only quoted."""
    digest: str = ""
    """Of all that was printed, if `text` is only a part of that."""
    outage: Outage | None = None
    """The usage limit or failed sign-in on which the output ends."""
    cost: float | None = None
    """In US dollars."""
    tokens: int | None = None


def read_output(stream: IO[bytes]) -> RunOutput:
    """Read a run's output. It goes through a temporary file, so that too much is refused before any of it is parsed."""
    with tempfile.SpooledTemporaryFile(MAX_OUTPUT_BYTES) as copy:
        while chunk := stream.read(_CHUNK_BYTES):
            if copy.tell() + len(chunk) > MAX_STREAM_BYTES:
                limit = MAX_STREAM_BYTES // 1_000_000
                raise BadInputError(f"The output is over the limit of {limit} MB. Give only its end.")
            copy.write(chunk)
        copy.seek(0)
        output = _read(copy)
        if len(output.text.encode()) == copy.seek(0, io.SEEK_END):
            return output
        copy.seek(0)
        return replace(output, digest=hashlib.file_digest(copy, "sha256").hexdigest())


def _read(file: IO[bytes]) -> RunOutput:
    transcript, events_end = Transcript(), 0
    for event, end in json_objects(file):
        if transcript.add(event):
            events_end = end
    text_after = _tail(file, events_end)[0].strip() if events_end and not transcript.has_opened else ""
    if not events_end or (text_after and not transcript.has_summary):
        text, is_cut = _tail(file)
        return RunOutput(text, is_cut, outage=outage_in_text(text))
    return RunOutput(
        *_tail(io.BytesIO("".join(transcript.last_words).encode())),
        failure=transcript.error if transcript.has_closed else DIED,
        denied_tools=tuple(dict.fromkeys(transcript.denied_tools)),
        text_after=text_after,
        outage=transcript.outage or (None if transcript.has_closed else outage_in_text(_tail(file, events_end)[0])),
        cost=transcript.cost,
        tokens=transcript.tokens,
    )


def _tail(file: IO[bytes], start: int = 0) -> tuple[str, bool]:
    """The whole lines from `start` on that fit in the limit, and whether any were left out."""
    earliest = file.seek(0, io.SEEK_END) - MAX_OUTPUT_BYTES
    is_cut = earliest > start
    file.seek(earliest - 1 if is_cut else start)
    if is_cut:
        file.readline()  # The end of a line may look like a marker that the whole line is not.
    return file.read().decode(errors="replace"), is_cut
