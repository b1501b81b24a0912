"""A server whose log can be read while it runs."""

import re
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx2

from tests.support.machine import TASKMEND
from tests.support.servers import Api, eventually

SERVE = (TASKMEND, "serve", "--port", "0", "--no-browser")


class LoggedServer(Api):
    def __init__(self, process, log_file, token):
        self.process = process
        self._log_file = log_file
        self.url = f"http://127.0.0.1:{self.wait_for(r'Serving .* at http://[0-9.]+:([0-9]+)/')[1]}"
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = httpx2.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)
        self.slug = eventually(lambda: self.client.get("/api/v1/projects").json().get("items"), 120)[0]["slug"]

    @property
    def log(self):
        return self._log_file.read_text()

    def wait_for(self, pattern):
        eventually(lambda: re.search(pattern, self.log) or self.process.poll() is not None, 120)
        found = re.search(pattern, self.log)
        assert found, self.log
        return found

    def stop(self):
        """Gives the whole log."""
        self.process.terminate()
        self.process.wait(120)
        return self.log


@contextmanager
def logged_server(command=SERVE, *, token=None, **options):
    with (
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(command, stdout=log, stderr=log, **options) as process,
    ):
        try:
            server = LoggedServer(process, Path(log.name), token)
            with closing(server.client):
                yield server
        finally:
            process.terminate()
