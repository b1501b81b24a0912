"""A checkout that cannot take the change: refused before the commit, or left sound after it."""

import errno
import os

import pytest

from tests.support.repos import PATH, TASKS, fixable, task_text


@pytest.fixture
def broken(repo):
    repo.commit({PATH: fixable(), ".gitattributes": "*.md filter=vault\n"})
    return repo


def require_filter(repo, smudge):
    for key, value in {"clean": "cat", "smudge": smudge, "required": "true"}.items():
        repo.git("config", f"filter.vault.{key}", value)


def no_room(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def assert_refused(repo, api, words):
    before = repo.head
    assert words in api.approve(api.fix(), expect=409)["detail"]
    assert (repo.head, repo.status, repo.leftovers()) == (before, "", [])


def test_a_read_only_folder(broken, api_for, monkeypatch):
    folder, access = broken.root / TASKS, os.access
    folder.chmod(0o555)
    if os.geteuid() == 0:  # Root may write anywhere, so it is given anyone else's answer.
        monkeypatch.setattr(os, "access", lambda path, mode: path != folder and access(path, mode))
    assert_refused(broken, api_for(broken.root), f"{TASKS} is read-only")
    folder.chmod(0o755)


@pytest.mark.parametrize("has_hooks", [False, True])
def test_a_required_filter_that_fails(broken, api_for, has_hooks):
    require_filter(broken, "echo 'The vault is shut' >&2; false")
    if has_hooks:
        broken.hook("pre-commit", "exit 0")
    assert_refused(broken, api_for(broken.root), "The vault is shut")


def test_a_filter_that_fails_only_after_the_commit(broken, api_for):
    require_filter(broken, f'test "$(git rev-parse main)" = {broken.head} && cat')
    api = api_for(broken.root)
    done = api.approve(api.fix())
    assert done["commit"] == broken.head
    assert f"run `git restore -- {PATH}`" in done["warning"]
    assert (broken.git("diff", "--cached"), broken.leftovers()) == ("", [])
    require_filter(broken, "cat")
    broken.git("restore", "--", PATH)
    assert ((broken.root / PATH).read_text(), broken.status) == (task_text(), "")


@pytest.mark.parametrize("step", ["os.fsync", "os.link", "shutil.copy2"], ids=["journal", "lock", "index"])
def test_a_full_disk(broken, api_for, monkeypatch, step):
    api = api_for(broken.root)
    with monkeypatch.context() as while_full:
        while_full.setattr(step, no_room)
        assert_refused(broken, api, "No space left on device")
    assert api.approve(api.fix())["commit"] == broken.head


def test_git_cannot_make_our_worktree(broken, api_for):
    (broken.root / ".git/worktrees").write_text("In the way.")
    assert_refused(broken, api_for(broken.root), "git failed")


def test_a_push_stands_though_the_checkout_cannot_take_it(broken, api_for, monkeypatch):
    before = broken.commit({"taskmend.toml": 'remote = "origin"\n'})
    origin, api = broken.add_remote(), api_for(broken.root)
    monkeypatch.setattr("shutil.copy2", no_room)
    assert api.approve(api.fix())["commit"] == origin.head != before
    assert (broken.head, broken.status, broken.leftovers()) == (before, "", [])
