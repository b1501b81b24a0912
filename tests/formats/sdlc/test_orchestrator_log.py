from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.sdlc.orchestrator_log import SdlcOrchestratorLog
from app.text import as_displayed


def read_log(text):
    return SdlcOrchestratorLog().read(as_displayed(text))


AT = "2026-07-04T12:00:00Z"
NOON = datetime(2026, 7, 4, 12, tzinfo=UTC)


def event(text):
    [found] = read_log(f"{AT} {text}")
    return found


def test_a_log_saved_with_a_bom_crlf_and_stray_lines():
    lines = [
        f'\ufeff{AT} ANOMALY: task-work slug=T-AB12-add-cache raw="READY: T-AB12-add-cache"',
        "",
        "# Notes",
        "2026-13-45T12:00:00Z tick=1",
        f'{AT} LENIENT-RECOVERY: task-work slug=T-CD34 first_line="All done."',
        f'{AT} Paused: loop=merges detail="2 PRs skipped"',
        f"{AT} RESUMED: after a long wait",
        f"{AT} tick=5",
    ]
    events = read_log("\r\n".join(lines))
    assert [(found.kind, found.skill, found.slug) for found in events] == [
        ("anomaly", "task-work", "T-AB12-add-cache"),
        ("lenient-recovery", "task-work", "T-CD34"),
        ("paused", None, None),
        ("resumed", None, None),
        ("tick", None, None),
    ]
    assert (events[0].at, events[0].fields["raw"], events[-1].line) == (NOON, "READY: T-AB12-add-cache", lines[-1])


def test_a_ticks_values_hold_equals_signs_and_braces():
    text = "tick=5 prs=CLEAN=2,MERGED=1 inflight={implementing=1, stale=0} stale= tasks-dispatched=T-AB12:claim=won"
    assert event(text).fields == {
        "tick": "5",
        "prs": "CLEAN=2,MERGED=1",
        "inflight": "{implementing=1, stale=0}",
        "stale": "",
        "tasks-dispatched": "T-AB12:claim=won",
    }


@pytest.mark.parametrize("raw", ["", 'BLOCKED reason="no key"', 'X reason="a" slug=other', 'said "hi" x=1', 'X a=""'])
def test_quotes_inside_a_value_are_not_escaped(raw):
    assert event(f'ANOMALY: task-work slug=a raw="{raw}" try=2').fields == {"slug": "a", "raw": raw, "try": "2"}


def test_a_recovered_outcome_keeps_its_own_keys():
    found = event('ESCAPE-RECOVERY: task-work slug=a marker="READY: a" recovered_outcome=TASK-WORK-DONE pr=#7')
    assert found.fields == {"slug": "a", "marker": "READY: a", "recovered_outcome": "TASK-WORK-DONE pr=#7"}


def test_a_line_that_was_cut_short_keeps_what_it_has():
    assert event('ANOMALY: task-work raw="DONE pr=').fields == {"raw": "DONE pr="}


@pytest.mark.parametrize("stamp", ["2026-07-04T14:00:00+02:00", "2026-07-04 12:00:00", "[2026-07-04T12:00:00.000Z]"])
def test_timestamps_are_aware(stamp):
    assert [found.at for found in read_log(f"{stamp} tick=1")] == [NOON]


@pytest.mark.parametrize("unit", ["a", " ", 'a=" ', '" ', "a={ ", "a=b ", 'a="b" '])
def test_a_megabyte_on_one_line(unit):
    assert event('tick=1 raw="x" ' + unit * (1_000_000 // len(unit)) + "x").fields["tick"] == "1"


PIECES = st.sampled_from([f"\n{AT} ", "\n0001-01-01T00:00+23:00 ", "ANOMALY: ", " a=", '"', "{", "}", " "])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(PIECES | st.text(max_size=4), max_size=12).map("".join))
def test_any_text_is_read(text):
    assert all(found.at.tzinfo and found.kind for found in read_log(text))
