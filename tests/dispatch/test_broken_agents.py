"""A broken agent costs no task."""

import json
from datetime import timedelta

import pytest
from sqlalchemy import select

from app.db.base import now
from app.db.dispatch_rows import AgentRow, NoticeRow
from tests.support.dispatching import claim, events, holds, let_claims_expire, report

LIMIT = "ERROR: You've hit your usage limit."
CRASH = "Segmentation fault"


def run(api, output=CRASH, agent="ada", skill="task-work", **more):
    made = claim(api, agent=agent)
    api.post("runs", {"task": made["task"], "skill": skill, "output": output, "claim": made["id"], **more})
    return made["task"]


def sit_out_the_pause(api):
    """Gives its length in minutes."""
    with api.project.database.writing() as session:
        agent = session.scalars(select(AgentRow)).one()
        left, agent.paused_until = agent.paused_until - now(), now()
    return round(left / timedelta(minutes=1))


def test_an_agent_that_fails_at_once_is_paused_for_ever_longer_and_a_person_is_told_once(tasks, api_for):
    ids = tasks.write(1, 2, 3, 4)
    api = api_for(tasks.repo.root)
    assert [run(api, LIMIT) for _ in range(3)] == ids[:3]
    refusal = claim(api, expect=409)["detail"]
    assert refusal.startswith("ada is paused until 2")
    assert "usage limit" in refusal
    waits = []
    for _ in range(3):
        waits.append(sit_out_the_pause(api))
        run(api)
    assert (waits, holds(api), events(api, "agent-paused")) == ([1, 2, 4], {}, [("agent-paused", None)])
    with api.project.database.reading() as session:
        assert len(session.scalars(select(NoticeRow)).all()) == 1
    assert claim(api, agent="bob")["failures"] == []
    sit_out_the_pause(api)
    run(api, "TASK-WORK-DONE pr=#7")
    assert claim(api, run(api))["failures"] != [], "once it works again, its failures count"


@pytest.mark.parametrize("skill", ["task-work", "ss-coding-workflow"])
def test_holds_that_a_broken_agent_brought_about_end_when_it_is_paused(sdlc, api_for, skill):
    sdlc.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    ids = sdlc.write(1, 2, 3)
    api = api_for(sdlc.repo.root)
    assert {run(api, skill=skill), run(api, skill=skill)} == holds(api).keys()
    run(api, skill=skill)
    assert (holds(api), api.ids("next")) == ({}, ids)


@pytest.mark.parametrize("sign", [{"output": 'ERROR reason="The build is red"'}, {"changed_files": True}])
def test_a_failure_that_is_stated_or_changed_files_is_an_attempt(sdlc, api_for, sign):
    ids = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    assert [run(api, **sign) for _ in range(6)] == ids * 3
    assert holds(api) == dict.fromkeys(ids, "attempts")


def test_a_limit_in_the_output_is_unavailable_with_its_reset_time_and_cost(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    end = {"type": "result", "is_error": True, "result": "Claude AI usage limit reached|1800000000"}
    run(api, json.dumps({**end, "total_cost_usd": 0.5, "usage": {"output_tokens": 9}}), changed_files=True)
    (stored,) = api.get("runs")["items"]
    facts = [stored[key] for key in ("outcome", "resets_at", "cost", "tokens")]
    assert facts == ["unavailable", "2027-01-15T08:00:00Z", 0.5, 9]
    assert claim(api, task)["failures"] == []


def test_unavailable_is_no_attempt_even_after_the_claim_has_expired(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    for number in range(10):
        made = claim(api)
        assert made["failures"] == []
        if number == 0:
            let_claims_expire(api)
        assert report(api, task, "unavailable", claim=made["id"], reason="Not signed in.")["outcome"] == "unavailable"
    assert "Not signed in." in claim(api, expect=409)["detail"]
    assert api.ids("next") == [task]


@pytest.mark.parametrize(("delay", "minutes"), [("5 seconds", 1), ("20 minutes", 20), ("3 days", 64)])
def test_a_pause_lasts_until_the_limit_passes_but_no_longer_than_the_longest(sdlc, api_for, delay, minutes):
    sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    for _ in range(3):
        run(api, f"{LIMIT} Try again in {delay}.")
    assert sit_out_the_pause(api) == minutes
