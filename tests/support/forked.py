"""Running the `taskmend` command in a fork of a process that has imported it, since importing is most of its time."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time
from contextlib import chdir
from functools import cache
from multiprocessing import forkserver
from multiprocessing.connection import Connection, wait
from pathlib import Path

from app.git.command import scratch_file

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded"])
# Starting a process reads the exit codes of all others, and a code that two threads read at once is lost.
_LOCK = threading.Lock()


class Forked:
    """Like `subprocess.Popen`. The command has its own process, environment, folder and streams."""

    def __init__(self, command, streams, cwd, env):
        # A connection is the kind of descriptor that multiprocessing can hand to a process.
        handles = [Connection(os.dup(each.fileno())) for each in streams]
        self.args = command
        self._process = _CONTEXT.Process(target=_become, args=(command, handles, cwd or Path.cwd(), env))
        with _LOCK:
            _start_server()
            self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill
        for each in handles:
            each.close()

    def poll(self):
        with _LOCK:
            return self._process.exitcode

    def wait(self, timeout=None):
        if not wait([self._process.sentinel], timeout):
            self.kill()
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()


def finished(start, stdin):
    """Like `subprocess.run`, for a function that is given three streams and starts a process."""
    with scratch_file(stdin or b"") as given, scratch_file() as output, scratch_file() as errors:
        process = start((given, output, errors))
        process.wait(120)
        output.seek(0)
        errors.seek(0)
        return subprocess.CompletedProcess(process.args, process.poll(), output.read().decode(), errors.read().decode())


@cache
def _start_server():
    with chdir(Path(__file__).parents[2]):  # It finds `tests` in the folder that it starts in.
        forkserver.ensure_running()


def _become(command, handles, cwd, env):
    from app.cli.main import main

    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(handles[number].fileno(), number)
        handles[number].close()
        usual = getattr(sys, f"__{name}__")
        buffering = 1 if name == "stderr" else -1
        setattr(sys, name, os.fdopen(number, usual.mode, buffering, usual.encoding, usual.errors, closefd=False))
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv = command
    main()
