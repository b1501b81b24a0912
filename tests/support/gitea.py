"""A real Gitea on loopback, with one account and an API token."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import httpx2

from tests.support.machine import conda_program
from tests.support.servers import eventually

USER, PASSWORD = "operator", "a-password-for-tests"
_SETTINGS = """
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
MAX_RESPONSE_ITEMS = 2
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Error
"""


class Gitea:
    """It gives two items a page, so that any longer list needs paging."""

    def __init__(self):
        self._program = conda_program("gitea")
        self.folder = Path(tempfile.mkdtemp(prefix="taskmend-gitea-"))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        (self.folder / "app.ini").write_text(_SETTINGS.format(folder=self.folder, port=port))
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            # The checkout that holds the program may be closed to other users.
            self._program = shutil.copy(self._program, self.folder)
            for path in (self.folder, self.folder / "app.ini"):
                shutil.chown(path, self._user)
        self._run("migrate")
        account = (f"--username={USER}", f"--password={PASSWORD}", "--email=operator@example.com")
        self._run("admin", "user", "create", *account, "--must-change-password=false")
        scopes = "--scopes=write:repository,write:user,write:issue"
        self.token = self._run("admin", "user", "generate-access-token", f"--username={USER}", scopes, "--raw")
        headers = {"Authorization": f"token {self.token}"}
        self.client = httpx2.Client(base_url=f"{self.url}/api/v1", headers=headers, timeout=60, trust_env=False)
        self.start()

    def _popen(self, *arguments, **options):
        env = {"HOME": str(self.folder), "PATH": os.defpath, "USER": self._user or os.environ.get("USER", "")}
        command = [self._program, "--config", self.folder / "app.ini", *arguments]
        return subprocess.Popen(command, user=self._user, cwd=self.folder, env=env, text=True, **options)

    def _run(self, *arguments):
        process = self._popen(*arguments, stdout=subprocess.PIPE)
        output = process.communicate()[0]
        assert process.returncode == 0, output
        return output.strip().rpartition("\n")[2]

    def start(self):
        self._process = self._popen("web", stdout=subprocess.DEVNULL)
        eventually(self._answers, 120)

    def _answers(self):
        assert self._process.poll() is None, "Gitea has stopped"
        try:
            return self.client.get("version").is_success
        except httpx2.TransportError:
            return False

    def stop(self):
        self._process.kill()
        self._process.wait()

    def remove(self):
        self.stop()
        self.client.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def environment(self):
        return {"TASKMEND_GITEA_URL": self.url, "TASKMEND_GITEA_TOKEN": self.token}

    def host(self, repo):
        """A new repository with all that `repo` has, as its `origin`."""
        return Hosted(self, repo)


class Hosted:
    def __init__(self, gitea, repo):
        self.gitea = gitea
        name = f"shop-{uuid.uuid4().hex[:8]}"
        self.path = f"{USER}/{name}"
        self.home = f"{gitea.url}/{self.path}"
        self.clone_url = f"{self.home}.git".replace("://", f"://{USER}:{gitea.token}@")
        gitea.client.post("user/repos", json={"name": name, "default_branch": "main"}).raise_for_status()
        # This hook does nothing but start Gitea's large program once more for each ref.
        next(gitea.folder.glob(f"data/*/{self.path}.git/hooks/update")).unlink()
        repo.git("remote", "add", "origin", self.clone_url)
        repo.git("push", "-q", "-u", "origin", "main", "refs/sdlc/*:refs/sdlc/*")
        eventually(lambda: not self.ask("GET", "")["empty"])

    def attempt(self, method, path, **body):
        return self.gitea.client.request(method, f"repos/{self.path}/{path}".rstrip("/"), json=body or None)

    def ask(self, method, path, **body):
        answer = self.attempt(method, path, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def protect_main(self):
        self.ask("POST", "branch_protections", rule_name="main", enable_push=False)

    def pulls(self):
        """Oldest first."""
        found = []
        while page := self.ask("GET", f"pulls?state=all&page={len(found) // 2 + 1}&limit=2")[len(found) % 2 :]:
            found += page
        return sorted(found, key=lambda pull: pull["number"])

    def merge(self, number, style="merge", **options):
        """Gitea refuses while it is still checking the last push."""
        eventually(lambda: self.attempt("POST", f"pulls/{number}/merge", Do=style, **options).is_success, 60)

    def close(self, number):
        self.ask("PATCH", f"pulls/{number}", state="closed")
