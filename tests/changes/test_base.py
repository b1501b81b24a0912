import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.changes import checked
from tests.support.machine import ROOT, TASKMEND, taskmend
from tests.support.repos import PATH, fixable, path_of


@pytest.fixture
def branch(repo):
    """It moves a cited file. Main had a fault when they parted, and has mended it since."""
    repo.add_task()
    repo.commit(
        {path_of("T-OLD1"): fixable("T-OLD1", today="| `src/tax.py` | x |", files="| `src/tax.py` | maybe | x |")}
    )
    repo.git("branch", "feature")
    repo.delete(path_of("T-OLD1"))
    repo.git("switch", "-q", "feature")
    repo.move("src/cart.py", "src/basket.py", "Rename the cart")
    return repo


def test_every_format_lists_only_what_is_new_since_the_merge_base(branch):
    assert checked(branch, "--base", "main") == (1, [("T-TEST", "renamed-path", "safe")])
    assert checked(branch, "--base", "main", "T-OLD1") == checked(branch, "--base", "feature") == (0, [])
    text, markers, github = (
        taskmend("check", "--base", "main", "--format", name, cwd=branch.root) for name in ("text", "markers", "github")
    )
    assert (text.returncode, markers.returncode, github.returncode) == (1, 1, 1)
    assert text.stdout.startswith(f"Broken by {branch.head[:10]} (Rename the cart): 1 task\n")
    assert text.stdout.endswith("  taskmend fix --write --base main\n")
    assert markers.stdout.splitlines()[:2] == [
        "ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: T-TEST-round-totals",
        "  classes: renamed-path",
    ]
    assert (github.stdout.count("\n"), github.stdout.startswith(f"::error file={PATH},")) == (1, True)


def test_fix_mends_only_what_is_new(branch):
    diff = taskmend("fix", "--base", "main", cwd=branch.root).stdout
    assert (branch.status, "basket" in diff, "T-OLD1" in diff) == ("", True, False)
    taskmend("fix", "--write", "--base", "main", cwd=branch.root)
    assert (branch.status, checked(branch, "--base", "main")) == (f" M {PATH}", (0, []))
    assert checked(branch, "--base", "main", "--rev", "feature")[0] == 1


def test_a_base_that_cannot_be_used_gets_one_line_that_says_what_to_do(branch, tmp_path):
    shallow = branch.clone(tmp_path / "shallow", "--depth=1", "--no-single-branch")
    unrelated = branch.git("commit-tree", "-m", "Alone", "HEAD^{tree}")
    for repo, base, words in (
        (branch, "nowhere", "git fetch"),
        (branch, "--output=x", "git fetch"),
        (branch, "", "git fetch"),
        (branch, unrelated, "shares no history"),
        (shallow, "origin/main", "git fetch --unshallow"),
    ):
        done = taskmend("check", f"--base={base}", cwd=repo.root)
        assert (done.returncode, done.stdout, done.stderr.count("\n"), words in done.stderr) == (2, "", 1, True)


@pytest.mark.parametrize(
    "command",
    ["check --staged --base main", "check --staged --rev main", "fix --write --rev main", "fix --commit --staged"],
)
def test_options_that_contradict_each_other_are_refused(repo, command):
    done = taskmend(*command.split(), cwd=repo.root)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_the_manuals_recipe_works_in_a_shallow_clone(branch, tmp_path):
    recipe, _ = re.findall(r"^```sh\n(.*?)^```", (ROOT / "docs/ci.md").read_text(), re.MULTILINE | re.DOTALL)
    clone = branch.clone(tmp_path / "ci", "--depth=1")
    env = {**os.environ, "PATH": f"{Path(TASKMEND).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", recipe], cwd=clone.root, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, "+| `src/basket.py`" in done.stdout, "T-OLD1" in done.stdout) == (1, True, False)
