"""The write path under each git, ref format, index format and hash that people use."""

import os

import pytest

from app.git.branches import commits_made_on_branches
from app.git.repository import Repository
from tests.support.machine import conda_program
from tests.support.repos import PATH, Repo, fixable, task_text

MANY_FILES = {"core.splitIndex": "true", "feature.manyFiles": "true"}
FLAVOURS = {
    "system-sha256-split": (False, {"GIT_DEFAULT_HASH": "sha256"}, MANY_FILES),
    "new-split": (True, {}, {"core.splitIndex": "true"}),
    "new-split-many-files": (True, {}, MANY_FILES),
    "new-reftable-sha256": (True, {"GIT_DEFAULT_REF_FORMAT": "reftable", "GIT_DEFAULT_HASH": "sha256"}, {}),
}


def use_new_git(monkeypatch, tmp_path):
    """Git alone, and none of the programs that are installed beside it."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/git").symlink_to(conda_program("git"))
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")


@pytest.fixture(params=FLAVOURS)
def shop(request, monkeypatch, tmp_path):
    is_new, variables, settings = FLAVOURS[request.param]
    if is_new:
        use_new_git(monkeypatch, tmp_path)
    with monkeypatch.context() as while_making:
        for name, value in variables.items():
            while_making.setenv(name, value)
        shop = Repo(tmp_path / "shop")
        shop.add_sources("src/cart.py", "src/tax.py")
        shop.commit({PATH: fixable()})
        shop.git("switch", "-qc", "side")
        shop.commit({"src/tax.py": "theirs"})
        shop.git("switch", "-q", "main")
        shop.commit({"src/tax.py": "ours"})
        shop.origin = shop.add_remote()
    shop.write({"staged.txt": "theirs"})
    shop.git("add", "staged.txt")
    # Last, since with both settings git 2.56 loses any index that it writes.
    for key, value in settings.items():
        shop.git("config", key, value)
    if settings and not (is_new and settings == MANY_FILES):
        shop.git("update-index", "--split-index")
    return shop


def status_of(repo):
    return repo.git("--no-optional-locks", "status", "--porcelain")


@pytest.mark.parametrize("has_hooks", [False, True])
def test_an_approval_and_its_undo_change_the_task_alone(shop, api_for, has_hooks):
    if has_hooks:
        shop.hook("pre-commit", f'test "$(git diff --cached --name-only)" = {PATH} && test -f src/cart.py')
    api, before = api_for(shop.root), shop.head
    done = api.approve(api.fix())
    assert shop.git("diff", "--name-status", before, "main") == f"M\t{PATH}"
    assert shop.committed() == (shop.root / PATH).read_bytes() == task_text().encode()
    assert (status_of(shop), shop.leftovers()) == ("A  staged.txt", [])
    api.post(f"proposals/{done['id']}/undo")
    assert (shop.git("diff", before, "main"), status_of(shop)) == ("", "A  staged.txt")


def test_a_push_changes_the_task_alone(shop, api_for):
    shop.write({"taskmend.toml": 'remote = "origin"\n'})
    api, before = api_for(shop.root), shop.head
    assert api.approve(api.fix())["commit"] == shop.origin.head == shop.head
    assert shop.origin.git("diff", "--name-status", before, "main") == f"M\t{PATH}"
    assert shop.origin.committed() == (shop.root / PATH).read_bytes() == task_text().encode()


@pytest.mark.parametrize("shop", ["system-sha256-split", "new-reftable-sha256"], indirect=True)
def test_no_commit_is_made_in_the_middle_of_an_operation(shop, api_for):
    shop.git("rm", "-qf", "staged.txt")
    api, before = api_for(shop.root), shop.head
    proposal = api.fix()
    for operation in ("cherry-pick", "revert", "merge", "rebase"):
        assert shop.attempt(operation, "side").returncode
        shop.git("add", "src/tax.py")  # With the conflict settled, only git's own state tells.
        assert f"A {operation} " in api.approve(proposal, expect=409)["detail"]
        shop.git(operation, "--abort")
    assert shop.attempt("merge", "--squash", "side").returncode
    assert "merge with conflicts" in api.approve(proposal, expect=409)["detail"]
    assert shop.head == before


def test_hooks_that_are_set_in_the_configuration(repo, api_for, monkeypatch, tmp_path):
    use_new_git(monkeypatch, tmp_path)
    before = repo.commit({PATH: fixable()})
    for event in ("pre-commit", "post-commit"):
        repo.git("config", f"hook.on-{event}.event", event)
        repo.git("config", f"hook.on-{event}.command", f"git rev-parse main >> {tmp_path}/seen")
    api = api_for(repo.root)
    api.approve(api.fix())
    assert (tmp_path / "seen").read_text().split() == [before, repo.head]


@pytest.mark.parametrize("shop", ["system-sha256-split", "new-reftable-sha256"], indirect=True)
def test_the_reflog_tells_a_commit_made_on_a_branch_from_its_start(shop):
    repository = Repository(shop.root)
    tip, start = shop.git("rev-parse", "side", "side~").split()
    made = commits_made_on_branches(repository)
    assert [("refs/heads/side", commit) in made for commit in (tip, start)] == [True, False]
