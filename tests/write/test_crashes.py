"""kill -9 at each step of an approval and of an index."""

import gc
import os
import shutil
import signal
from itertools import pairwise
from pathlib import Path

import pytest

from app.config import read_config
from app.db.database import Database
from app.index.publishing import Publisher
from app.project.handle import Project
from app.proposals.approval import Approver, approve
from tests.support.repos import PATH, Repo, fixable, path_of, task_text
from tests.support.servers import InProcess

# It kills its caller when the call has had its effect, which is also the moment before the next one.
COUNTING_GIT = """#!/bin/sh
case "$*" in *"cat-file --batch"*) exec {git} "$@";; esac
{git} "$@"
code=$?
{note} >> {calls}
[ "$(wc -l < {calls})" -eq {fatal} ] && kill -9 $PPID
exit $code
"""
# All that would outlast a kill. SQLite's readers write to the `-shm` file, which is rebuilt after a crash.
DIGEST = (
    "find {folder} $TASKMEND_DATA_DIR ! -name calls ! -name '*-shm' -print -type f -exec cksum {{}} + | sort | cksum"
)


def killed_at(fatal, folder, action, note="echo"):
    """Runs the action in a child process. False if it ended before that call."""
    script = folder / "bin" / "git"
    script.parent.mkdir()
    script.write_text(COUNTING_GIT.format(git=shutil.which("git"), calls=folder / "calls", fatal=fatal, note=note))
    script.chmod(0o755)
    if (child := os.fork()) == 0:
        try:
            gc.freeze()  # The parent's garbage holds its connections and processes.
            action(lambda: os.environ.update(PATH=f"{script.parent}:{os.environ['PATH']}"))
            os._exit(0)
        finally:
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL)
    return code != 0


def open_project(repo):
    config = read_config()
    return Project(Database(config), config, str(repo.root))


@pytest.mark.parametrize("has_hooks", [False, True])
def test_an_approval_is_all_or_nothing(repo, tmp_path, monkeypatch, has_hooks):
    repo.commit({PATH: fixable()})
    if has_hooks:
        repo.hook("pre-commit", "exit 0")

    def approve_until(fatal, note="echo"):
        folder = tmp_path / str(fatal)
        copy = Repo(shutil.copytree(repo.root, folder / "shop"), init=False)
        copy.write({"staged.txt": "theirs"})
        copy.git("add", "staged.txt")
        monkeypatch.setattr("tempfile.tempdir", str(folder))
        proposal = (api := InProcess(copy.root)).fix()
        api.stop()

        def approving(start_counting):
            project = open_project(copy)
            project.sync()
            start_counting()
            approve(project, proposal["id"], Approver())

        assert killed_at(fatal, folder, approving, note.format(folder=folder)) == bool(fatal)
        return folder, copy, proposal

    # Most calls only read. Of a series that leaves every file as it is, the first stands for all.
    digests = (approve_until(0, DIGEST)[0] / "calls").read_text().splitlines()
    firsts = [number for number, (old, new) in enumerate(pairwise(["", *digests]), 1) if old != new]
    assert len(firsts) >= 8
    outcomes = []
    for fatal in firsts:
        folder, copy, proposal = approve_until(fatal)
        api = InProcess(copy.root)
        is_in = copy.head != repo.head
        outcomes.append(is_in)
        assert copy.committed() == (copy.root / PATH).read_bytes() == (task_text() if is_in else fixable()).encode()
        assert (copy.status, copy.leftovers(), list(folder.glob("taskmend-*"))) == ("A  staged.txt", [], [])
        assert api.get(f"proposals/{proposal['id']}")["state"] == ("committed" if is_in else "pending")
        assert api.get("tasks/T-TEST")["verdict"] == ("ready" if is_in else "mechanical")
        assert api.approve(proposal)["commit"] == copy.head
        assert copy.git("rev-parse", "HEAD~") == repo.head
        api.stop()
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {False, True}
    print(f"killed at {len(outcomes)} points, {sum(outcomes)} of them after the commit point")


def test_a_ref_lock_that_holds_our_commit_is_cleared(repo, api_for, tmp_path):
    """What a kill inside `git update-ref` itself leaves."""
    repo.commit({PATH: fixable()})
    repo.hook(
        "reference-transaction",
        f'[ "$1" = prepared ] && grep -q heads/main && kill -9 $PPID $(cat {tmp_path}/pid); exit 0',
    )
    proposal = api_for(repo.root).fix()

    def approving(_):
        Path(tmp_path, "pid").write_text(str(os.getpid()))
        approve(open_project(repo), proposal["id"], Approver())

    assert killed_at(0, tmp_path, approving)
    assert (repo.root / ".git/refs/heads/main.lock").exists()
    (repo.root / ".git/hooks/reference-transaction").unlink()
    api = api_for(repo.root)
    assert (repo.leftovers(), repo.committed()) == ([], fixable().encode())
    assert api.approve(proposal)["commit"] == repo.head


@pytest.mark.usefixtures("_both_engines")
@pytest.mark.parametrize("step", ["remove_tasks", "tasks", "backlog", "project"])
def test_an_index_is_published_whole_or_not_at_all(repo, api_for, tmp_path, step):
    repo.commit({PATH: fixable()})
    before = api_for(repo.root)
    repo.commit({PATH: task_text(), path_of("T-NEXT"): task_text("T-NEXT")})

    def indexing(_):
        project = open_project(repo)
        original = getattr(Publisher, step)

        def dying(*arguments, **options):
            original(*arguments, **options)
            os.kill(os.getpid(), signal.SIGKILL)

        setattr(Publisher, step, dying)
        project.sync()

    assert killed_at(0, tmp_path, indexing)
    assert [(task["id"], task["verdict"]) for task in before.get("tasks")["items"]] == [("T-TEST", "mechanical")]
    after = api_for(repo.root)
    assert (after.ids("tasks", verdict="ready"), after.get("")["commit"]) == (["T-NEXT", "T-TEST"], repo.head)
