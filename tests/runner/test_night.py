"""Eight agents, from two runners in two clones, through a night that goes badly."""

import os
import signal
from collections import Counter
from pathlib import Path

from tests.support.dispatching import SdlcTasks, events, holds
from tests.support.machine import program
from tests.support.servers import eventually

AGENT = Path(__file__).with_name("scripted_agent.sh")
PATIENCE = 240
VERIFY = '! grep broken "$TASKMEND_CLAIM.txt"'


def test_no_task_is_shared_or_wrongly_held_and_no_work_or_process_is_left(
    real_repo, server_for, start, survivors, tmp_path
):
    program("flock")
    tasks = SdlcTasks(real_repo())
    tasks.repo.add_sources("src/cart.py")
    clones = [tasks.repo.clone(tmp_path / name) for name in ("near", "far")]
    tasks.write(*range(1, 9))  # Few of the real tasks are ready. The clones have to fetch these.
    server = server_for("serve", "--repo", tasks.repo.root)
    pool, tip = server.ids("next"), tasks.repo.head
    parts = dict(zip(("lies", "crashes", "breaks", "limit", "blocked"), pool, strict=False))
    for part, task in parts.items():
        (tmp_path / f"{task}.part").write_text(part)

    def runner(clone, role, *options):
        command = ("--verify", VERIFY, "--", "bash", AGENT, tmp_path, role)
        return start(clone.root, "--server", server.home, "--agents", 4, *options, *command, env={"no_proxy": "*"})

    doomed, patient = runner(clones[0], "doomed"), runner(clones[1], "patient")
    eventually(lambda: len(list(tmp_path.glob("*.busy"))) == 8, PATIENCE)
    doomed.process.kill()
    eventually(lambda: not survivors(tmp_path / "pids"), PATIENCE)
    server.process.kill()
    server.process.wait()
    (tmp_path / "restarted").touch()
    eventually(lambda: "Trying again" in patient.said, PATIENCE)
    os.kill(
        patient.process.pid, signal.SIGSTOP
    )  # So that tasks are left for the runner that takes over from the killed one.
    server = server_for("serve", "--repo", tasks.repo.root, port=server.url.rpartition(":")[2])
    heir = runner(clones[0], "hanging", "--timeout", 8)
    eventually((tmp_path / "hung").exists, PATIENCE)
    os.kill(patient.process.pid, signal.SIGCONT)
    assert {each.process.wait(PATIENCE) for each in (patient, heir)} <= {0, 1}, patient.said + heir.said
    for _ in range(3):  # As the limit passes.
        if server.ids("next"):
            runner(clones[1], "late").process.wait(PATIENCE)

    assert holds(server) == dict.fromkeys(pool, "review") | {parts["blocked"]: "blocked"}
    assert (survivors(tmp_path / "pids"), (tmp_path / "overlaps").exists()) == ([], False)
    runs = server.get("runs", limit=1000)["items"]
    assert len(runs) == len(events(server, "claimed"))
    assert Counter(run["cause"].partition(":")[0] for run in runs if run["outcome"] in ("failed", "unavailable")) == {
        "The runner was killed.": 4,
        "The agent timed out after 8 seconds.": 1,
        "The agent changed nothing. Its last words": 1,
        "The agent exited with 139.": 1,
        "--verify failed with exit 1": 1,
        "The agent hit a usage limit": 3,
    }
    branches = {name: clone for clone in clones for name in clone.git("branch", "--list", "taskmend-run/*").split()}
    with_work = {run["claim"]: run for run in runs if run["branch"]}
    assert {run["branch"] for run in with_work.values()} == set(branches)
    assert set(with_work) == set((tmp_path / "worked").read_text().split())
    for claim, run in with_work.items():
        files = branches[run["branch"]].git("diff", "--name-only", tip, run["branch"]).splitlines()
        assert (files, f"{claim}.txt" in files) == (run["files"], True)
        assert len(files) == (2 if run["outcome"] == "success" else 1), "only a success closes its task"
    assert [(clone.status, clone.git("worktree", "list").count("\n")) for clone in clones] == [("", 0)] * 2
    assert tasks.repo.head == tip
    page = server.page("agents")
    assert [name for name in branches if name not in page] == []
