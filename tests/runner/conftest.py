import json
import os
from pathlib import Path

import psutil
import pytest

from app.git.command import scratch_file
from tests.support.dispatching import BacklogMdTasks, SdlcTasks
from tests.support.forked import Forked
from tests.support.machine import TASKMEND


class Runner:
    """`taskmend run`, started in a folder."""

    def __init__(self, folder, *arguments, env=None):
        self._output, self._errors = scratch_file(), scratch_file()
        command = [TASKMEND, "run", "--format", "json", *map(str, arguments)]
        with scratch_file() as nothing:
            self.process = Forked(command, (nothing, self._output, self._errors), folder, {**os.environ, **(env or {})})

    @property
    def said(self):
        return os.pread(self._errors.fileno(), 1 << 20, 0).decode()

    def runs(self, expect=0):
        assert self.process.wait(240) == expect, self.said
        assert "Traceback" not in self.said, self.said
        return json.loads(os.pread(self._output.fileno(), 1 << 20, 0))["runs"]


@pytest.fixture
def start():
    started = []

    def start(*arguments, **options):
        started.append(Runner(*arguments, **options))
        return started[-1]

    yield start
    for runner in started:
        runner.process.kill()


@pytest.fixture
def run(start):
    """Runs a shell script as the agent, and gives the runs."""

    def run(repo, script, *options, expect=0, env=None):
        return start(repo.root, *options, "--", "sh", "-c", script, env=env).runs(expect)

    return run


@pytest.fixture(params=["sdlc", "Backlog.md"])
def either(request):
    is_sdlc = request.param == "sdlc"
    return SdlcTasks(request.getfixturevalue("repo")) if is_sdlc else request.getfixturevalue("shop")


@pytest.fixture
def shop(backlog_repo):
    return BacklogMdTasks(backlog_repo)


def _has_lived_since(pid, moment):
    """Tests start so many processes that an id is soon used again. Start times may be out by a second."""
    try:
        return psutil.pid_exists(pid) and psutil.Process(pid).create_time() <= moment + 2
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def survivors():
    """Gives the processes, of those whose ids a file lists, that are still alive."""

    def survivors(file):
        pids = [int(word) for word in Path(file).read_text().split()]
        assert pids
        listed_at = Path(file).stat().st_mtime
        return [pid for pid in pids if _has_lived_since(pid, listed_at)]

    return survivors
