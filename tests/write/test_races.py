"""Approvals beside other people's commits. RACE_APPROVALS=500 gives the long run."""

import os
import random
import subprocess
import threading
import time

from tests.support.repos import PATH, fixable, path_of, task_text
from tests.support.servers import eventually

APPROVALS = int(os.environ.get("RACE_APPROVALS", "15"))


def keep_committing(repo, stop, made):
    chance = random.Random(7)
    while not stop.is_set():
        text = f"theirs {len(made)}\n"
        (repo.root / "src/tax.py").write_text(text)
        steps = chance.choice([[("commit", "-qam", text)], [("add", "src/tax.py"), ("commit", "-qm", text)]])
        while any(repo.attempt(*step).returncode for step in steps) and repo.committed("src/tax.py") != text.encode():
            time.sleep(0.005)
        made.append(text.strip())
        time.sleep(chance.uniform(0, 0.1))


def test_none_is_lost_swept_up_or_reverted(repo, api_for):
    ids = [f"T-{number:04}" for number in range(APPROVALS)]
    repo.commit({path_of(task_id): fixable(task_id) for task_id in ids})
    start, api, stop, theirs = repo.head, api_for(repo.root), threading.Event(), []
    committer = threading.Thread(target=keep_committing, args=(repo, stop, theirs))
    committer.start()
    try:
        for task_id in ids:
            api.approve(api.fix(task_id))
    finally:
        stop.set()
        committer.join()

    log = repo.git("log", "--reverse", "--name-only", "--format=%x00%s", f"{start}..").split("\0")[1:]
    commits = [(entry.split("\n")[0], entry.split()[-1], len(entry.strip().split("\n"))) for entry in log]
    assert [path for subject, path, _ in commits if subject.startswith("chore")] == list(map(path_of, ids))
    assert [subject for subject, path, _ in commits if path == "src/tax.py"] == theirs
    assert {lines for _, _, lines in commits} == {3}, "a commit holds more than its one file"
    assert all(repo.committed(path_of(task_id)) == task_text(task_id).encode() for task_id in ids)
    assert (len(theirs) > 1, repo.status, repo.leftovers()) == (True, "", [])
    print(f"{len(ids)} approvals landed among {len(theirs)} other commits")


def test_a_commit_that_read_the_index_before_we_landed_does_not_revert_us(repo, api_for, tmp_path, monkeypatch):
    """Git asks its file monitor after reading the index and before locking it. This one waits for our commit."""
    monkeypatch.setattr("app.git.write.index.LINGER_SECONDS", 1)  # So that a busy machine cannot miss the window.
    repo.commit({PATH: fixable()})
    api, paused, monitor = api_for(repo.root), tmp_path / "paused", tmp_path / "monitor"
    proposal = api.fix()
    monitor.write_text(
        f"#!/bin/sh\n[ -e {paused} ] && exit 1\ntouch {paused}\n"
        f"for _ in $(seq 2000); do grep -q modify {repo.root / PATH} && break; sleep 0.01; done\nsleep 0.05\nexit 1\n"
    )
    monitor.chmod(0o755)
    repo.write({"src/tax.py": "theirs\n"})
    paused.touch()
    repo.git("-c", f"core.fsmonitor={monitor}", "add", "src/tax.py")
    paused.unlink()
    theirs = subprocess.Popen(["git", "-C", repo.root, "-c", f"core.fsmonitor={monitor}", "commit", "-qm", "Theirs"])
    eventually(paused.exists)

    api.approve(proposal)

    assert theirs.wait() != 0, "it should have met our lock"
    repo.git("commit", "-qm", "Theirs")
    assert (repo.committed(), repo.committed("src/tax.py"), repo.status) == (task_text().encode(), b"theirs\n", "")
