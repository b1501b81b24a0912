"""A background thread may still be at work while the interpreter exits."""

import subprocess
import sys

SCRIPT = """
import atexit
from pathlib import Path

# Handlers run last to first, so this one runs after any that the import or the first read registers.
atexit.register(lambda: print(repository.objects.read("HEAD:src/cart.py") == before, git.poll()))
from app.git.command import Git
from app.git.repository import Repository

started, start = [], Git.start
Git.start = lambda *given, **named: started.append(start(*given, **named)) or started[-1]
repository = Repository(Path.cwd())
before = repository.objects.read("HEAD:src/cart.py")
git = started[-1]
"""


def test_the_git_process_that_reads_objects_is_not_closed_under_it(repo):
    done = subprocess.run([sys.executable, "-P", "-c", SCRIPT], cwd=repo.root, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True None\n", "")
