"""The hooks of `.pre-commit-hooks.yaml`, run by the real pre-commit."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.changes import stage_move
from tests.support.machine import ROOT, TASKMEND, taskmend
from tests.support.repos import PATH, Repo, fixable, path_of, task_text

MANIFEST = ROOT / ".pre-commit-hooks.yaml"
ALL = [hook["id"] for hook in yaml.safe_load(MANIFEST.read_text())]


def pre_commit(*arguments, cwd):
    done = subprocess.run([sys.executable, "-m", "pre_commit", *arguments], cwd=cwd, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode()


@pytest.fixture
def install(repo, tmp_path, monkeypatch):
    """From a repository with our manifest. The hooks run the taskmend under test, so nothing is downloaded."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.setenv("PATH", f"{Path(TASKMEND).parent}{os.pathsep}{os.environ['PATH']}")
    ours = Repo(tmp_path / "taskmend")
    ours.commit({MANIFEST.name: MANIFEST.read_bytes()})

    def hooks(*ids):
        entry = {
            "repo": str(ours.root),
            "rev": ours.head,
            "hooks": [{"id": each, "language": "system"} for each in ids],
        }
        repo.commit({".pre-commit-config.yaml": yaml.safe_dump({"repos": [entry]})})
        pre_commit("install", cwd=repo.root)

    return hooks


def commit(repo, *options):
    done = repo.attempt("commit", "-m", "Change", *options)
    return done.returncode, done.stderr.decode()


def test_the_manifest_is_valid(tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path))
    pre_commit("validate-manifest", MANIFEST, cwd=ROOT)


def test_the_staged_check_stops_a_move_and_ignores_an_old_fault(repo, install):
    repo.commit({PATH: task_text(), path_of("T-OLD1"): task_text("T-OLD1", goal="TBD")})
    install("taskmend-check-staged")
    stage_move(repo, "src/cart.py", "src/basket.py")
    code, said = commit(repo)
    assert (code, "taskmend fix --write --staged" in said, "TBD" in said) == (1, True, False)
    taskmend("fix", "--write", "--staged", cwd=repo.root)
    assert commit(repo, "-a")[0] == 0


def test_the_mending_hook_writes_the_fix_and_the_next_try_passes(repo, install):
    repo.add_task()
    install("taskmend-fix-staged", "taskmend-check-staged")
    stage_move(repo, "src/cart.py", "src/basket.py")
    repo.write({"src/tax.py": "not staged\n"})
    assert (commit(repo)[0], "basket" in (repo.root / PATH).read_text()) == (1, True)
    repo.git("add", PATH)
    assert (commit(repo)[0], repo.status) == (0, " M src/tax.py")


def test_no_hook_refuses_a_commit_that_only_mends_tasks(repo, install):
    draft = task_text("T-DRFT", status="planning/draft", goal="TBD")
    repo.commit({PATH: fixable(goal="TBD"), path_of("T-AAAA"): fixable("T-AAAA"), path_of("T-DRFT"): draft})
    install(*ALL)
    repo.write({PATH: task_text(goal="TBD")})
    assert commit(repo, "-a")[0] == 0
    for other in ({"src/tax.py": "code\n"}, {path_of("T-DRFT"): draft.replace("planning/draft", "open/ready")}):
        repo.write(other)
        assert commit(repo, "-a")[0] == 1, "taskmend-check still refuses any other commit while a task is broken"
        repo.git("checkout", ".")


def test_no_hook_refuses_taskmends_own_fix_or_its_undo(repo, install, api_for):
    repo.commit({PATH: fixable(), path_of("T-AAAA"): fixable("T-AAAA")})
    install(*ALL)
    api = api_for(repo.root)
    fix = api.fix()
    api.approve(fix)
    assert repo.committed() == task_text().encode()
    api.post(f"proposals/{fix['id']}/undo")
    assert (repo.committed(), repo.status) == (fixable().encode(), "")
