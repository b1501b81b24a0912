"""`taskmend proposals`."""

import json

import pytest
from click.testing import CliRunner

from app.cli.main import cli
from app.errors import BadInputError
from tests.support.machine import taskmend
from tests.support.repos import PATH, fixable, path_of, task_text


@pytest.fixture
def run(repo):
    repo.commit({PATH: fixable(), path_of("T-MORE"): task_text("T-MORE")})

    def run(*arguments, expect=0):
        done = CliRunner().invoke(cli, ["proposals", *arguments, "--repo", str(repo.root)], catch_exceptions=False)
        assert done.exit_code == expect, done.stderr
        return done

    return run


def waiting(run):
    return json.loads(run("list", "--format", "json").stdout)["items"]


def test_what_is_shown_is_what_is_committed(repo, run, api_for):
    api = api_for(repo.root)
    posted = api.post("tasks/T-MORE/changes", {"impact": "high", "author": "ada", "reason": "Urgent \x1b[2J now"})
    assert waiting(run) == [posted, api.fix()]
    listed, fix = run("list").stdout, api.fix()
    assert (fix["id"] in listed, "ada: Urgent" in listed, "\x1b" in listed) == (True, True, False)
    assert run("show", fix["id"]).stdout.endswith(fix["diff"])

    approved = run("approve", fix["id"]).stdout
    assert f"committed as {repo.head[:10]}" in approved
    assert (repo.root / PATH).read_text() == task_text()
    run("reject", posted["id"], "--reason", "Not yet")
    assert [(each["action"], each["note"]) for each in api.get("activity")["items"][:2]] == [
        ("rejected", "Not yet"),
        ("approved", ""),
    ]
    assert posted["id"] in run("list", "--state", "rejected").stdout
    assert "No proposal waits" in run("list").stderr
    assert "cannot be rejected" in run("reject", fix["id"], expect=1).stderr


def test_a_stale_proposal_stops_no_other_and_a_mistyped_one_stops_all(repo, run):
    repo.commit({path_of("T-MORE"): fixable("T-MORE")})
    stale, sound = (each["id"] for each in waiting(run))
    head = repo.commit({path_of("T-MORE"): fixable("T-MORE", title="Round sums")})
    mistyped = taskmend("proposals", "approve", sound, "0000", cwd=repo.root)
    assert (mistyped.returncode, "no proposal 0000" in mistyped.stderr, repo.head) == (2, True, head)
    done = run("approve", stale, sound, "--format", "json", expect=1)
    assert [each["state"] for each in json.loads(done.stdout)["items"]] == ["stale", "committed"]
    assert "has changed" in done.stderr
    with pytest.raises(BadInputError, match="one of pending"):
        run("list", "--state", "open")


def test_an_approval_that_goes_by_pull_request_says_where(repo, run):
    head = repo.commit({"taskmend.toml": 'delivery = "pull-request"\n'})
    origin = repo.add_remote()
    (fix,) = waiting(run)
    assert "submitted in taskmend/" in run("approve", fix["id"]).stdout
    assert ("taskmend/" in run("show", fix["id"]).stdout, waiting(run), origin.head) == (True, [], head)
