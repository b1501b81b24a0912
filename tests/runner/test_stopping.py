"""However a run is ended, its processes end and its work is kept."""

import os
import signal
from datetime import datetime

import psutil
import pytest

from tests.support.dispatching import claim
from tests.support.machine import taskmend
from tests.support.receiver import Receiver
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("how", "code", "cause"),
    [
        ("timeout", 0, "The agent timed out after 3 seconds."),
        ("release", 0, "The claim on TASK-1 has ended, so another agent may have the task."),
        (signal.SIGTERM, 143, "The runner was stopped."),
        (signal.SIGKILL, None, "The runner was killed."),
        (signal.SIGSTOP, 0, "claim"),
        ("guard", 0, "The process that watched over it was killed."),
        ("guard and runner", None, "The runner was killed."),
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
    assert how == "timeout" or len(survivors(pids)) == 2
    if how == "release":
        api.request("DELETE", f"claims/{api.ids('claims')[0]}")
    elif "guard" in str(how):
        guard = psutil.Process(int(pids.read_text().split()[0])).parent()
        guard.suspend()  # Or it would clear up as soon as the runner is gone.
        if code is None:
            runner.process.kill()
            runner.process.wait()
        guard.kill()
    elif how != "timeout":
        os.kill(runner.process.pid, how)
    if how != "guard and runner":
        eventually(lambda: not survivors(pids), 60)
    if how == signal.SIGSTOP:
        os.kill(runner.process.pid, signal.SIGCONT)
    if code is None:
        assert start(shop.repo.root, "--define", "--", "true").runs() == []
    else:
        runner.runs(code)
    eventually(lambda: not survivors(pids), 60)

    stored = api.get(f"runs/{api.ids('runs')[0]}")
    assert (stored["outcome"], stored["output"], cause in stored["cause"]) == ("failed", "Thinking", True), stored
    assert shop.repo.committed("half.txt", stored["branch"]) == b"half\n"
    assert (shop.repo.git("worktree", "list").count("\n"), shop.repo.leftovers()) == (0, [])
    api.sync()
    assert claim(api)["failures"] == ([cause] if how == "timeout" else [])


def test_a_killed_runs_work_is_saved_after_the_repository_has_moved(shop, start, survivors, tmp_path):
    shop.write(1)
    pids = tmp_path / "pids"
    runner = start(shop.repo.root, "--", "sh", "-c", f"echo half > half.txt; echo $$ > {pids}; exec sleep 600")
    eventually(lambda: pids.exists() and pids.read_text(), 60)
    runner.process.kill()
    runner.process.wait()
    eventually(lambda: not survivors(pids), 60)
    shop.repo.root = shop.repo.root.rename(tmp_path / "moved")
    start(shop.repo.root, "--define", "--", "true").runs()
    branch = shop.repo.git("branch", "--list", "--format=%(refname:short)", "taskmend-run/*")
    assert shop.repo.committed("half.txt", branch) == b"half\n"


def test_with_wait_it_takes_a_task_that_is_written_later(shop, start):
    shop.write(1, stage="closed")
    runner = start(shop.repo.root, "--wait", "--runs", 1, "--", "touch", "new.txt")
    eventually(lambda: "No task can start" in runner.said, 60)
    shop.write(2)
    assert [(each["task"], each["outcome"]) for each in runner.runs()] == [("TASK-2", "success")]


def test_a_clone_with_half_a_fetch_fetches_the_rest_and_wait_sits_out_a_limit(shop, start, server_for, tmp_path):
    clone = shop.repo.clone(tmp_path / "clone")
    shop.write(1)
    (tmp_path / "commit").write_text(shop.repo.git("cat-file", "commit", "HEAD") + "\n")
    assert clone.git("hash-object", "-w", "-t", "commit", str(tmp_path / "commit")) == shop.repo.head
    server = server_for("serve", "--repo", shop.repo.root)
    limit = """echo "ERROR: You've hit your usage limit. Try again in 17 seconds." >&2; exit 1"""
    agent = ("sh", "-c", f"mkdir {tmp_path}/limited 2>/dev/null && {{ {limit}; }}; touch new.txt")
    start(clone.root, "--server", server.url, "--wait", "--runs", 2, "--", *agent, env={"no_proxy": "*"}).runs()
    second, first = server.get("runs")["items"]
    assert (first["outcome"], second["outcome"]) == ("unavailable", "success")
    assert datetime.fromisoformat(first["resets_at"]) <= datetime.fromisoformat(second["reported_at"])


def test_a_night_with_no_server_sends_its_own_summary(shop, run):
    shop.write(1, 2)
    receiver = Receiver()
    cost = """echo '{"type": "result", "result": "Done.", "total_cost_usd": 0.25}'"""
    runs = run(shop.repo, f"touch new.txt; {cost}", env={"TASKMEND_NOTIFY": receiver.address, "no_proxy": "*"})
    receiver.stop()
    (message,) = receiver.messages
    assert [each["cost"] for each in runs] == [0.25, 0.25]
    assert ("after 2 runs" in message["message"], "$0.50" in message["message"]) == (True, True)


def test_a_server_with_tokens_needs_one_and_a_wrong_address_is_said_at_once(shop, start, server_for, tmp_path):
    shop.write(1)
    shop.repo.commit({shop.path(2): shop.text(2).replace("labels: []", "labels: [web]")})
    token = taskmend("token", "create", "--name", "Ada", "--email", "a@example.com", "--role", "propose").stdout.strip()
    server = server_for("serve", "--repo", shop.repo.root, token=token)
    clone = shop.repo.clone(tmp_path / "clone")
    for url, secret, words in ((server.url, "", "TASKMEND_TOKEN"), (f"{server.url}/p/other", token, "other")):
        refused = taskmend("run", "--server", url, "--", "true", cwd=clone.root, env={"TASKMEND_TOKEN": secret})
        assert (refused.returncode, words in refused.stderr) == (2, True), refused.stderr
    options = ("--server", server.url, "--label", "web", "--", "touch", "new.txt")
    (made,) = start(clone.root, *options, env={"TASKMEND_TOKEN": token}).runs()
    assert (made["task"], made["outcome"]) == ("TASK-2", "success")
