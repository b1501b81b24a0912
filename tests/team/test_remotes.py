"""Projects that follow a remote, and many projects in one server."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from app.proposals import store
from app.proposals.mend import Mend
from tests.support.machine import taskmend
from tests.support.repos import PATH, ago, fixable, path_of, task_text
from tests.support.servers import eventually

SUBJECT = "chore(tasks): auto-fix kind-mismatch for T-TEST-round-totals"


@pytest.fixture
def origin(repo):
    repo.commit({PATH: fixable()})
    return repo.add_remote()


@pytest.fixture
def api(origin, api_for, _both_engines, tmp_path, monkeypatch):
    (tmp_path / "gitconfig").write_text("[user]\nname = Server\nemail = server@example.com\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    return api_for(f"file://{origin.root}")


def push(repo, files, message="Theirs"):
    repo.commit(files, message)
    repo.git("push", "-q")


def test_an_approval_is_built_on_the_remotes_new_tip(repo, origin, api):
    proposal = api.fix()
    push(repo, {"other.py": "x"})
    done = api.approve(proposal)
    assert (done["delivery"], done["commit"], origin.subjects()[:2]) == ("pushed", origin.head, [SUBJECT, "Theirs"])
    assert "fetched <time" in api.page("")


@pytest.mark.parametrize("change", ["task", "lease"])
def test_it_is_stale_if_the_fix_no_longer_derives_there(repo, origin, api, change):
    proposal = api.fix()
    if change == "task":
        push(repo, {PATH: fixable(goal="Changed.")})
    else:
        origin.lease("T-TEST", expires=ago(hours=-1))
    api.approve(proposal, expect=409)
    assert (api.get(f"proposals/{proposal['id']}")["state"], SUBJECT in origin.subjects()) == ("stale", False)


def test_a_server_that_has_not_fetched_does_not_take_a_pushed_fix_for_lost(origin, api, api_for, monkeypatch, tmp_path):
    if not api.service.database.is_sqlite:
        monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path / "second"))
    behind = api_for(f"file://{origin.root}")
    behind.page("")
    done = api.approve(api.fix())
    # Not by a request, which would first catch up with what the other server has indexed.
    again = store.preview(behind.project, Mend(path=PATH))
    assert (again.id, again.state, again.commit) == (done["id"], "committed", done["commit"])


def hook(origin, name, script):
    (origin.root / "hooks" / name).write_text(f"#!/bin/sh\n{script}\n")
    (origin.root / "hooks" / name).chmod(0o755)


def test_a_refused_push_shows_the_remotes_own_words(origin, api):
    hook(origin, "pre-receive", "echo 'main is protected' >&2; exit 1")
    assert "main is protected" in api.approve(api.fix(), expect=409)["detail"]
    assert (api.fix()["delivery"], "failed to push" in api.page("")) == ("failed", True)
    (origin.root / "hooks/pre-receive").unlink()
    assert api.approve(api.fix())["delivery"] == "pushed"


def test_a_push_that_loses_every_race_says_so(origin, api):
    theirs = "$(git -c user.name=Ada -c user.email=ada@example.com commit-tree -p main -m Theirs main^{tree})"
    outside_the_push = "unset GIT_QUARANTINE_PATH GIT_OBJECT_DIRECTORY"
    hook(origin, "pre-receive", f"{outside_the_push}; git update-ref refs/heads/main {theirs}")
    assert "Others kept pushing to main first" in api.approve(api.fix(), expect=409)["detail"]
    assert SUBJECT not in origin.subjects()
    (origin.root / "hooks/pre-receive").unlink()
    assert api.approve(api.fix())["commit"] == origin.head


def test_a_push_whose_answer_was_lost_is_not_made_twice(origin, api):
    hook(origin, "reference-transaction", '[ "$1" = committed ] && kill -9 $PPID; exit 0')
    assert api.approve(api.fix())["commit"] == origin.head
    assert origin.subjects().count(SUBJECT) == 1


def test_the_remote_goes_away_and_comes_back(origin, api):
    proposal, away = api.fix(), origin.root.rename(origin.root.with_name("away"))
    api.approve(proposal, expect=409)
    api.sync()
    assert (api.ids("triage"), "could not be fetched" in api.page("")) == (["T-TEST"], True)
    away.rename(origin.root)
    assert api.approve(proposal)["commit"] == origin.head
    assert api.get("")["fetch_error"] is None


@pytest.mark.parametrize("has_unpushed", [False, True])
def test_a_checkout_that_opts_in_pushes_our_commit_and_never_the_operators(repo, origin, api_for, has_unpushed):
    repo.write({"taskmend.toml": 'remote = "origin"\n'})
    push(repo, {})
    if has_unpushed:
        repo.commit({"secret.txt": "not yet"}, "Private")
    api = api_for(repo.root)
    api.approve(api.fix())
    assert (origin.subjects()[:2], origin.committed()) == ([SUBJECT, "Theirs"], task_text().encode())
    assert (repo.subjects()[0], repo.status, repo.leftovers()) == ("Private" if has_unpushed else SUBJECT, "", [])


def test_it_fetches_on_an_interval(repo, origin, server_for):
    server = server_for("serve", "--repo", f"file://{origin.root}", env={"TASKMEND_FETCH_INTERVAL": "0.2"})
    push(repo, {path_of("T-NEXT"): task_text("T-NEXT")})
    eventually(lambda: server.ids("tasks") == ["T-NEXT", "T-TEST"])


class AsksForAPassword(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("WWW-Authenticate", "Basic")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("credentials", ["", "me:s3cret@", "s3cret@"])
def test_no_prompt_hangs_and_no_credential_shows(repo, server_for, monkeypatch, credentials):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), AsksForAPassword) as remote:
        threading.Thread(target=remote.serve_forever, daemon=True).start()
        url = f"http://{credentials}127.0.0.1:{remote.server_port}/locked.git"
        server = server_for("serve", "--repo", repo.root, "--repo", url)
        shown = "".join(server.request("GET", path).text for path in ("/", "/p/locked", "/api/v1/projects"))
        shown += server.stop()
        remote.shutdown()
    assert ("could not be fetched" in shown, "s3cret" in shown) == (True, False)


def test_a_remote_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"git://127.0.0.1:{silent.getsockname()[1]}/a.git"
        done = taskmend("reindex", "--repo", url, env={"TASKMEND_REMOTE_TIMEOUT": "0.5"})
    assert (done.returncode, "did not answer" in done.stderr) == (2, True)


def test_a_project_that_is_gone_says_so_and_the_others_go_on(repo, tmp_path, server_for):
    repo.commit({PATH: fixable()})
    twin = repo.clone(tmp_path / "elsewhere" / "shop")
    server = server_for("serve", "--repo", repo.root, "--repo", twin.root)

    def problems():
        return {project["slug"]: bool(project["problem"]) for project in server.get("/api/v1/projects")["items"]}

    moved = twin.root.rename(tmp_path / "moved")
    eventually(lambda: problems() == {"shop": False, "shop-2": True})
    assert all("cannot be read" in server.request("GET", path).text for path in ("/", "/p/shop-2"))
    server.approve(server.fix())
    moved.rename(twin.root)
    eventually(lambda: not problems()["shop-2"])
    assert server.ids("/api/v1/projects/shop-2/triage") == ["T-TEST"]


def test_the_database_goes_away_and_comes_back(repo, postgres, server_for):
    repo.commit({PATH: fixable()})
    server = server_for("serve", "--repo", repo.root)
    proposal = server.fix()
    postgres.stop()
    try:
        repo.add_task("T-NEXT")
        assert server.get("/healthz", expect=503)["title"] == server.approve(proposal, expect=503)["title"]
    finally:
        postgres.start()
    eventually(lambda: server.ids("tasks") == ["T-NEXT", "T-TEST"])
    assert server.approve(proposal)["commit"] == repo.head
