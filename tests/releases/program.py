"""taskmend as its users meet it: a command and a server. The tests here import nothing from `app`."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2

from tests.support.forked import Forked, finished
from tests.support.machine import ROOT, TASKMEND

HERE = Path(__file__).parent
RELEASES = sorted(record.parent for record in HERE.glob("*/interface.json"))
# What an installed `taskmend` script does.
_ENTRY_POINT = "import sys; from app.cli.main import main; sys.argv[0] = 'taskmend'; sys.exit(main())"


class Program:
    """The code in the folder `code`, or else today's, with a data directory of its own."""

    def __init__(self, data, code=ROOT, env=None):
        self.data, self.code = data, code
        self.env = {"PYTHONPATH": str(code), "TASKMEND_DATA_DIR": str(data), **(env or {})}

    def _start(self, arguments, streams, cwd=None, env=None):
        words, env = list(map(str, arguments)), {**os.environ, **self.env, **(env or {})}
        if self.code == ROOT:
            return Forked([TASKMEND, *words], streams, cwd, env)
        named = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        return subprocess.Popen([sys.executable, "-P", "-c", _ENTRY_POINT, *words], cwd=cwd, env=env, **named)

    def run(self, *arguments, stdin="", **options):
        done = finished(lambda streams: self._start(arguments, streams, **options), stdin.encode())
        assert "Traceback" not in done.stderr, done.stderr
        return done

    @contextmanager
    def serving(self, *arguments, token=None, **options):
        reading, writing = os.pipe()
        with os.fdopen(writing, "w") as sink, Path(os.devnull).open() as nothing:
            process = self._start((*arguments, "--port", "0", "--no-browser"), (nothing, sink, sink), **options)
        with os.fdopen(reading) as printed:
            try:
                output = ""
                while not (address := re.search(r"Serving .* at (http://\S+)/", output)):
                    output += (line := printed.readline())
                    assert line, output
                with httpx2.Client(base_url=address[1], timeout=120, trust_env=False) as client:
                    yield Served(client, token, process, output)
            finally:
                process.terminate()
                output += printed.read()
                process.wait(30)
        assert "Traceback" not in output, output


class Served:
    """Paths that start with a slash are the server's; others are the first project's, in the API."""

    def __init__(self, client, token, process, output):
        self.client, self.token, self.process, self.output = client, token, process, output
        for _ in range(1200):
            if self.request("GET", "/healthz").status_code == 200:
                break
            time.sleep(0.1)
        self.slug = self.get("/api/v1/projects")["items"][0]["slug"]

    def request(self, method, path, token=None, **options):
        address = path if path.startswith("/") else f"/api/v1/projects/{self.slug}/{path}".rstrip("/")
        token = self.token if token is None else token
        return self.client.request(
            method, address, headers={"Authorization": f"Bearer {token}"} if token else {}, **options
        )

    def get(self, path):
        return _content(self.request("GET", path))

    def items(self, path):
        return _content(self.request("GET", path, params={"limit": 1000}))["items"]

    def post(self, path, token=None, **body):
        return _content(self.request("POST", path, token, json=body or None))


def _content(response):
    assert response.is_success, f"{response.request.url}: {response.status_code} {response.text}"
    return response.json() if response.content else None


def git(folder, *arguments, stdin=None, env=None):
    done = subprocess.run(
        ["git", "-C", folder, *arguments], input=stdin, capture_output=True, env=os.environ | (env or {})
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().removesuffix("\n")


def unpack(folder, stream):
    """Makes the checkout `invoicing`, and its remote `origin.git`, from what `git fast-export` wrote."""
    root, origin = folder / "invoicing", folder / "origin.git"
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "-q", "-b", "main", root)
    git(folder, "init", "-q", "-b", "main", "--bare", origin)
    git(root, "config", "user.name", "Operator")
    git(root, "config", "user.email", "operator@example.com")
    git(root, "remote", "add", "origin", origin)
    git(root, "fast-import", "--quiet", stdin=stream.read_bytes())
    git(root, "reset", "-q", "--hard")
    git(root, "push", "-q", "-u", "origin", "main", "refs/sdlc/*:refs/sdlc/*")
    return root
