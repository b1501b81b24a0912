"""A report's output may be a hundred times the size of any other request, and must not cost that much memory."""

import io
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.web import large_bodies

MARKER = '\nERROR reason="No network 😀"'


@pytest.mark.parametrize("filler", ["A line 😀\n" + "x" * 990, '{"a": "😀"} ' + "x" * 990], ids=["lines", "one line"])
def test_memory_does_not_grow_with_the_output(filler):
    def peak(megabytes):
        body = io.BytesIO()
        body.write(json.dumps({"output": filler * megabytes * 1000 + MARKER}).encode())
        tracemalloc.start()
        try:
            assert large_bodies.set_output_aside(body)[1].text.endswith(MARKER.strip())
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(45) < peak(22) * 1.2


@settings(max_examples=150)
@given(st.text('ab"\\\n/é😀u', min_size=40), st.booleans(), st.integers(1, 9))
def test_the_output_is_whole_wherever_its_pieces_end(output, is_escaped, piece):
    body = io.BytesIO()
    body.write(json.dumps({"a": 1, "output": output, "b": 2}, ensure_ascii=is_escaped).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(large_bodies, "MAX_REQUEST_BYTES", 32)
        patch.setattr(large_bodies, "PIECE_BYTES", piece)
        rest, read = large_bodies.set_output_aside(body)
    assert (json.loads(rest), read.text) == ({"a": 1, "output": "", "b": 2}, output)


def test_a_large_body_that_is_no_report_is_refused(sdlc, api_for):
    sdlc.write(1)
    api = api_for(sdlc.repo.root)
    refused = {
        '{"output": "%s': 422,
        '{"output": "%s\\q"}': 422,
        '{"reason": "%s"}': 413,
        '{"output": "", "a": "%s"}': 413,
    }
    for body, status in refused.items():
        api.request("POST", "runs", status, content=body % ("x" * 3_000_000))
