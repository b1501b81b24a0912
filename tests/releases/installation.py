"""A release's installation, laid out again from text: a checkout, a clone, their remotes and the database.

Proposal ids and clone names hash the remote's address, so it must be the same on every machine. Stand-ins for
`ssh` and `gh` keep all that is sent to that address inside the folder.
"""

import json
import os
import sqlite3
from contextlib import closing

from tests.releases.interface import SAMPLE
from tests.releases.program import Program, git, unpack

FOLDER = "<folder>"
"""Stands in a record for the folder that the installation is in."""
ORIGIN, SITE = (f"git@github.localhost:example/{name}.git" for name in ("invoicing", "site"))
SHOP = "git@git.localhost:example/shop.git"
PUSHED_BRANCH = "task/T-PULL-work"
_STAND_INS = {
    "ssh": 'for command; do :; done; cd "$(dirname "$0")/../forge" && eval "$command"',
    "gh": 'echo "$@" >> "$0.log"; [ "$2" = list ] && echo [] || echo https://github.localhost/example/invoicing/pull/7',
}


class Installation:
    """The database, and a program whose `ssh` and `gh` are stand-ins."""

    def __init__(self, folder, database_url="", **code):
        self.folder, self.database_url = folder, database_url
        self.engine = "postgresql" if database_url else "sqlite"
        self.database_file = folder / "data" / "taskmend.db"
        for each in ("forge/example", "bin", "tmp", "data"):
            (folder / each).mkdir(parents=True)
        for name, script in _STAND_INS.items():
            self.add_program(name, script)
        self.env = {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}", "TMPDIR": str(folder / "tmp")}
        self.program = Program(folder / "data", env={**self.env, "TASKMEND_DATABASE_URL": database_url}, **code)

    def add_program(self, name, script):
        (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def load_database(self, dump):
        with closing(self.connect()) as database:
            run = database.execute if self.database_url else database.executescript
            run(self._read(dump))

    def _read(self, file):
        return file.read_text(encoding="utf-8").replace(FOLDER, str(self.folder))

    def connect(self):
        if not self.database_url:
            return sqlite3.connect(self.database_file, isolation_level=None)
        import psycopg  # An extra, which the tests on SQLite do without.

        return psycopg.connect(self.database_url, autocommit=True)

    def rows(self, query):
        with closing(self.connect()) as database:
            cursor = database.execute(query)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


class Invoicing(Installation):
    """Two projects in the sdlc format: the checkout `invoicing`, and `site`, which is served by its address."""

    def __init__(self, folder, database_url="", **code):
        """As it is before taskmend's first run."""
        super().__init__(folder, database_url, **code)
        self.root = unpack(folder, SAMPLE)
        self.origin, self.site = (folder / "forge" / url.partition(":")[2] for url in (ORIGIN, SITE))
        (folder / "origin.git").rename(self.origin)
        git(self.root, "remote", "set-url", "origin", ORIGIN)
        git(folder, "init", "-q", "--bare", "-b", "main", self.site)
        git(self.root, "push", "-q", self.site, git(self.root, "rev-parse", ":/add T-DUE3") + ":refs/heads/main")

    def push_branch(self):
        git(self.root, "push", "-q", "origin", PUSHED_BRANCH, env=self.env)

    def restore(self, release):
        """As the release left it: killed in the middle of an approval in each project."""
        git(self.root, "fast-import", "--quiet", stdin=(release / "repository.fast-export").read_bytes())
        git(self.root, "read-tree", "--reset", "-u", "main~")  # The last approval had only moved the branch.
        self.push_branch()
        left = json.loads(self._read(release / f"{self.engine}.json"))
        self.secrets, self.clone = left["secrets"], self.folder / left["clone"]
        git(self.folder, "init", "-q", "--bare", self.clone)
        git(self.site, "push", "-q", self.clone, "main:refs/remotes/origin/main")
        self.left_files = {self.folder / path: text for path, text in left["files"].items()}
        for file, text in self.left_files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode(errors="surrogateescape"))
        self.load_database(release / f"{self.engine}.sql")


class Shop(Installation):
    """One project in Backlog.md's format, which agents work on and whose changes go by pull request."""

    def __init__(self, folder, database_url="", **code):
        super().__init__(folder, database_url, **code)
        self.root, self.origin = folder / "shop", folder / "forge" / SHOP.partition(":")[2]
        git(folder, "init", "-q", "--bare", "-b", "main", self.origin)
        git(folder, "init", "-q", "-b", "main", self.root)
        git(self.root, "config", "user.name", "Operator")
        git(self.root, "config", "user.email", "operator@example.com")
        git(self.root, "remote", "add", "origin", SHOP)

    def commit(self, subject, files):
        """Commits on main, and pushes. None deletes a file."""
        for path, text in files.items():
            file = self.root / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink() if text is None else file.write_text(text)
        git(self.root, "add", "-A")
        git(self.root, "commit", "-q", "-m", subject)
        git(self.root, "push", "-q", "origin", "main", env=self.env)

    def restore(self, release):
        """As the release left it. `answers` has what its API last said, by route."""
        record = release / "shop" / self.engine
        git(self.origin, "fast-import", "--quiet", stdin=record.with_suffix(".fast-export").read_bytes())
        git(self.root, "fetch", "-q", "origin", env=self.env)
        git(self.root, "reset", "-q", "--hard", "origin/main")
        self.answers = json.loads(self._read(record.with_suffix(".json")))
        self.load_database(record.with_suffix(".sql"))
