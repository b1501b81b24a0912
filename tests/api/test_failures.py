"""A failure costs one project or one request, and says what it is."""

import errno
import shutil
import sys

import pytest
from sqlalchemy import event

from app.cli import check, main
from app.db.paging import encode_cursor
from app.index import checking
from app.index.publishing import Publisher
from tests.support.repos import PATH, Repo, fixable, task_text
from tests.support.servers import eventually

HTML = {"Accept": "text/html"}


def failing_with(error):
    def fail(*_, **__):
        raise error

    return fail


def problems(api):
    return {each["slug"]: each["problem"] for each in api.get("/api/v1/projects")["items"]}


def test_a_bug_in_a_sync_is_the_projects_problem_until_one_succeeds(repo, api_for, monkeypatch):
    api = api_for(repo.root)
    repo.add_task()
    with monkeypatch.context() as patch:
        patch.setattr(Publisher, "backlog", failing_with(KeyError("odd")))
        detail = api.post("sync", expect=500)["detail"]
    assert "index/indexer.py" in detail
    assert detail.endswith("KeyError: 'odd'")
    assert (problems(api), "KeyError" in api.page("tasks")) == ({"shop": detail}, True)
    api.get("/healthz", expect=503)
    api.sync()
    assert (problems(api), api.ids("tasks"), api.get("/healthz")["status"]) == ({"shop": None}, ["T-TEST"], "ok")


def test_a_bug_in_one_projects_first_index_spares_the_others(repo, tmp_path, api_for, monkeypatch):
    repo.add_task()
    other = Repo(tmp_path / "other")
    other.add_task("T-ODD1")
    facts_of = checking.facts_of

    def fail_on_one(task, *arguments, **options):
        return 1 / 0 if task.id == "T-ODD1" else facts_of(task, *arguments, **options)

    monkeypatch.setattr(checking, "facts_of", fail_on_one)
    api = api_for(other.root, repo.root)
    assert api.ids("/api/v1/projects/shop/tasks") == ["T-TEST"]
    assert ("ZeroDivisionError" in problems(api)["other"], problems(api)["shop"]) == (True, None)
    assert api.get("/healthz") == {"status": "degraded", "problems": 1}


def test_a_bug_in_a_command_is_one_line_and_exit_2(monkeypatch, capsys):
    monkeypatch.setattr(check, "run", failing_with(ValueError("bad\x1b range\nand more")))
    monkeypatch.setattr(sys, "argv", ["taskmend", "check"])
    monkeypatch.setattr(main.signal, "signal", lambda *_: None)
    with pytest.raises(SystemExit, match="2"):
        main.main()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("taskmend: An unexpected error at cli/main.py:")
    assert line.endswith(r"ValueError: bad\x1b range")


def test_a_full_database_is_a_problem_though_it_cannot_be_stored(repo, api_for):
    api = api_for(repo.root)
    engine = api.service.database.engine

    def forbid_growth(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(engine, "connect", forbid_growth)
    engine.dispose()
    repo.add_task(goal="Totals are out by a cent. " * 5000)
    assert "disk is full" in api.post("sync", expect=503)["detail"]
    assert "disk is full" in problems(api)["shop"]
    api.get("/healthz", expect=503)
    event.remove(engine, "connect", forbid_growth)
    engine.dispose()
    assert (api.sync(), problems(api)) == ([PATH], {"shop": None})


def test_a_full_disk_is_named_in_any_answer(repo, api_for, monkeypatch):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    monkeypatch.setattr(api.service.database, "lock", failing_with(OSError(errno.ENOSPC, "No space left on device")))
    assert api.fix(expect=507)["title"] == "The disk is full"


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_repository_that_is_cloned_again_is_served_again(repo, api_for, is_noticed):
    repo.commit({PATH: fixable()})
    origin = repo.add_remote()
    api = api_for(repo.root)
    shutil.rmtree(repo.root)
    if is_noticed:
        assert "is gone" in api.post("sync", expect=422)["detail"]
        assert "is gone" in api.get("tasks/T-TEST", expect=503)["detail"]
    repo = origin.clone(repo.root)
    api.sync()
    assert api.approve(api.fix())["commit"] == repo.head
    assert api.get("tasks/T-TEST")["verdict"] == "ready"


def test_the_watcher_follows_the_new_clone(repo, server_for):
    repo.add_task()
    origin = repo.add_remote()
    server = server_for("serve", "--repo", repo.root)
    shutil.rmtree(repo.root)
    eventually(lambda: server.client.get("/healthz").status_code == 503)
    repo = origin.clone(repo.root)
    eventually(lambda: server.client.get("/healthz").status_code == 200)
    repo.add_task("T-NEXT")
    eventually(lambda: server.ids("tasks") == ["T-NEXT", "T-TEST"])
    assert server.get("tasks/T-TEST")["text"] == task_text()


def test_a_repository_further_up_does_not_stand_in_for_one_that_is_gone(repo, api_for):
    repo.add_task()
    inner = Repo(repo.root / "inner")
    inner.add_task("T-NEXT")
    api = api_for(inner.root)
    shutil.rmtree(inner.root / ".git")
    assert "is gone" in api.post("sync", expect=422)["detail"]
    assert api.ids("tasks") == ["T-NEXT"]


@pytest.mark.usefixtures("_both_engines")
def test_values_that_postgresql_cannot_take(repo, api_for):
    hard_to_compress = "".join(chr(0x4E00 + number * 7919 % 20000) for number in range(4000))
    repo.commit({PATH: task_text(hard_to_compress)})
    api = api_for(repo.root)
    (task,) = api.get("tasks")["items"]
    assert task["id"] == "T-TEST-round-totals"
    for value in (True, None, 1.5, 2**31, "1", [1]):
        api.get("proposals", expect=422, cursor=encode_cursor([value]))


@pytest.mark.parametrize("path", ["/p/shop/tasks/T-NONE", "/p/shop/nowhere", "/p/shop/activity?cursor=x", "/nowhere"])
def test_an_error_page_keeps_the_navigation(repo, api_for, path):
    page = api_for(repo.root).client.get(path, headers=HTML)
    assert (page.is_client_error, 'href="/p/shop/activity"' in page.text) == (True, True)


def test_an_error_page_shows_a_stranger_no_project(repo, api_for):
    page = api_for(repo.root).client.get("/nowhere", headers={**HTML, "Host": "elsewhere.example"})
    assert (page.status_code, "shop" in page.text) == (404, False)
