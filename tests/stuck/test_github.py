"""The real `gh`, talking to a stand-in for GitHub on a socket of the test's own."""

import json
import socketserver
import tempfile
import threading
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from tests.support.machine import program
from tests.support.repos import ago
from tests.support.runs import BRANCH, reasons, start, work

SITE = "github.localhost"


class Forge(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        pulls = {"totalCount": len(self.server.pulls), "nodes": self.server.pulls, "pageInfo": {"hasNextPage": False}}
        repository = {"id": "R1", "name": "shop", "owner": {"login": "example"}, "defaultBranchRef": {"name": "main"}}
        data = {"repository": {**repository, "viewerPermission": "WRITE", "pullRequests": pulls}}
        if "createPullRequest" in request["query"]:
            self.server.pulls.append(pull("OPEN", days=0))
            data = {"createPullRequest": {"pullRequest": {"id": "P1", "url": self.server.pulls[0]["url"]}}}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": data}).encode())

    def log_message(self, *_):
        pass


def pull(state, **when):
    facts = {"number": 7, "url": f"https://{SITE}/example/shop/pull/7", "headRefName": BRANCH}
    return {**facts, "state": state, "updatedAt": f"{ago(**when):%Y-%m-%dT%H:%M:%SZ}"}


@pytest.fixture
def forge(repo, monkeypatch):
    program("gh")
    start(repo, days=30)
    work(repo, days=29)
    repo.write({"taskmend.toml": "github = true\n"})
    repo.git("remote", "add", "origin", f"https://{SITE}/example/shop.git")
    repo.git("update-ref", f"refs/remotes/origin/{BRANCH}", BRANCH)
    with tempfile.TemporaryDirectory() as folder, socketserver.UnixStreamServer(f"{folder}/forge", Forge) as server:
        Path(folder, "config.yml").write_text(f"http_unix_socket: {folder}/forge\n")
        for name, value in {"GH_CONFIG_DIR": folder, "GH_TOKEN": "none", "GH_ENTERPRISE_TOKEN": "none"}.items():
            monkeypatch.setenv(name, value)
        server.requests, server.pulls = [], []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("state", "days", "expected"),
    [("OPEN", 1, []), ("OPEN", 9, ["review-stale"]), ("MERGED", 1, ["merged-not-closed"]), ("CLOSED", 1, ["no-pr"])],
)
def test_the_forges_word_counts_and_costs_one_call(repo, api_for, forge, state, days, expected):
    forge.pulls.append(pull(state, days=days))
    api = api_for(repo.root)
    assert reasons(api) == expected
    assert (api.get("stuck")["unknown"][1:], len(forge.requests)) == ([], 1)


def test_opening_a_pull_request(repo, api_for, forge):
    api = api_for(repo.root)
    api.approve(api.post("stuck/T-TEST/recoveries", {"remedy": "open-pr"}))
    (made,) = (each["variables"]["input"] for each in forge.requests if "createPullRequest" in each["query"])
    assert (made["headRefName"], made["baseRefName"], made["title"]) == (BRANCH, "main", "Round totals once")
    assert reasons(api) == []


def test_without_the_forge_it_says_so_and_prepares_a_link(repo, api_for, forge):
    Path(forge.server_address).unlink()
    api = api_for(repo.root)
    assert (reasons(api), "could not be asked" in api.get("stuck")["unknown"][-1]) == (["no-pr"], True)
    assert f"https://{SITE}/example/shop/compare/main...{BRANCH}?expand=1" in api.page("stuck")
