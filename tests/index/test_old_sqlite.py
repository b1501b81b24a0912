"""SQLite 3.34, which Debian 11 and Red Hat 9 have, lacks `RETURNING` and `MATERIALIZED`."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

from tests.support.machine import require
from tests.support.repos import PATH, fixable, path_of


def test_a_server_works_on_sqlite_3_34(repo, server_for):
    library = Path(os.environ.get("CONDA_PROGRAMS", ""), "../old-sqlite/lib/libsqlite3.so.0").resolve()
    require(library.exists(), "there is no SQLite 3.34 beside CONDA_PROGRAMS")
    # Python's module may be linked to functions that came later. The system's library supplies those.
    maps = Path("/proc/self/maps").read_text().split()
    env = {"LD_PRELOAD": f"{library} {next(word for word in maps if 'libsqlite3' in word)}"}
    version = [sys.executable, "-c", "import sqlite3; print(sqlite3.sqlite_version)"]
    assert "3.34.0" == subprocess.check_output(version, env=env, text=True).strip() != sqlite3.sqlite_version

    repo.commit({PATH: fixable(), path_of("T-NEXT"): fixable("T-NEXT")})
    server = server_for("serve", "--repo", repo.root, env=env)
    approved = server.approve(server.fix())
    assert server.post(f"proposals/{approved['id']}/undo")["state"] == "undone"
    assert server.post(f"proposals/{server.fix('T-NEXT')['id']}/reject")["state"] == "rejected"
    assert sorted(server.ids("search", q="cent")) == sorted(server.ids("tasks", q="cent")) == ["T-NEXT", "T-TEST"]
    for page in ("", "stuck", "tasks/T-TEST", "board", "backlog", "followups", "runs", "insights", "activity"):
        server.page(page)
