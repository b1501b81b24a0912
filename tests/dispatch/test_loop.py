"""The manual's loop, word for word, through a night that goes badly."""

import os
import re
import signal
import subprocess
from itertools import cycle
from pathlib import Path

import pytest

from tests.support.dispatching import BacklogMdTasks, SdlcTasks, events, holds
from tests.support.machine import ROOT, program
from tests.support.servers import eventually

AGENT = Path(__file__).with_name("scripted_agent.sh")
PATIENCE = 240
ENDINGS = {
    "vague": ("needs-definition", "does not say how to round"),
    "blocked": ("blocked", "needs a key"),
    "crashes": ("attempts", "ran out of memory"),
}


@pytest.fixture(params=["the real sdlc repository on SQLite", "Backlog.md on PostgreSQL"])
def busy_repo(request):
    """Few of the real tasks are ready, so more are added."""
    if "sdlc" in request.param:
        tasks = SdlcTasks(request.getfixturevalue("real_repo")())
        tasks.repo.add_sources("src/cart.py")
    else:
        request.getfixturevalue("postgres")
        tasks = BacklogMdTasks(request.getfixturevalue("backlog_repo"))
    tasks.write(*range(1, 21))
    return tasks.repo


@pytest.fixture
def start_loop(tmp_path):
    for name in ("curl", "jq", "flock"):
        program(name)
    (script,) = re.findall(r"^```bash\n(.*?)^```", (ROOT / "docs/agents.md").read_text(), re.MULTILINE | re.DOTALL)
    (tmp_path / "loop.sh").write_text(script)
    loops = []

    def start(api, name):
        command = ["bash", tmp_path / "loop.sh", api, name, "bash", AGENT, tmp_path]
        env = {**os.environ, "CLAIM_SECONDS": "16", "no_proxy": "127.0.0.1", "TMPDIR": str(tmp_path)}
        loops.append(subprocess.Popen(command, env=env, start_new_session=True))
        return loops[-1]

    yield start
    for loop in loops:
        kill(loop)


def kill(loop):
    """With the run that it has started."""
    if loop.poll() is None:
        os.killpg(loop.pid, signal.SIGKILL)
        loop.wait()


def test_eight_agents_lose_no_task_and_share_none(busy_repo, server_for, start_loop, tmp_path):
    server = server_for("serve", "--repo", busy_repo.root)
    eventually(lambda: server.client.get("/healthz").is_success, PATIENCE)
    pool = server.ids("next")
    ordinary = cycle(["done", "vague", "flaky", "blocked", "done", "crashes"])
    parts = {task: next(ordinary) for task in pool} | dict(zip(pool[2::2], ["killed", "slow"] * 2, strict=False))
    for task, part in parts.items():
        (tmp_path / f"{task}.part").write_text(part)

    def agents_of(task):
        runs = tmp_path / f"{task}.runs"
        return runs.read_text().split() if runs.exists() else []

    api = f"{server.url}/api/v1/projects/{server.slug}"
    loops = {f"agent-{number}": start_loop(api, f"agent-{number}") for number in range(8)}
    eventually(lambda: all(agents_of(task) for task in pool if parts[task] in ("killed", "slow")), PATIENCE)
    killed = [task for task in pool if parts[task] == "killed"]
    for task in killed:
        kill(loops[agents_of(task)[0]])
    server.process.kill()
    server.process.wait()
    server = server_for("serve", "--repo", busy_repo.root, port=server.url.rpartition(":")[2])
    (tmp_path / "restarted").touch()
    eventually(lambda: len(holds(server)) == len(pool), PATIENCE)

    assert holds(server) == {task: ENDINGS.get(part, ["review"])[0] for task, part in parts.items()}
    queue = {task["id"]: task["hold_reason"] for task in server.get("triage", limit=1000)["items"]}
    for task, part in parts.items():
        assert f"{task} {ENDINGS[part][1]}" in queue[task] if part in ENDINGS else task not in queue
    assert not (tmp_path / "overlaps").exists()
    for task in pool:
        story = " ".join(kind for kind, about in events(server, "claimed", "expired", "reported") if about == task)
        assert "claimed claimed" not in story
    assert all(len(set(agents_of(task))) > 1 for task in killed)
    assert server.ids("next") == []
