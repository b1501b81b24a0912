"""A PostgreSQL cluster of the tests' own, reached through a socket in its folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import make_url

from tests.support.machine import require
from tests.support.migrated import migrate

_HASTY = "-c fsync=off -c full_page_writes=off -c wal_level=minimal -c max_wal_senders=0 -c autovacuum=off -c jit=off"


class Cluster:
    def __init__(self):
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        self._bin = Path(require(initdb, "PostgreSQL is not installed")).resolve().parent
        require(find_spec("psycopg"), "psycopg is not installed")
        self.folder = Path(tempfile.mkdtemp(prefix="taskmend-pg-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=taskmend", "--encoding=UTF8", "--locale=C.UTF-8")
        self.start()

    def _run(self, name, *arguments):
        command = [self._bin / name, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses= -c unix_socket_directories={self.folder} {_HASTY}"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self, template="template1"):
        name = f"test_{uuid.uuid4().hex}"
        self._sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"postgresql://taskmend@/{name}?host={self.folder}"

    def migrated_database(self):
        return self.new_database(self._migrated_template)

    @cached_property
    def _migrated_template(self):
        migrate(url := self.new_database())
        return make_url(url).database

    def _sql(self, statement):
        import psycopg

        with psycopg.connect(host=str(self.folder), user="taskmend", dbname="postgres", autocommit=True) as connection:
            connection.execute(statement)
