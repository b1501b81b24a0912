"""A stand-in for GitHub, on a socket of the test's own, for the real `gh` to talk to."""

import json
import socketserver
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from tests.support.machine import program
from tests.support.repos import ago

HOST = "github.localhost"
HOME = f"https://{HOST}/example/shop"


def pull(state, branch, number=7, **when):
    facts = {"number": number, "url": f"{HOME}/pull/{number}", "headRefName": branch, "baseRefName": "main"}
    return {**facts, "state": state, "updatedAt": f"{ago(**when):%Y-%m-%dT%H:%M:%SZ}"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = self._request()
        if self.server.is_away:
            return self.send_error(503)
        variables, pulls = request.get("variables", {}), self.server.pulls
        if self.server.is_exhausted:
            return self._answer({"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded"}]})
        if made := variables.get("input"):
            pulls.append({**pull("OPEN", made["headRefName"], 7 + len(pulls)), **made})
            return self._answer({"data": {"createPullRequest": {"pullRequest": {"id": "P", "url": pulls[-1]["url"]}}}})
        states = variables.get("state") or variables.get("states")
        listed = [each for each in reversed(pulls) if not states or each["state"] in states]
        start = int(variables.get("endCursor") or 0)
        end = start + variables.get("limit", 30)
        page = {"hasNextPage": end < len(listed), "endCursor": str(end)}
        repository = {"id": "R1", "name": "shop", "owner": {"login": "example"}, "defaultBranchRef": {"name": "main"}}
        repository["viewerPermission"] = "WRITE"
        repository["pullRequests"] = {"totalCount": len(listed), "nodes": listed[start:end], "pageInfo": page}
        if "pr_number" in variables:
            repository["pullRequest"] = self._numbered(variables["pr_number"])
        return self._answer({"data": {"repository": repository}})

    def do_PATCH(self):
        values = self._request()
        if self.server.is_away:
            return self.send_error(503)
        folder, _, number = self.path.rpartition("/")
        if folder.endswith("/repos/example/old-name/pulls"):
            self.send_response(307)
            self.send_header("Location", f"/repos/example/shop/pulls/{number}")
            return self.end_headers()
        assert folder.endswith("/repos/example/shop/pulls")
        self._numbered(int(number)).update({k: v.upper() if k == "state" else v for k, v in values.items()})
        return self._answer({})

    def _numbered(self, number):
        return next(each for each in self.server.pulls if each["number"] == number)

    def _request(self):
        self.server.requests.append(json.loads(b"".join(self._chunks())))
        return self.server.requests[-1]

    def _chunks(self):
        if length := self.headers["Content-Length"]:
            yield self.rfile.read(int(length))
            return
        while chunk := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]:
            yield chunk

    def _answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def standing_in(monkeypatch):
    program("gh")
    with tempfile.TemporaryDirectory() as folder, socketserver.UnixStreamServer(f"{folder}/forge", _Handler) as server:
        Path(folder, "config.yml").write_text(f"http_unix_socket: {folder}/forge\n")
        for name, value in {"GH_CONFIG_DIR": folder, "GH_TOKEN": "none"}.items():
            monkeypatch.setenv(name, value)
        server.requests, server.pulls, server.is_exhausted, server.is_away = [], [], False, False
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
