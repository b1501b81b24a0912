"""Clones that are not the usual kind: partial ones, and our own of a URL."""

import pytest

from app.errors import TaskmendError
from app.git.repository import Repository
from tests.support.machine import taskmend
from tests.support.repos import PATH, Repo, fixable, source, task_text


@pytest.mark.parametrize("setting", ["sha256", "explicit bare repositories"])
def test_a_url_is_served_and_pushed_to(tmp_path, api_for, monkeypatch, setting):
    with monkeypatch.context() as while_making:
        while_making.setenv("GIT_DEFAULT_HASH", "sha256" if setting == "sha256" else "sha1")
        repo = Repo(tmp_path / "shop")
        repo.commit({PATH: fixable(), "src/cart.py": source("cart")})
        origin = repo.add_remote()
    origin.git("config", "--file", tmp_path / "config", "user.name", "Operator")
    origin.git("config", "--file", tmp_path / "config", "user.email", "operator@example.com")
    if setting != "sha256":
        origin.git("config", "--file", tmp_path / "config", "safe.bareRepository", "explicit")
    with monkeypatch.context() as while_serving:
        while_serving.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
        api = api_for(f"file://{origin.root}")
        done = api.approve(api.fix())
    assert (origin.head, origin.committed()) == (done["commit"], task_text().encode())


@pytest.fixture
def partial_clone(repo, tmp_path):
    """Its task cites a file that was moved, with an edit, five times. It is long enough for each move to be sure."""
    repo.commit({"src/cart.py": source("src/cart.py", 120)})
    repo.add_task()
    repo.commit({"src/tax.py": "Never needed."})
    repo.commit({"src/tax.py": source("tax")})
    path = "src/cart.py"
    for number in range(5):
        moved = f"src/{number}/cart.py"
        repo.move(path, moved, files={moved: source("src/cart.py", 120) + f"edit {number}\n"})
        path = moved
    repo.git("config", "uploadpack.allowFilter", "true")

    def clone(kind, before_answering):
        made = repo.clone(tmp_path / "partial", f"--filter={kind}")
        made.git("config", "remote.origin.uploadpack", f"{before_answering}; git upload-pack")
        return made

    return clone


@pytest.mark.parametrize(("kind", "fetches"), [("blob:none", 1), ("tree:0", 2)])
def test_a_partial_clone_fetches_what_it_needs_at_once(repo, partial_clone, tmp_path, kind, fetches):
    clone = partial_clone(kind, f"echo fetch >> {tmp_path}/fetches")
    for _ in ("fetching", "with all at hand"):
        assert "src/4/cart.py" in clone.gate().fixed == repo.gate().fixed
        assert len((tmp_path / "fetches").read_text().split()) == fetches
    unread = repo.git("hash-object", "--stdin", stdin=b"Never needed.")
    assert f"?{unread}" in clone.git("rev-list", "--objects", "--missing=print", "HEAD")


def test_a_partial_clone_gives_up_on_a_stalled_remote(repo, partial_clone, monkeypatch):
    clone = partial_clone("blob:none", "sleep 600")
    monkeypatch.setenv("TASKMEND_REMOTE_TIMEOUT", "1")
    done = taskmend("check", "--repo", clone.root)
    assert (done.returncode, "missing-history" in done.stdout) == (1, True)
    with pytest.raises(TaskmendError, match="partial clone"):
        Repository(clone.root).read(repo.git("hash-object", "--stdin", stdin=b"Never needed."))
