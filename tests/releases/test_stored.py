"""What a release stored opens whole, on both databases."""

import json
import re
from contextlib import closing, contextmanager

import pytest

from tests.releases.installation import PUSHED_BRANCH, SITE, Invoicing
from tests.releases.program import RELEASES, git

RECIPES = """Mend Rewrite Flag Close Amend Undo Settle Capture Verify CaptureLooseEnd PushBranch OpenPullRequest
CloseAsDone ReturnToReady ReleaseLease"""
STATES = "pending applying committed rejected stale undone"
OPERATOR = "operator <operator@example.com>"


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def old(request, tmp_path, empty_database):
    installation = Invoicing(tmp_path, empty_database)
    installation.restore(request.param)
    return installation


@contextmanager
def serving(old, source=None):
    with old.program.serving("serve", "--repo", source or old.root, token=old.secrets["operator"]) as server:
        yield server


def proposals(old, project="invoicing"):
    """Read before the server starts, these are the rows that the release wrote."""
    rows = old.rows(
        f"SELECT proposals.* FROM proposals JOIN projects ON project_id = projects.id AND slug = '{project}'"
    )
    return [row | {"recipe": decoded(row["recipe"])} for row in sorted(rows, key=lambda row: row["number"])]


def decoded(value):
    return json.loads(value) if isinstance(value, str) else value


def picked(rows, keys):
    return sorted(([row[key] for key in keys.split()] for row in rows), key=repr)


def assert_is_the_preview(repository, commit, proposal):
    """The stored diff, applied to the commit's parent, gives the commit's tree."""
    own_index = {"GIT_INDEX_FILE": str(repository.with_name("preview-index"))}
    git(repository, "read-tree", f"{commit}~", env=own_index)
    git(repository, "apply", "--cached", stdin=proposal["diff"].encode(), env=own_index)
    assert git(repository, "write-tree", env=own_index) == git(repository, "rev-parse", f"{commit}^{{tree}}")
    assert f"Taskmend-Proposal: {proposal['id']}\n" in git(repository, "log", "-1", "--format=%B", commit)


def test_every_decision_run_and_token_is_there_and_holds(old):
    stored = proposals(old)
    assert {row["recipe"]["recipe"] for row in stored} >= set(RECIPES.split())
    assert {row["state"] for row in stored} >= set(STATES.split())
    settled = [row for row in stored if row["state"] != "applying"]
    runs = old.rows("SELECT * FROM runs")
    activity = [row for row in old.rows("SELECT * FROM activity ORDER BY id") if row.get("is_decision", True)]
    with closing(old.connect()) as database:  # A sign-in lasts two weeks, and the record is older.
        database.execute("UPDATE sign_ins SET expires_at = '2999-01-01 00:00:00.000000'")
    with serving(old) as server:
        keys = "id state kind path subject diff outcome author reason decided_by commit undo_commit"
        listed = [each for each in server.items("proposals") if each["id"] in {row["id"] for row in settled}]
        assert picked(listed, keys) == picked(settled, keys)
        keys = "actor action note commit"
        assert picked(server.items("activity")[-len(activity) :], keys) == picked(activity, keys)
        keys = "id skill output reported_by"
        assert picked([server.get(f"runs/{run['id']}") for run in server.items("runs")], keys) == picked(runs, keys)
        assert picked(server.items("runs"), "task pull_request") == [["T-NUM1", None], ["T-REM3", 38]]
        assert [hit["id"] for hit in server.get("search?q=auditors")["items"]] == ["T-NUM1"]
        check_snoozes(server)
        check_rejections(server, stored)
        check_tokens(server, old.secrets)


def check_snoozes(server):
    assert {task["id"] for task in server.items("triage") if task["queue"] == "snoozed"} == {"T-QUE7", "T-FST7"}


def check_rejections(server, stored):
    for state in ("rejected", "undone"):
        (row,) = (row for row in stored if row["state"] == state)
        assert "rejected" in server.request("GET", f"tasks/{row['task_id']}/fix").json()["detail"]
        server.post(f"proposals/{row['id']}/reconsider")
        assert server.get(f"tasks/{row['task_id']}/fix")["diff"] == row["diff"]
    (stale,) = (row for row in stored if row["state"] == "stale")
    assert server.request("POST", f"proposals/{stale['id']}/approve").status_code == 409


def check_tokens(server, secrets):
    def statuses(token):
        run = {"task": "T-CUR1", "skill": "task-work", "output": f"Ran at {len(server.items('runs'))}."}
        requests = (("GET", "tasks", None), ("POST", "runs", run), ("POST", "tasks/T-FEE5/snooze", None))
        return [server.request(method, path, token, json=body).status_code for method, path, body in requests]

    assert statuses(secrets["operator"]) == [200, 201, 204]
    assert statuses(secrets["agent"]) == [200, 201, 403]
    assert statuses(secrets["reader"]) == [200, 403, 403]
    assert statuses(secrets["revoked"]) == statuses("") == [401, 401, 401]
    server.client.cookies.update(secrets["cookies"])
    assert statuses("") == [200, 403, 403]
    server.client.cookies.clear()
    server.request("POST", "/sign-in", "", data={"token": secrets["agent"], "next": "/"})
    assert statuses("") == [200, 201, 403]


def test_what_was_pending_is_approved_as_previewed_and_what_was_committed_is_undone(old):
    stored = proposals(old)
    pending = [row for row in stored if row["state"] == "pending"]
    being_undone = {row["recipe"].get("proposal_id") for row in pending}
    committed = [row for row in stored if row["state"] == "committed" and row["kind"] != "undo"]
    lease = git(old.root, "rev-parse", "refs/sdlc/tasks/T-REM3-payment-reminders")
    with serving(old) as server:
        answers = [(row, server.request("POST", f"proposals/{row['id']}/approve")) for row in pending]
        assert [(row["subject"], answer.text) for row, answer in answers if not answer.is_success] == []
        for row, answer in answers:
            assert (answer.json()["state"], answer.json()["decided_by"]) == ("committed", OPERATOR)
            if row["diff"]:
                assert_is_the_preview(old.root, answer.json()["commit"], row)
        for row in committed:
            undone = server.get(f"proposals/{row['id']}")
            if row["id"] not in being_undone:
                undone = server.post(f"proposals/{row['id']}/undo")
            assert undone["state"] == "undone"
            paths = git(old.root, "show", "--name-only", "--format=", row["commit"]).splitlines()
            assert git(old.root, "diff", f"{row['commit']}~", "main", "--", *paths) == ""
    assert git(old.root, "status", "--porcelain") == ""
    branch = "task/T-REF9-partial-refunds"
    assert git(old.origin, "rev-parse", branch) == git(old.root, "rev-parse", branch)
    assert re.search(f"^pr create .*--head.{PUSHED_BRANCH}", (old.folder / "bin" / "gh.log").read_text(), re.M)
    for repository in (old.root, old.origin):
        (ref,) = git(
            repository, "for-each-ref", "--format=%(refname)", f"--points-at={lease}", "refs/sdlc"
        ).splitlines()
        assert ref.startswith("refs/sdlc/archive/")


def leftovers(old, git_dir):
    patterns = ("**/*.lock", "index.taskmend*", "worktrees/taskmend-*", "taskmend/journal*")
    (worktree,) = (path for path in old.left_files if path.name == "gitdir" and git_dir in path.parents)
    found = [path for pattern in patterns for path in git_dir.glob(pattern)]
    return [*found, *(old.folder / "tmp").glob(worktree.parent.name)]


def test_an_approval_killed_after_its_commit_is_finished(old):
    (killed,) = (row for row in proposals(old) if row["state"] == "applying")
    tip = git(old.root, "rev-parse", "main")
    assert git(old.root, "diff", "--name-only", "main") == killed["path"]
    assert old.root / ".git" / "index.lock" in leftovers(old, old.root / ".git")
    with serving(old) as server:
        assert picked([server.get(f"proposals/{killed['id']}")], "state commit") == [["committed", tip]]
    assert_is_the_preview(old.root, "main", killed)
    assert git(old.root, "status", "--porcelain") == ""
    assert leftovers(old, old.root / ".git") == []


def test_its_clone_is_reused_and_an_approval_killed_before_its_push_can_be_given_again(old):
    (killed,) = proposals(old, "site")
    tip = git(old.site, "rev-parse", "main")
    assert killed["state"] == "applying"
    assert leftovers(old, old.clone) != []
    with serving(old, SITE) as server:
        assert server.slug == "site"
        assert server.get(f"proposals/{killed['id']}")["state"] == "pending"
        assert leftovers(old, old.clone) == []
        commit = server.post(f"proposals/{killed['id']}/approve")["commit"]
    assert git(old.site, "rev-parse", "main", "main~").split() == [commit, tip]
    assert_is_the_preview(old.site, commit, killed)
    assert list(old.clone.parent.glob("*.git")) == [old.clone]
    assert git(old.clone, "rev-parse", "origin/main") == commit
