"""Running the `taskmend` command in a fork of a process that has imported it, since importing is most of its time."""

import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import chdir
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from pathlib import Path

from app.git.command import scratch_file

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded"])


class Forked:
    """Like `subprocess.Popen`. The command has its own process, environment, folder and streams."""

    def __init__(self, command, streams, cwd, env):
        with chdir(Path(__file__).parents[2]):  # The fork server finds `tests` in the folder that it starts in.
            forkserver.ensure_running()
        # A connection is the kind of descriptor that multiprocessing can hand to a process.
        handles = [Connection(os.dup(each.fileno())) for each in streams]
        self._command = command
        self._process = _CONTEXT.Process(target=_become, args=(command, handles, cwd or Path.cwd(), env))
        self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill
        for each in handles:
            each.close()

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.is_alive():
            self.kill()
            raise subprocess.TimeoutExpired(self._command, timeout)
        return self._process.exitcode


def run_forked(command, stdin, cwd, env, timeout):
    """Like `subprocess.run`."""
    with scratch_file(stdin or b"") as given, scratch_file() as output, scratch_file() as errors:
        code = Forked(command, (given, output, errors), cwd, env).wait(timeout)
        output.seek(0)
        errors.seek(0)
        return subprocess.CompletedProcess(command, code, output.read(), errors.read())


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
