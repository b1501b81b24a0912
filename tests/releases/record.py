"""Records a release: `python -m tests.releases.record VERSION COMMIT` writes `tests/releases/VERSION/`."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.releases.installation import Invoicing, Shop
from tests.releases.interface import SAMPLE, observe
from tests.releases.program import HERE, Program, git
from tests.releases.record_installation import record_installation
from tests.releases.record_shop import record_shop
from tests.support.postgres import Cluster


def record(version, commit, folder):
    code, target = folder / "code", HERE / version
    code.mkdir()
    target.mkdir(exist_ok=True)
    git(HERE.parents[1], "archive", "--output", folder / "code.tar", commit)
    subprocess.run(["tar", "-xf", folder / "code.tar", "-C", code], check=True)
    _record_interface(Program(folder / "data", code), folder, target)
    (target / "repository.fast-export").unlink(missing_ok=True)
    cluster = Cluster()
    try:
        for kind, use in ((Invoicing, record_installation), (Shop, record_shop)):
            use(kind(folder / f"{kind.__name__}-sqlite", code=code), target)
            use(kind(folder / f"{kind.__name__}-postgresql", cluster.new_database(), code=code), target)
    finally:
        cluster.remove()


def _record_interface(program, folder, target):
    if not SAMPLE.exists():
        with program.serving("demo") as server:
            root = re.search(r"The sample repository is (.*)\. It", server.output)[1]
            SAMPLE.write_text(git(root, "fast-export", "--branches", "--glob=refs/sdlc") + "\n")
    interface = observe(program, folder / "interface")
    (target / "openapi.json").write_text(_in_lines(interface.pop("openapi"), depth=3) + "\n")
    (target / "mcp.json").write_text(_in_lines(interface.pop("mcp"), depth=2) + "\n")
    (target / "interface.json").write_text(_in_lines(interface, depth=3) + "\n")


def _in_lines(value, depth):
    """JSON with a line for each entry down to that depth, so that a record is short and can be searched."""
    if depth and isinstance(value, dict):
        entries = (f"{json.dumps(key)}: {_in_lines(inner, depth - 1)}" for key, inner in value.items())
        return "{\n" + ",\n".join(entries) + "\n}"
    if depth and isinstance(value, list):
        return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
    return json.dumps(value)


if __name__ == "__main__":
    os.environ |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    with tempfile.TemporaryDirectory() as scratch:
        record(*sys.argv[1:], Path(scratch))
