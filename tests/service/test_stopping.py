"""SIGTERM while a commit hook holds a write open."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.logged_server import logged_server
from tests.support.repos import PATH, fixable, path_of, task_text
from tests.support.servers import eventually


class SlowHook:
    def __init__(self, repo, folder):
        self._began, self._may_end = folder / "began", folder / "may-end"
        repo.hook("pre-commit", f"touch {self._began}; until [ -e {self._may_end} ]; do sleep 0.1; done")

    def wait_until_it_runs(self):
        eventually(self._began.exists, 120)

    def let_it_end(self):
        self._may_end.touch()


@pytest.fixture
def hook(repo, tmp_path):
    repo.commit({PATH: fixable(), path_of("T-THEN"): fixable("T-THEN")})
    hook = SlowHook(repo, tmp_path)
    yield hook
    hook.let_it_end()


def test_an_approval_is_finished_and_answered(repo, hook):
    with logged_server(cwd=repo.root) as server, ThreadPoolExecutor() as pool:
        approval = pool.submit(server.approve, server.fix())
        hook.wait_until_it_runs()
        server.process.terminate()
        server.wait_for("Stopping")
        hook.let_it_end()
        assert approval.result()["commit"] == repo.head
        assert server.process.wait(120) == 143
    assert (repo.committed(), repo.git("status", "--porcelain")) == (task_text().encode(), "")


@pytest.mark.usefixtures("_both_engines")
def test_an_unattended_fix_is_finished_and_the_next_is_not_begun(repo, hook):
    repo.write({"taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n"})
    with logged_server(cwd=repo.root) as server:
        hook.wait_until_it_runs()
        server.process.terminate()
        server.wait_for("Waiting for writes")
        hook.let_it_end()
        assert server.process.wait(120) == 143
        assert "approved a change to T-TEST" in server.log
    assert (repo.committed(), repo.git("status", "--porcelain", "docs")) == (task_text().encode(), "")
    assert "T-THEN" not in repo.subjects()[0]


def test_a_write_that_is_killed_after_all_can_be_approved_again(repo, hook):
    before = repo.head
    with logged_server(cwd=repo.root) as server, ThreadPoolExecutor() as pool:
        proposal = server.fix()
        pool.submit(server.approve, proposal)
        hook.wait_until_it_runs()
        server.process.terminate()
        server.wait_for("Stopping")
        server.process.kill()
    hook.let_it_end()
    with logged_server(cwd=repo.root) as server:
        assert (server.get(f"proposals/{proposal['id']}")["state"], repo.head) == ("pending", before)
        server.approve(proposal)
    assert (repo.committed(), repo.git("status", "--porcelain")) == (task_text().encode(), "")
