"""When the repository's hooks run, and what they can and cannot do to an approval."""

import os
import shutil
import signal

import pytest

from tests.support.repos import PATH, fixable, task_text


@pytest.fixture
def broken(repo):
    repo.commit({PATH: fixable()})
    return repo


def test_post_commit_cannot_push_a_commit_that_is_refused(broken, api_for):
    origin, api = broken.add_remote(), api_for(broken.root)
    broken.hook("pre-commit", f"echo more >> {PATH}; git add {PATH}")
    broken.hook("post-commit", "git push -q origin HEAD:main")
    assert f"changed {PATH}" in api.approve(api.fix(), expect=409)["detail"]
    assert origin.committed() == fixable().encode()


@pytest.mark.parametrize("branch", ["main", "side"])
def test_post_commit_runs_once_at_the_landed_commit(broken, api_for, tmp_path, branch):
    broken.git("switch", "-qC", branch)
    report = f"git rev-parse HEAD main; git status --porcelain; git add -u; grep -c modify {PATH}"
    broken.hook("post-commit", f"({report}) >> {tmp_path}/seen 2>&1")
    api = api_for(broken.root)
    commit = api.approve(api.fix())["commit"]
    assert ((tmp_path / "seen").read_text().split(), broken.leftovers()) == ([commit, commit, "1"], [])


def test_a_failing_post_commit_is_only_reported(broken, api_for):
    broken.hook("post-commit", "echo 'No mail today'; exit 1")
    api = api_for(broken.root)
    done = api.approve(api.fix())
    assert done["commit"] == broken.head
    assert "No mail today" in done["warning"]


def test_nothing_waits_for_what_a_hook_leaves_in_the_background(broken, api_for, tmp_path):
    for name in ("pre-commit", "post-commit", "reference-transaction"):
        broken.hook(name, f"sleep 100 & echo $! >> {tmp_path}/sleepers")
    api = api_for(broken.root)
    api.post(f"proposals/{api.approve(api.fix())['id']}/undo")
    sleepers = (tmp_path / "sleepers").read_text().split()
    assert len(sleepers) >= 6
    for sleeper in sleepers:
        os.kill(int(sleeper), signal.SIGKILL)  # It raises if one was waited for.


OLD_GIT = """#!/bin/sh
case "$*" in
  *" version") echo git version 2.35.0 ;;
  *" hook run "*) echo "git: 'hook' is not a git command." >&2; exit 1 ;;
  *) exec {git} "$@" ;;
esac
"""


@pytest.mark.parametrize("has_hook_run", [True, False])
def test_message_hooks_get_the_arguments_that_git_gives(broken, api_for, monkeypatch, tmp_path, has_hook_run):
    if not has_hook_run:
        (folder := tmp_path / "bin").mkdir()
        (folder / "git").write_text(OLD_GIT.format(git=shutil.which("git")))
        (folder / "git").chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    broken.hook("prepare-commit-msg", 'echo "Source: $2" >> "$1"')
    broken.hook("commit-msg", 'echo "Signed-off-by: $GIT_AUTHOR_NAME  " >> "$1"')
    api = api_for(broken.root)
    api.approve(api.fix())
    assert broken.git("log", "-1", "--format=%B").endswith("\nSource: message\nSigned-off-by: Operator\n")
    assert broken.committed() == task_text().encode()


@pytest.mark.parametrize(
    ("hook", "script", "words"),
    [
        ("pre-commit", f"git update-index --chmod=+x {PATH}", f"changed {PATH}"),
        ("pre-commit", "git commit -qm Mine --no-verify", "changed the history"),
        ("commit-msg", "git rm -q src/tax.py", "changed src/tax.py"),
        ("commit-msg", ': > "$1"', "message empty"),
    ],
)
def test_a_hook_cannot_change_what_is_committed(broken, api_for, hook, script, words):
    broken.hook(hook, script)
    api, before = api_for(broken.root), broken.head
    assert words in api.approve(api.fix(), expect=409)["detail"]
    assert (broken.head, broken.status, broken.leftovers()) == (before, "", [])
