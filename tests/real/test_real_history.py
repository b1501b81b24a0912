"""A real project's history, which is not part of this one."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.support.machine import TASKMEND, shared


@pytest.mark.parametrize("cases", [[], ["data/backlog-replay.toml"]], ids=["sdlc", "backlog.md"])
def test_every_recorded_case_comes_out_right(cases):
    command = [sys.executable, shared("bin/replay"), *map(shared, cases)]
    done = subprocess.run(command, env={**os.environ, "TASKMEND": TASKMEND}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.usefixtures("_both_engines")
def test_its_tip(real_repo, api_for):
    api = api_for(real_repo().root)
    walked, cursor = [], ""
    while cursor is not None:
        page = api.get("tasks", cursor=cursor, sort="impact")
        walked, cursor = walked + page["items"], page["next"]
    assert len({task["id"] for task in walked}) == len(walked) == 122
    assert Counter(task["status"] for task in walked)["closed/done"] == 88
    assert (api.get("backlog")["total"], api.get("backlog", status="untriaged")["total"]) == (13, 9)
    assert (api.ids("search", q="gatekeeper"), api.get("followups", kind="deferred-user")["total"]) == (["T-UNSG"], 19)

    queues = {task["id"]: task["queue"] for task in api.get("triage")["items"]}
    assert queues == {"T-UNSG": "approve", "T-BMTX": "decide", "T-RELS": "decide", "T-DEMO": "decide"}
    assert api.fix("T-UNSG")["outcome"] == (
        "Ready, but waits on T-RELS, which is broken. It leaves the queue, so you will not be asked about `README.md`."
    )
    assert api.get("tasks/T-INST")["verdict"] == "ready"
    (cause,) = api.get("causes")["items"]
    assert (cause["path"], len(cause["tasks"]), len(cause["stalled"])) == ("examples/single-binary/", 3, 2)

    stale = dict.fromkeys(("T-FOCX", "T-JGCX", "T-TH8U"), "review-stale")
    assert {each["id"]: each["reason"] for each in api.get("stuck")["items"]} == {
        "T-6WHH": "abandoned",
        "T-BMTX": "stale-claim",
        **stale,
    }
    assert api.ids("next") == []
    api.approve(api.post("stuck/T-6WHH/recoveries", {"remedy": "return"}))
    assert api.ids("next") == ["T-6WHH"]
