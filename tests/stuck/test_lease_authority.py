"""Leases come from their authority, and no fetch touches a ref of the user's."""

import pytest

from tests.support.repos import PATH, Repo, ago, task_text

LEASE, ARCHIVE = "refs/sdlc/tasks/T-TEST", "refs/sdlc/archive/tasks/T-TEST"


def own_refs(repo):
    return repo.git("for-each-ref", "refs/sdlc", "refs/tags")


def is_held(api):
    api.project.fetch()
    api.sync()
    return api.ids("next") == []


@pytest.fixture
def origin(repo):
    repo.commit({PATH: task_text(), "taskmend.toml": 'remote = "origin"\n'})
    return repo.add_remote()


def test_a_fetch_leaves_the_users_refs_alone(repo, origin, api_for):
    repo.lease("T-TEST", expires=ago(hours=-1))
    repo.git("update-ref", "refs/sdlc/archive/tasks/T-DONE", LEASE)
    repo.git("tag", "mine")
    repo.git("config", "fetch.pruneTags", "true")
    repo.git("config", "--add", "remote.origin.fetch", "+refs/sdlc/*:refs/sdlc/*")
    origin.lease("T-ELSE", expires=ago(hours=-1))
    before = own_refs(repo)
    assert (is_held(api_for(repo.root)), own_refs(repo)) == (True, before)


@pytest.mark.parametrize("named_by", ["sdlc.yaml", "variable", "variable, as a path"])
def test_leases_come_from_the_named_authority(repo, origin, api_for, tmp_path, monkeypatch, named_by):
    repo.git("init", "-q", "--bare", tmp_path / "leases.git")
    repo.git("remote", "add", "leases", tmp_path / "leases.git")
    repo.write({"sdlc.yaml": f"lease_authority: {'leases' if named_by == 'sdlc.yaml' else 'origin'}\n"})
    if named_by != "sdlc.yaml":
        monkeypatch.setenv("SDLC_LEASE_AUTHORITY", "leases" if named_by == "variable" else str(tmp_path / "leases.git"))
    api = api_for(repo.root)
    origin.lease("T-TEST", expires=ago(hours=-1))
    assert not is_held(api)
    Repo(tmp_path / "leases.git", init=False).lease("T-TEST", expires=ago(hours=-1))
    assert is_held(api)


def test_the_newer_side_counts_and_the_archive_ends_a_lease(repo, origin, api_for):
    origin.lease("T-TEST", expires=ago(hours=1))
    repo.git("fetch", "-q", "origin", f"{LEASE}:{LEASE}")
    api = api_for(repo.root)
    assert not is_held(api)
    origin.lease("T-TEST", "awaiting-review", expires=None)
    assert is_held(api)
    repo.git("fetch", "-q", "origin", f"{LEASE}:{LEASE}")
    origin.git("update-ref", ARCHIVE, LEASE)
    origin.git("update-ref", "-d", LEASE)
    assert not is_held(api)
    assert LEASE in own_refs(repo)
