"""What a machine may lack. A test that needs it skips, except in CI, where it fails."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.forked import Forked, finished

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
TASKMEND = str(Path(sys.executable).with_name("taskmend"))


def require(thing, reason):
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return thing


def program(*names):
    return require(next(filter(None, map(shutil.which, names)), None), f"{names[0]} is not installed")


def conda_program(name):
    """One that `.ci/run` installs from conda-forge. They stay off the PATH, so the system's git is tested too."""
    found = shutil.which(name, path=os.environ.get("CONDA_PROGRAMS", ""))
    return require(found, f"CONDA_PROGRAMS does not name a folder with conda-forge's {name}")


def npm_program(name):
    """One that `.ci/run` installs from npm."""
    found = shutil.which(name, path=os.environ.get("NPM_PROGRAMS", ""))
    return require(found, f"NPM_PROGRAMS does not name a folder with npm's {name}")


def npm_packages(name):
    """The `node_modules` in which `.ci/run` has installed this library."""
    folder = Path(os.environ.get("NPM_PROGRAMS", "")).parent
    require((folder / name).is_dir(), f"NPM_PROGRAMS does not name a folder beside npm's {name}")
    return str(folder)


def shared(path):
    require((SHARED / path).exists(), "the real project's history is not in ../shared")
    return SHARED / path


def taskmend(*arguments, stdin=None, cwd=None, env=None):
    command, env = [TASKMEND, *map(str, arguments)], {**os.environ, **(env or {})}
    done = finished(lambda streams: Forked(command, streams, cwd, env), stdin)
    assert "Traceback" not in done.stderr, done.stderr
    return done
