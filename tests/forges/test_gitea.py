"""A real Gitea, and a stand-in for the answers that it never gives by itself."""

import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from app.errors import ForgeError
from app.forges.gitea import Gitea
from app.forges.protocol import RateLimitError
from tests.support.runs import BRANCH, reasons, start, work


def test_pull_requests_are_opened_paged_edited_and_closed(repo, gitea):
    hosted = gitea.host(repo)
    forge = Gitea(gitea.url, hosted.path, gitea.token)
    repo.commit({"a.txt": "a"})
    repo.git("push", "-q", "origin", *(f"HEAD:refs/heads/work/{name}" for name in "abc"))
    opened = [forge.open("main", f"work/{name}", name, "Text") for name in "abc"]
    assert forge.pull_requests()[-1].url == opened[0].url == hosted.pulls()[0]["html_url"]
    forge.edit(1, "Body")
    assert [hosted.pulls()[0][key] for key in ("title", "body")] == ["a", "Body"]
    forge.close(2)
    hosted.merge(3, delete_branch_after_merge=True)
    listed = sorted((each.number, each.state, each.branch, each.is_from_fork) for each in forge.pull_requests())
    assert listed == [(1, "OPEN", "work/a", False), (2, "CLOSED", "work/b", False), (3, "MERGED", "work/c", False)]
    assert [each.number for each in forge.pull_requests(only_open=True)] == [1]
    assert forge.pull_request(3).merge_commit == repo.git("ls-remote", "origin", "refs/heads/main").split()[0]
    with pytest.raises(ForgeError, match="does not accept TASKMEND_GITEA_TOKEN"):
        replace(forge, token="wrong").close(1)


def test_the_stuck_page_opens_a_pull_request_and_links_to_it(repo, gitea, api_for):
    start(repo, days=30)
    work(repo, days=29)
    hosted = gitea.host(repo)
    repo.git("push", "-q", "origin", BRANCH)
    api = api_for(repo.root)
    assert reasons(api) == ["no-pr"]
    api.approve(api.post("stuck/T-TEST/recoveries", {"remedy": "open-pr"}))
    (pull,) = hosted.pulls()
    assert (pull["head"]["ref"], pull["title"], reasons(api)) == (BRANCH, "Round totals once", [])
    assert pull["html_url"] in api.page("stuck/T-TEST")


@pytest.fixture
def answering():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(server.status)
            for name, value in server.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b'{"message": "No such token: secret"}')

        def log_message(self, *_):
            pass

    def forge(status, **headers):
        server.status, server.headers = status, headers
        return Gitea(f"http://127.0.0.1:{server.server_port}", "example/shop", "secret"), asked

    asked = []
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield forge
        server.shutdown()


def test_a_rate_limit_says_how_long_to_wait(answering):
    with pytest.raises(RateLimitError) as limit:
        answering(429, **{"Retry-After": "120"})[0].pull_requests()
    assert limit.value.seconds == 120


@pytest.mark.parametrize(("status", "words"), [(307, "follows no redirect"), (403, "No such token: …"), (200, "read")])
def test_other_answers_are_one_clear_error(answering, status, words):
    forge, asked = answering(status, Location="/elsewhere")
    with pytest.raises(ForgeError, match=words):
        forge.pull_request(1)
    assert asked == ["/api/v1/repos/example/shop/pulls/1"]
