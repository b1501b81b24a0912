"""taskmend's server: in this process for API tests, or as the real command."""

import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar

import httpx2
from starlette.datastructures import State
from starlette.testclient import TestClient

from app.config import read_config
from app.db.database import Database
from app.proposals.upkeep import catch_up
from app.web.application import create_application
from app.web.service import Service
from tests.support.forked import Forked
from tests.support.machine import TASKMEND


class Api:
    """Paths that start with a slash are the server's; others are the first project's."""

    def __init__(self, client, slug):
        self.client = client
        self.slug = slug

    def request(self, method, path, expect=None, **options):
        address = path if path.startswith("/") else f"/api/v1/projects/{self.slug}/{path}".rstrip("/")
        response = self.client.request(method, address, **options)
        assert response.status_code == expect if expect else response.is_success, response.text
        return response

    def get(self, path, expect=None, **params):
        return self.request("GET", path, expect, params=params).json()

    def post(self, path, body=None, expect=None):
        response = self.request("POST", path, expect, json=body)
        return response.json() if response.content else None

    def page(self, path, **params):
        return self.request("GET", f"/p/{self.slug}/{path}".rstrip("/"), params=params, follow_redirects=True).text

    def ids(self, path, **params):
        return [item["id"] for item in self.get(path, **params)["items"]]

    def sync(self):
        return self.post("sync")["checked"]

    def fix(self, task_id="T-TEST", expect=None):
        return self.get(f"tasks/{task_id}/fix", expect)

    def approve(self, proposal, expect=None):
        return self.post(f"proposals/{proposal['id']}/approve", expect=expect)


class InProcess(Api):
    """No watcher runs, so tests call `sync`."""

    _spare: ClassVar = []
    """Applications that earlier tests are done with. Building the routes takes longer than most tests."""

    def __init__(self, *sources, finishes_build=True):
        config = read_config()
        self.service = Service(Database(config), config, [str(source) for source in sources])
        self.service.open()
        for project in self.service.projects.values():
            if finishes_build and project.index.is_building and not project.index.problem:
                catch_up(project)
        self.application = self._spare.pop() if self._spare else create_application(self.service)
        self.application.state = State({"service": self.service})
        self.project = next(iter(self.service.projects.values()))
        super().__init__(
            TestClient(self.application, base_url="http://127.0.0.1", follow_redirects=False), self.project.slug
        )

    def stop(self):
        self.service.database.close()
        if self.application.state.service is self.service and self.application not in self._spare:
            self._spare.append(self.application)


class Server(Api):
    def __init__(self, *arguments, env=None, command=TASKMEND, cwd=None, token=None, port=0):
        words, env = [command, *map(str, arguments), "--port", str(port), "--no-browser"], {**os.environ, **(env or {})}
        reading, writing = os.pipe()
        self._printed = os.fdopen(reading)
        with os.fdopen(writing, "w") as output, Path(os.devnull).open() as nothing:
            if command == TASKMEND:
                self.process = Forked(words, (nothing, output, output), cwd, env)
            else:
                self.process = subprocess.Popen(words, stdout=output, stderr=output, cwd=cwd, env=env)
        self.output = ""
        while not (address := re.search(r"Serving .* at (http://\S+)/", self.output)):
            line = self._printed.readline()
            assert line, self.output
            self.output += line
        self.url = address[1]
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = httpx2.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)
        eventually(lambda: "Retry-After" not in self.client.get("/healthz").headers, seconds=300)
        self.slug = self.get("/api/v1/projects")["items"][0]["slug"]
        self.home = f"{self.url}/p/{self.slug}"

    def stop(self):
        """Gives all that it printed."""
        self.client.close()
        if not self._printed.closed:
            self.process.terminate()
            with self._printed, ThreadPoolExecutor(1) as reader:
                rest = reader.submit(self._printed.read)
                self.process.wait(30)
                self.output += rest.result()
        return self.output


def eventually(condition, seconds=90):
    """The limit only ends a test that would hang; it is no claim about speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result
