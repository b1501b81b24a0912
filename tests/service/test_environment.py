"""A server that is set up by its environment alone."""

import pytest

from tests.support.machine import taskmend
from tests.support.repos import PATH, Repo, fixable
from tests.support.servers import eventually

TOKEN = "0123456789abcdef" * 2
FIRST = {"TASKMEND_FIRST_TOKEN": TOKEN, "TASKMEND_FIRST_TOKEN_HOLDER": "Ada Byron <ada@example.com>"}
COMMITTER = {"GIT_COMMITTER_NAME": "Desk", "GIT_COMMITTER_EMAIL": "desk@example.com"}


def names(server):
    return [project["name"] for project in server.get("/api/v1/projects")["items"]]


def test_repositories_come_from_the_environment_unless_the_command_names_one(repo, tmp_path, server_for):
    other = Repo(tmp_path / "our site")
    other.add_sources("index.html")
    env = {"TASKMEND_REPOS": f" file://{repo.root}\n'{other.root}' "}
    assert names(server_for("serve", env=env)) == ["shop", "our site"]
    assert names(server_for("serve", "--repo", other.root, env=env)) == ["our site"]


def test_unattended_fixes_take_the_identity_from_the_environment(repo, server_for):
    repo.commit({PATH: fixable(), "taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n"})
    origin = repo.add_remote()
    server = server_for("serve", env={"TASKMEND_REPOS": f"file://{origin.root}", **COMMITTER})
    eventually(lambda: server.get("activity")["items"], 120)
    assert origin.git("log", "-1", "--format=%an <%ae>, %cn") == "Desk <desk@example.com>, Desk"
    assert "nobody (unattended) approved a change to T-TEST" in server.stop()


def test_the_first_token_is_stored_once_and_stays_revoked(repo, server_for):
    server_for("serve", "--repo", repo.root, env=FIRST, token=TOKEN).stop()
    assert "FIRST_TOKEN" not in server_for("serve", "--repo", repo.root, env=FIRST, token=TOKEN).stop()
    (listed,) = taskmend("token", "list").stdout.splitlines()
    assert ("approve" in listed, listed.endswith("Ada Byron <ada@example.com>")) == (True, True)

    second = taskmend("token", "create", "--name", "Bo", "--email", "bo@example.com").stdout.strip()
    taskmend("token", "revoke", "Ada Byron")
    server = server_for("serve", "--repo", repo.root, env=FIRST, token=second)
    server.request("GET", "tasks", 401, headers={"Authorization": f"Bearer {TOKEN}"})
    assert "TASKMEND_FIRST_TOKEN is not used" in server.stop()


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("TASKMEND_FIRST_TOKEN", "s3cret", "TASKMEND_FIRST_TOKEN needs 32 or more"),
        ("TASKMEND_FIRST_TOKEN_HOLDER", "", "Set TASKMEND_FIRST_TOKEN_HOLDER"),
        ("TASKMEND_FIRST_TOKEN_HOLDER", "Ada <ada>", "TASKMEND_FIRST_TOKEN_HOLDER: 'ada' is not an e-mail address"),
        ("TASKMEND_REPOS", "'https://me:s3cret@127.0.0.1/shop.git", "TASKMEND_REPOS: No closing quotation"),
        ("TASKMEND_DATABASE_URL", "postgresql://me:my@s3cret@/shop?host=/nowhere", "as `%40`"),
    ],
)
def test_a_bad_setting_is_named_and_its_secret_is_not(repo, name, value, message):
    done = taskmend("serve", "--port", "0", "--no-browser", cwd=repo.root, env={**FIRST, name: value})
    assert (done.returncode, message in done.stderr, "s3cret" in done.stderr) == (2, True, False), done.stderr


def test_the_demo_needs_no_sign_in_whatever_the_environment_says(repo, server_for):
    server = server_for("demo", env={**FIRST, "TASKMEND_REPOS": str(repo.root)})
    assert "T-CSV1" in server.ids("tasks")
