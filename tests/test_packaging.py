"""taskmend as pip installs it, away from this checkout."""

import re
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.machine import ROOT
from tests.support.repos import PATH, Repo, fixable, task_text

SOURCES = ("app", "alembic", "static", "templates", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_serves_and_commits_inside_a_repository_with_its_own_app_package(repo, tmp_path, server_for, way):
    copy = Repo(tmp_path / "source")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy.root / name)
    copy.commit()
    target = f"git+file://{copy.root}"
    if way == "wheel":  # By way of the source archive, which leaves out what git ignores.
        subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, copy.root], check=True)
        (target,) = tmp_path.glob("*.whl")
    # The dependencies are borrowed from this environment, so that the test needs no network.
    venv.create(tmp_path / "venv")
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    install = ("-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--ignore-installed", target)
    subprocess.run([tmp_path / "venv/bin/python", *install], check=True)
    assert (packages / "app/static/vendor/htmx-LICENSE.txt").exists()
    repo.commit({PATH: fixable(), "app/__init__.py": "raise SystemExit('the wrong app')"})

    server = server_for("serve", command=tmp_path / "venv/bin/taskmend", cwd=repo.root)

    for asset in re.findall(r'"(/static/[^"]+)"', server.page("")):
        assert server.request("GET", asset).content == Path(ROOT, asset[1:]).read_bytes()
    server.approve(server.fix())
    assert repo.committed() == task_text().encode()
