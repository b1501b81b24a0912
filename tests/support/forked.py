"""Running the `taskmend` command in a fork of a process that has imported it, since importing is most of its time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from multiprocessing import forkserver
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded"])
_STREAMS = ("stdin", "stdout", "stderr")


def run_forked(command, stdin, cwd, env, timeout):
    """Like `subprocess.run`. The command has its own process, environment, folder and streams."""
    with chdir(Path(__file__).parents[2]):  # The fork server finds `tests` in the folder that it starts in.
        forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stdin").write_bytes(stdin or b"")
        process = _CONTEXT.Process(target=_become, args=(command, folder, os.fspath(cwd or Path.cwd()), env))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(command, timeout)
        printed = (Path(folder, name).read_bytes() for name in _STREAMS[1:])
        return subprocess.CompletedProcess(command, process.exitcode, *printed)


def _become(command, folder, cwd, env):
    from app.cli.main import main

    for number, name in enumerate(_STREAMS):
        os.dup2(os.open(Path(folder, name), os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
        usual = getattr(sys, f"__{name}__")
        setattr(sys, name, os.fdopen(number, usual.mode, encoding=usual.encoding, errors=usual.errors, closefd=False))
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv = command
    main()
