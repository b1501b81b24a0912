"""The server's log says who did what, and holds no secret."""

import re
import socket
import subprocess
import sys

from tests.support.logged_server import logged_server
from tests.support.machine import taskmend
from tests.support.repos import PATH, fixable, path_of

ADA = "Ada <ada@example.com>"


def entries(log):
    return re.findall(r"^\d{4}-\S+ [A-Z]+ (.*)", log, re.MULTILINE)


def test_it_says_who_did_what(repo):
    repo.commit({PATH: fixable(), path_of("T-NEXT"): fixable("T-NEXT")})
    token = taskmend(
        "token", "create", "--name", "Ada", "--email", "ada@example.com", "--role", "approve"
    ).stdout.strip()
    with logged_server(token=token, cwd=repo.root) as server:
        server.request("POST", "/sign-in", 401, data={"token": "a-mistyped-token"})
        server.request("POST", "/sign-in", 303, data={"token": token})
        repo.hook("pre-commit", "echo Not today.; exit 1")
        server.approve(server.fix(), expect=409)
        repo.hook("pre-commit", "true")
        done = server.approve(server.fix())
        server.post("claims", {"agent": "builder"})
        rejected = server.fix("T-NEXT")["id"]
        server.post(f"proposals/{rejected}/reject", {"reason": "No.\n2026-01-01T00:00:00 INFO Forged \x1b[2J"})
        log = server.stop()
    refused, signed_in, failed, *rest = entries(log)
    assert (refused, signed_in) == ("A sign-in was refused.", f"{ADA} signed in with token 1.")
    assert failed.startswith(f"shop: The approval by {ADA} of a change to T-TEST did not go through.")
    assert rest == [
        f"shop: {ADA} approved a change to T-TEST (proposal {done['id']}, commit {repo.head}).",
        "shop: builder claimed T-TEST.",
        f"shop: {ADA} rejected a change to T-NEXT (proposal {rejected}). No.",
        "Stopping.",
    ]
    assert [each for each in (token, "a-mistyped-token", "\x1b") if each in log] == []


def test_a_notification_that_fails_is_logged_without_its_address(repo, monkeypatch):
    repo.commit({PATH: fixable()})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("TASKMEND_NOTIFY", f"json://{address}/hooks/s3cret")
        monkeypatch.setenv("TASKMEND_NOTIFY_DELAY", "0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with logged_server(cwd=repo.root) as server:
            server.post("runs", {"task": "T-TEST", "outcome": "blocked", "reason": "It needs a key."})
            server.wait_for("A notification did not reach every address")
            log = server.stop()
    assert ("s3cret" in log, " WARNING " in log) == (False, False), log


def test_a_traceback_holds_no_secret(monkeypatch):
    given = {
        "TASKMEND_GITEA_TOKEN": "s3cret-of-the-forge",
        "PGPASSWORD": "s3cret-of-postgres",
        "TASKMEND_NOTIFY": "json://one.example/s3cret json://two.example/s3cret",
        "TASKMEND_REPOS": "https://s3cret-as-a-name@git.example/a https://me:s3cret%2Fencoded@git.example/b",
    }
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    others = ("s3cret/encoded", "ftp://me:s3cret@x.example", "?password=s3cret", "tm_s3cret" + "x" * 37)
    script = """
import logging, sys
from app.cli.server_log import start_logging
start_logging()
logging.getLogger("uvicorn.error").error("It failed", exc_info=ValueError(input()))
"""
    message = " ".join((*given.values(), *others))
    log = subprocess.run([sys.executable, "-c", script], input=message, capture_output=True, text=True).stderr
    assert ("ValueError: ***" in log, "git.example/b" in log, "s3cret" in log) == (True, True, False), log


def test_a_log_that_nobody_reads_stops_neither_the_server_nor_its_exit(repo, server_for):
    repo.commit({PATH: fixable()})
    server = server_for("serve", "--repo", repo.root)
    proposal = server.fix()["id"]
    for _ in range(50):  # More than a pipe holds.
        server.post(f"proposals/{proposal}/reject", {"reason": "No. " * 450})
        server.post(f"proposals/{proposal}/reconsider")
    server.process.terminate()
    assert server.process.wait(120) == 143
