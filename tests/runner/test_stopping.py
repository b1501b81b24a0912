"""However a run is ended, its processes end and its work is kept."""

import os
import signal

import pytest

from tests.support.dispatching import claim
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("how", "code", "cause"),
    [
        ("timeout", 0, "The agent timed out after 3 seconds."),
        ("release", 0, "The claim on TASK-1 has ended, so another agent may have the task."),
        (signal.SIGTERM, 143, "The runner was stopped."),
        (signal.SIGKILL, None, "The runner was killed."),
        (signal.SIGSTOP, 0, "claim"),
    ],
)
def test_the_agent_and_its_daemon_end_and_the_work_is_on_its_branch(
    shop, start, api_for, survivors, tmp_path, how, code, cause
):
    shop.write(1)
    api, pids = api_for(shop.repo.root), tmp_path / "pids"
    daemon = f"(setsid sh -c 'trap \"\" TERM; echo $$ >> {pids}; exec sleep 600' &)"
    script = f"echo half > half.txt; echo Thinking; echo $$ >> {pids}; {daemon}; exec sleep 600"
    limits = {"timeout": ("--timeout", 3), "release": ("--seconds", 10), signal.SIGSTOP: ("--seconds", 6)}.get(how, ())
    runner = start(shop.repo.root, "--runs", 1, *limits, "--", "sh", "-c", script)
    eventually(lambda: pids.exists() and len(pids.read_text().split()) == 2, 60)
    if how == "release":
        api.request("DELETE", f"claims/{api.ids('claims')[0]}")
    elif how != "timeout":
        os.kill(runner.process.pid, how)
    eventually(lambda: not survivors(pids), 60)
    if how == signal.SIGSTOP:
        os.kill(runner.process.pid, signal.SIGCONT)
    if code is None:
        assert start(shop.repo.root, "--define", "--", "true").runs() == []
    else:
        runner.runs(code)

    stored = api.get(f"runs/{api.ids('runs')[0]}")
    assert (stored["outcome"], stored["output"], cause in stored["cause"]) == ("failed", "Thinking", True), stored
    assert shop.repo.committed("half.txt", stored["branch"]) == b"half\n"
    assert (shop.repo.git("worktree", "list").count("\n"), shop.repo.leftovers()) == (0, [])
    api.sync()
    assert claim(api)["failures"] == ([cause] if how == "timeout" else [])


def test_with_wait_it_takes_a_task_that_is_written_later(shop, start):
    shop.write(1, stage="closed")
    runner = start(shop.repo.root, "--wait", "--runs", 1, "--", "touch", "new.txt")
    eventually(lambda: "No task can start" in runner.said, 60)
    shop.write(2)
    assert [(each["task"], each["outcome"]) for each in runner.runs()] == [("TASK-2", "success")]
