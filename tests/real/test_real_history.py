"""A real project's history, which is not part of this one."""

import runpy
import subprocess
from collections import Counter
from types import SimpleNamespace

import pytest

from tests.support.machine import shared, taskmend


@pytest.mark.parametrize("cases", [[], ["data/backlog-replay.toml"]], ids=["sdlc", "backlog.md"])
def test_every_recorded_case_comes_out_right(cases, monkeypatch, capsys):
    """The script judges the answers. Its hundreds of commands run in forks."""
    replay = runpy.run_path(str(shared("bin/replay")))["main"]

    def run(command, **options):
        if command[0] != "taskmend":
            return subprocess.run(command, **options)
        done = taskmend(*command[1:])
        return subprocess.CompletedProcess(command, done.returncode, done.stdout.encode(), done.stderr.encode())

    replay.__globals__["subprocess"] = SimpleNamespace(**vars(subprocess) | {"run": run})
    monkeypatch.setattr("sys.argv", ["replay", *(str(shared(each)) for each in cases)])
    assert replay() == 0, capsys.readouterr().out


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
