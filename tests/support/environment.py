"""The environment of every test. pytest loads this first, before other plugins and `conftest.py`."""

import os
import shutil
import sys
from pathlib import Path

MEMORY = Path("/dev/shm")


def _has_room_for_programs(folder):
    """A container's is often small, and may forbid the hooks and stand-ins that tests write."""
    return (
        os.access(folder, os.W_OK)
        and shutil.disk_usage(folder).free > 4 << 30
        and not os.statvfs(folder).f_flag & os.ST_NOEXEC
    )


for name in [name for name in os.environ if name.startswith(("GIT_", "TASKMEND_", "GH_", "GITHUB_TOKEN", "EMAIL"))]:
    del os.environ[name]
os.environ |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": str(Path(__file__).with_name("gitconfig"))}

# Without bytecode, each of the hundreds of processes that tests start would compile taskmend again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

if "TMPDIR" not in os.environ and _has_room_for_programs(MEMORY):
    os.environ["TMPDIR"] = str(MEMORY)
