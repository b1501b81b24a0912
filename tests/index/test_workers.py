"""A large index is built in worker processes. They parse little twice, and give the rows that one process would."""

import os
import signal
import socket
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from app.cache import code_version
from app.formats.backlog_md.format import BacklogMd
from app.formats.sdlc.format import Sdlc
from app.git import log
from app.git.repository import Repository
from app.snapshot import workers
from tests.index.test_incremental import index_rows
from tests.support.repos import PATH, fixable, path_of, task_text
from tests.support.servers import eventually

# Workers are new interpreters, so this is put on their path to note each text that they parse.
NOTING = """
import os, zlib
from app.formats.backlog_md.format import BacklogMd
from app.formats.sdlc.format import Sdlc

def noting(read_task):
    def read(self, path, raw, **options):
        with open(os.environ["PARSED"], "a") as notes:
            print(zlib.crc32(raw), file=notes)
        return read_task(self, path, raw, **options)
    return read

Sdlc.read_task, BacklogMd.read_task = noting(Sdlc.read_task), noting(BacklogMd.read_task)
"""


@pytest.fixture
def started(monkeypatch):
    """Has any job go to two workers, and lists their processes."""
    processes, start = [], subprocess.Popen

    class Noted(start):
        def __init__(self, command, **options):
            super().__init__(command, **options)
            processes.extend([self] if workers.__name__ in command else [])

    monkeypatch.setattr(subprocess, "Popen", Noted)
    monkeypatch.setattr(workers, "worker_count", lambda: 2)
    monkeypatch.setattr(workers, "WORTH_STARTING", 1)
    monkeypatch.setattr(workers, "WORTH_SENDING", 1)
    return processes


@pytest.fixture
def parsed_here(monkeypatch):
    texts = []
    for task_format in (Sdlc, BacklogMd):

        def read(self, path, raw, read_task=task_format.read_task, **options):
            texts.append(raw)
            return read_task(self, path, raw, **options)

        monkeypatch.setattr(task_format, "read_task", read)
    return texts


def rows_of_one_process(api_for, repo, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "worker_count", lambda: 0)
    monkeypatch.setenv("TASKMEND_DATABASE_URL", "")
    for name in ("DATA", "CACHE"):
        monkeypatch.setenv(f"TASKMEND_{name}_DIR", str(tmp_path / f"alone-{name}"))
    return index_rows(api_for(repo.root))


@pytest.mark.parametrize("task_format", [Sdlc, BacklogMd])
def test_workers_parse_a_ready_task_once_and_give_the_same_rows(
    request, api_for, monkeypatch, tmp_path, started, parsed_here, task_format
):
    repo = request.getfixturevalue("repo" if task_format is Sdlc else "backlog_repo")
    ready, done = ("open/ready", "closed/done") if task_format is Sdlc else ("To Do", "Done")
    names = [f"T-{number:04}" if task_format is Sdlc else number for number in range(1, 9)]
    for name, status in (*((name, ready) for name in names), (names[0], done), (names[5], done)):
        repo.add_task(name, status=status)
    (tmp_path / "sitecustomize.py").write_text(NOTING)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PARSED", str(tmp_path / "parsed"))
    monkeypatch.setenv("TASKMEND_CACHE_DIR", str(tmp_path / "cache"))
    rows = index_rows(api_for(repo.root))
    # The two closed tasks are not kept, and their old versions are never parsed.
    assert sorted(Counter((tmp_path / "parsed").read_text().split()).values()) == [1] * 6 + [2] * 2
    assert parsed_here == []
    assert [process.poll() is None for process in started] == [False, False]
    assert rows == rows_of_one_process(api_for, repo, monkeypatch, tmp_path)


def test_one_process_parses_each_of_12_mb_of_texts_once(repo, api_for, parsed_here):
    ids = [f"T-{number:04}" for number in range(15)]
    repo.commit({path_of(each): task_text(each, status="closed/done", goal="long" * 200_000) for each in ids})
    api_for(repo.root)
    assert list(Counter(parsed_here).values()) == [1] * len(ids)


def test_workers_find_faults_as_one_process_does(repo, api_for, monkeypatch, tmp_path, started, caplog):
    repo.commit({PATH: task_text(), path_of("T-FIX1"): fixable("T-FIX1"), path_of("T-BAD1"): b"\xff\xfe"})
    repo.add_task("T-WAIT", extra="depends_on: ['[[T-FIX1]]']\n")
    repo.move("src/cart.py", "src/basket.py")
    repo.write({path_of("T-NEW1"): task_text("T-NEW1")})
    api = api_for(repo.root)
    assert api.get("tasks/T-TEST")["verdict"] == "mechanical"
    assert (len(started), "worker" in caplog.text) == (2, False)
    assert index_rows(api) == rows_of_one_process(api_for, repo, monkeypatch, tmp_path)


def test_a_worker_gets_no_secret_and_its_death_costs_only_time(monkeypatch, tmp_path, started, caplog):
    monkeypatch.setenv("TASKMEND_FIRST_TOKEN", "a-secret-of-ours")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "echoing.py").write_text("def echo(items, _): return items")
    pool, numbers = workers.Workers(), range(1000)
    results = pool.map(import_module("echoing").echo, list(map(str, numbers)), numbers)
    first = next(results)
    if (environ := Path(f"/proc/{started[0].pid}/environ")).exists():
        assert b"PATH=" in environ.read_bytes()
        assert b"a-secret-of-ours" not in environ.read_bytes()
    started[0].send_signal(signal.SIGKILL)
    assert [first, *results] == list(numbers)
    assert "A worker process failed" in caplog.text
    assert [process.poll() is None for process in started] == [False, False]


@pytest.mark.parametrize("is_same_code", [True, False])
def test_a_worker_ends_with_its_parent_and_runs_no_other_code(is_same_code):
    ours, theirs = socket.socketpair()
    command = [sys.executable, "-m", workers.__name__, str(theirs.fileno()), code_version() if is_same_code else "old"]
    with ours, theirs, subprocess.Popen(command, pass_fds=[theirs.fileno()], stderr=subprocess.DEVNULL) as worker:
        if is_same_code:
            ours.close()
        eventually(lambda: worker.poll() is not None)


def test_a_change_of_local_excludes_is_noticed_after_workers_checked(repo, api_for, started):
    repo.commit({PATH: task_text().replace("src/cart.py", "built/cart.py")})
    api = api_for(repo.root)
    (repo.root / ".git/info").mkdir(exist_ok=True)
    (repo.root / ".git/info/exclude").write_text("built/\n")
    assert api.sync() == [PATH]


def test_a_history_that_is_read_in_parts_and_kept_packed_is_the_same(repo, monkeypatch, tmp_path):
    repo.add_task()
    repo.git("switch", "-qc", "side")
    repo.move("src/cart.py", "src/basket.py")
    repo.git("switch", "-q", "main")
    repo.move("src/tax.py", "src/vat.py")
    repo.git("merge", "-q", "--no-edit", "side")
    whole = log.read_history(Repository(repo.root), repo.head)
    monkeypatch.setenv("TASKMEND_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr(log, "COMMITS_A_PROCESS", 2)
    monkeypatch.setattr(log, "WORTH_SHRINKING", 1)
    parts, read_commits = [], log.read_commits
    monkeypatch.setattr(log, "read_commits", lambda *given: parts.append(given[1]) or read_commits(*given))
    assert list(log.read_history(Repository(repo.root), repo.head).log.items()) == list(whole.log.items())
    assert len(parts) >= 3
