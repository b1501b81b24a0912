"""Real git repositories, and task files to put in them."""

import copy
import json
import os
import shutil
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

from app.checks.gate import examine, verdict_of, with_suggestions
from app.git.repository import Repository
from app.snapshot.snapshot import Snapshot

TASKS = "docs/planning/tasks"
BACKLOG = "docs/planning/backlog"
PATH = f"{TASKS}/T-TEST-round-totals.md"


def task_text(
    task_id="T-TEST",
    *,
    status="open/ready",
    version=5,
    extra="",
    title="Round totals once",
    goal="Totals are out by a cent.",
    today="| `src/cart.py` | Adds up the lines. |",
    approach="1. Sum, then round.",
    files="| `src/cart.py` | modify | Round once. |",
    criteria="- [ ] AC-1: Totals are rounded once.",
    tail="",
):
    """A task that is ready, unless an argument spoils it."""
    tables = f"## Today\n\n| Location | Role today |\n|---|---|\n{today}\n\n## Approach\n\n{approach}\n\n"
    tables += f"## Files to touch\n\n| Location | Kind | Change |\n|---|---|---|\n{files}\n\n"
    return (
        f"---\ntype: task\nschema_version: '{version}'\nid: {task_id}\n"
        f"{'state' if version == 9 else 'status'}: {status}\n"
        f"created: '2026-01-02'\nimpact: medium\ncomplexity: small\n{extra}---\n# {title}\n\n## Goal\n\n{goal}\n\n"
        + (tables if version <= 6 else f"## Approach\n\n{approach}\n\n")
        + f"## Acceptance criteria\n\n{criteria}\n\n## Out of scope\n\n- none\n{tail}"
    )


def fixable(task_id="T-TEST", **parts):
    return task_text(task_id, **{"files": "| `src/cart.py` | maybe | Round once. |", **parts})


def path_of(task_id):
    return PATH if task_id == "T-TEST" else f"{TASKS}/{task_id}-work.md"


def source(name, lines=12):
    """Content that no other file shares, so that git's idea of a move is ours."""
    return "".join(f"{name} line {number}: {hash_of(name, number)}\n" for number in range(lines))


def hash_of(*parts):
    return sum(map(ord, repr(parts))) * 2654435761 % 10**12


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


class Repo:
    def __init__(self, root, *, init=True):
        self.root = Path(root)
        self.when = datetime(2026, 1, 1, 12, tzinfo=UTC)
        if init:
            self.root.mkdir(parents=True, exist_ok=True)
            self.git("init", "-q", "-b", "main")
        self.git("config", "user.name", "Operator")
        self.git("config", "user.email", "operator@example.com")

    def attempt(self, *arguments, stdin=None):
        dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{int(self.when.timestamp())} +0000")
        command = ["git", "-C", self.root, *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, env={**os.environ, **dates}, check=False)

    def git(self, *arguments, stdin=None):
        done = self.attempt(*arguments, stdin=stdin)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode().removesuffix("\n")

    def write(self, files):
        for path, content in files.items():
            file = self.root / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def commit(self, files=None, message="Change", when=None):
        """A day after the last one, unless told when."""
        self.write(files or {})
        self.git("add", "-A")
        self.when = when or self.when
        self.git("commit", "-q", "--allow-empty", "-m", message)
        self.when += timedelta(days=0 if when else 1)
        return self.head

    def add_sources(self, *paths):
        return self.commit({path: source(path) for path in paths}, "Add code")

    def add_task(self, task_id="T-TEST", **parts):
        return self.commit({path_of(task_id): task_text(task_id, **parts)}, "Write a task")

    def move(self, old, new, message="Move", files=None):
        (self.root / new).parent.mkdir(parents=True, exist_ok=True)
        self.git("mv", "--", old, new)
        return self.commit(files, message)

    def delete(self, *paths):
        self.git("rm", "-q", "-r", "--", *paths)
        return self.commit(message="Delete")

    def hook(self, name, script):
        self.write({f".git/hooks/{name}": f"#!/bin/sh\n{script}\n"})
        (self.root / ".git/hooks" / name).chmod(0o755)

    def lease(self, name, phase="working", *, expires, at=None, **facts):
        """Adds to the lease's chain, as a heartbeat or a change of phase does."""
        ref = f"refs/sdlc/tasks/{name}"
        text = json.dumps({"phase": phase, "expires_at": expires and expires.isoformat(), **facts})
        blob = self.git("hash-object", "-w", "--stdin", stdin=text.encode())
        tree = self.git("mktree", stdin=f"100644 blob {blob}\tlease.json\n".encode())
        earlier = self.git("for-each-ref", "--format=%(objectname)", ref)
        self.when = at or self.when
        self.git("update-ref", ref, self.git("commit-tree", tree, "-m", "lease", *(["-p", earlier] if earlier else [])))

    def add_remote(self):
        """A bare `origin` beside it, which has everything so far."""
        bare = self.root.with_name(self.root.name + "-origin.git")
        self.git("init", "-q", "--bare", "-b", "main", bare)
        self.git("remote", "add", "origin", bare)
        self.git("push", "-q", "-u", "origin", "main", "refs/sdlc/*:refs/sdlc/*")
        return Repo(bare, init=False)

    def copy(self, to):
        other = copy.copy(self)
        other.root = Path(shutil.copytree(self.root, to, copy_function=shutil.copy, dirs_exist_ok=True))
        return other

    def clone(self, to, *options):
        self.git("clone", "-q", *options, f"file://{self.root}", to)
        return Repo(to, init=False)

    @property
    def head(self):
        return self.git("rev-parse", "HEAD")

    @property
    def status(self):
        return self.git("status", "--porcelain")

    def committed(self, path=PATH, revision="main"):
        return self.attempt("cat-file", "blob", f"{revision}:{path}").stdout

    def subjects(self, revision="main"):
        return self.git("log", "--format=%s", revision).splitlines()

    def leftovers(self):
        """What a write of ours must never leave behind."""
        patterns = ("**/*.lock", "index.taskmend*", "worktrees/taskmend-*", "taskmend/journal*")
        return [path for pattern in patterns for path in (self.root / ".git").glob(pattern)]

    def gate(self, path=PATH):
        return Gate(Snapshot.of_working_tree(Repository(self.root)), path)


class Gate:
    """One task's result, in the words that tests ask in."""

    def __init__(self, snapshot, path):
        self.snapshot = snapshot
        self.task = snapshot.task(path)
        self.check_result = examine(self.task, snapshot)
        self.verdict = verdict_of(self.check_result)
        self.findings = [reported.finding for reported in self.check_result.reported]
        self.classes = {finding.rule for finding in self.findings}
        self.blocking = {finding.rule for finding in self.findings if finding.blocking}
        self.is_unchanged = self.check_result.task.raw == self.task.raw

    @property
    def fixed(self):
        return self.check_result.task.raw.decode()

    @property
    def suggested(self):
        return with_suggestions(self.task, self.snapshot).task.raw.decode()

    def only(self, rule):
        (finding,) = (finding for finding in self.findings if finding.rule == rule)
        return finding
