"""A write reaches a remote, and its answer does not come back."""

import shutil

import pytest
from sqlalchemy import update

from app.db.decision_rows import ProposalRow
from tests.support.repos import PATH, ago, fixable
from tests.support.runs import BRANCH, start, work
from tests.support.servers import eventually

# The remote's end of the line. While `down` exists nothing gets through. If `cut` exists, the next push is
# carried out, its answer is dropped, and the line goes down.
LINE = """#!/bin/sh
[ -e {folder}/down ] && exit 1
[ "$1" = receive-pack ] && [ -e {folder}/cut ] || exec git "$1" "$2"
git receive-pack --stateless-rpc --advertise-refs "$2"
git receive-pack --stateless-rpc "$2" >/dev/null
mv {folder}/cut {folder}/down
exit 1
"""


class Line:
    def __init__(self, repo, folder):
        self.origin, self._folder = repo.add_remote(), folder
        (folder / "line").write_text(LINE.format(folder=folder))
        for side in ("upload", "receive"):
            repo.git("config", f"remote.origin.{side}pack", f"sh {folder}/line {side}-pack")

    def cut_after_the_next_push(self):
        (self._folder / "cut").touch()

    def mend(self):
        (self._folder / "down").unlink()


@pytest.fixture
def line(repo, tmp_path):
    repo.commit({PATH: fixable(), "taskmend.toml": 'remote = "origin"\n'})
    return Line(repo, tmp_path)


def now(api, proposal):
    return api.get(f"proposals/{proposal['id']}")


def actions(api):
    return [each["action"] for each in api.get("activity")["items"]]


def test_a_push_is_not_known_yet_and_the_server_settles_it_by_itself(repo, line, server_for):
    server = server_for("serve", "--repo", repo.root)
    proposal = server.fix()
    line.cut_after_the_next_push()
    for _ in range(2):
        assert server.approve(proposal, expect=504)["title"] == "Not known yet"
    assert (now(server, proposal)["state"], now(server, proposal)["delivery"]) == ("applying", "unknown")
    page = server.page("review", id=proposal["id"])
    assert ("Not known yet" in page, "Nothing was changed" in page, "ailed to push" in page) == (True, False, False)
    line.mend()
    eventually(lambda: now(server, proposal)["state"] == "committed")
    assert (now(server, proposal)["commit"], actions(server)) == (line.origin.head, ["approved"])


def test_a_push_that_never_lands_is_given_up_on(repo, line, api_for):
    api, hook = api_for(repo.root), line.origin.root / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\nkill -9 $PPID\n")
    hook.chmod(0o755)
    proposal = api.fix()
    api.approve(proposal, expect=504)
    api.sync()
    assert now(api, proposal)["state"] == "applying"
    with api.service.database.writing() as session:
        session.execute(update(ProposalRow).values(decided_at=ago(days=1)))
    api.sync()
    assert (now(api, proposal)["state"], actions(api)) == ("pending", ["could not make"])
    hook.unlink()
    assert api.approve(proposal)["commit"] == line.origin.head


@pytest.mark.parametrize("remedy", ["push", "release"])
def test_an_action_is_not_known_yet_and_then_logged(repo, api_for, tmp_path, remedy):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    line = Line(repo, tmp_path)
    work(repo, days=2)
    api = api_for(repo.root)
    route = ("stuck/T-TEST/recoveries", {"remedy": "push"}), ("leases/releases", {"ref": "refs/sdlc/tasks/T-TEST"})
    proposal = api.post(*route[remedy == "release"])
    line.cut_after_the_next_push()
    api.approve(proposal, expect=504)
    line.mend()
    api.sync()
    assert (now(api, proposal)["state"], actions(api)[0]) == ("committed", "approved")
    if remedy == "push":
        assert repo.git("rev-parse", f"origin/{BRANCH}") == repo.git("rev-parse", BRANCH)
    else:
        assert repo.git("for-each-ref", "--format=%(refname)", "refs/sdlc") == "refs/sdlc/archive/tasks/T-TEST"


def test_a_release_that_goes_with_a_commit_is_settled_too(repo, api_for, tmp_path):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    line = Line(repo, tmp_path)
    api = api_for(repo.root)
    line.cut_after_the_next_push()
    done = api.approve(api.post("stuck/T-TEST/recoveries", {"remedy": "return"}))
    assert (done["commit"], "not known yet" in done["warning"]) == (repo.head, True)
    line.mend()
    api.sync()
    assert (now(api, done)["warning"], actions(api)[0], api.ids("next")) == (None, "finished", ["T-TEST"])


def test_a_failed_fetch_is_quoted_once(repo, line, api_for):
    api = api_for(repo.root)
    proposal = api.fix()
    shutil.rmtree(line.origin.root)
    form = {"id": proposal["id"], "next": "/", "back": f"/p/{api.slug}/triage"}
    back = api.request("POST", f"/p/{api.slug}/approve", 303, data=form).headers["location"]
    for page in (api.request("GET", back).text, api.page("triage")):
        assert page.count("does not appear to be a git repository") == 1
