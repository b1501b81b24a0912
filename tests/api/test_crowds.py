"""Many requests at once, and requests during a sync."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.index.publishing import Publisher
from app.tasks import queues
from tests.support.repos import PATH, fixable, path_of
from tests.support.servers import eventually


@pytest.mark.usefixtures("postgres")
def test_sixty_previews_at_once_on_postgresql(repo, server_for):
    names = [f"T-{number:04}" for number in range(60)]
    repo.commit({path_of(name): fixable(name) for name in names})
    server = server_for("serve", "--repo", repo.root)
    with ThreadPoolExecutor(len(names)) as crowd:
        assert [proposal["task"] for proposal in crowd.map(server.fix, names)] == names


def test_reads_go_on_while_more_writers_wait_than_there_are_workers(repo, server_for, tmp_path):
    repo.commit({PATH: fixable()})
    started, release = tmp_path / "started", tmp_path / "release"
    repo.hook("pre-commit", f"touch {started}; until [ -e {release} ]; do sleep 0.1; done")
    server = server_for("serve", "--repo", repo.root)
    proposal, sent = server.fix(), []
    trace = {"trace": lambda name, _: name.endswith("send_request_body.complete") and sent.append(name)}
    with ThreadPoolExecutor(90) as crowd:
        try:
            paths = [f"proposals/{proposal['id']}/approve"] * 45
            approvals = [crowd.submit(server.request, "POST", path, extensions=trace) for path in paths]
            eventually(started.exists)
            syncs = [crowd.submit(server.request, "POST", "sync", extensions=trace) for _ in range(45)]
            eventually(lambda: len(sent) == 90)
            for _ in range(3):
                assert (server.get("/healthz")["status"], server.ids("triage")) == ("ok", ["T-TEST"])
            assert not any(approval.done() for approval in approvals)
        finally:
            release.touch()
    assert {approval.result().json()["commit"] for approval in approvals} == {repo.head}
    assert all(sync.result().is_success for sync in syncs)


@pytest.fixture
def first_deleted(repo, api_for):
    """A server that has yet to index the deletion of its first queued task."""
    repo.commit({path_of(name): fixable(name) for name in ("T-AAAA", "T-BBBB")})
    api = api_for(repo.root)
    repo.delete(path_of("T-AAAA"))
    return api


@pytest.mark.usefixtures("_both_engines")
def test_a_page_in_the_middle_of_a_sync_shows_the_old_state(first_deleted, monkeypatch):
    api, pages = first_deleted, []
    api.page("")
    monkeypatch.setattr(Publisher, "backlog", lambda *_: pages.append(api.page("")))
    api.project.sync()
    assert ("T-AAAA" in pages[0], "T-AAAA" in api.page("")) == (True, False)


@pytest.mark.usefixtures("_both_engines")
def test_a_sync_in_the_middle_of_a_page_leaves_it_the_old_state(first_deleted, monkeypatch):
    api, queue = first_deleted, queues.queue

    def queue_after_a_sync(*arguments, **options):
        with ThreadPoolExecutor(1) as watcher:
            watcher.submit(api.project.sync).result()
        return queue(*arguments, **options)

    monkeypatch.setattr(queues, "queue", queue_after_a_sync)
    assert ("T-AAAA" in api.page(""), "T-AAAA" in api.page("")) == (True, False)


def test_a_page_follows_the_rows_that_another_process_indexed(repo, api_for):
    one, other = api_for(repo.root), api_for(repo.root)
    repo.commit({PATH: fixable()})
    other.sync()
    assert one.get("tasks/T-TEST")["text"] == fixable()
