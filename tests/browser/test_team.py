"""A team's set-up from end to end: PostgreSQL, a remote, and a browser for a token of each role."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.machine import taskmend
from tests.support.pages import approve, follow, leaving
from tests.support.repos import fixable, path_of, task_text

ROLES = {"Auditor": "read", "Agent": "propose", "Operator": "approve"}
VAGUE = task_text("T-FEES", goal="Add a fee of TBD percent.")
DEFINED = VAGUE.replace("TBD", "1.5")


class Team:
    def __init__(self, repo, server_for, open_page):
        repo.commit({path_of("T-AAAA"): fixable("T-AAAA"), path_of("T-FEES"): VAGUE})
        self.repo, self.origin, self._open_page = repo, repo.add_remote(), open_page
        self.tokens = {name: self._token(name, role) for name, role in ROLES.items()}
        self.agent = server_for("serve", "--repo", f"file://{self.origin.root}", token=self.tokens["Agent"])
        self.home = self.agent.home

    @staticmethod
    def _token(name, role):
        made = taskmend("token", "create", "--name", name, "--email", f"{name.lower()}@example.com", "--role", role)
        return made.stdout.strip()

    def page_of(self, name, path="", **options):
        page = self._open_page(self.home + path, **options)
        sign_in(page, self.tokens[name])
        return page

    def propose(self):
        blob = self.agent.get("tasks/T-FEES")["blob"]
        return self.agent.post("proposals", {"task": "T-FEES", "base_blob": blob, "text": DEFINED, "reason": "Terms."})


@pytest.fixture
def team(postgres, repo, server_for, open_page):
    return Team(repo, server_for, open_page)


def click(page, button):
    with leaving(page):
        page.get_by_role("button", name=button).click()


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    click(page, "Sign in")


def status_of_post(page, address, **form):
    """What a form of the page's own would get, with its cookie."""
    script = "([url, form]) => fetch(url, {method: 'POST', body: new URLSearchParams(form)}).then(sent => sent.status)"
    return page.evaluate(script, [address, {"next": "/", "back": "/", **form}])


def test_signing_in_and_out_and_losing_a_token(team, open_page):
    wanted = f"{team.home}/tasks/T-FEES"
    page = open_page(wanted, expected_error="401")
    sign_in(page, "tm_mistyped")
    expect(page.get_by_role("alert")).to_contain_text("not known")
    expect(page.locator("body")).not_to_contain_text("Add a fee")
    sign_in(page, team.tokens["Auditor"])
    expect(page).to_have_url(wanted)
    expect(page.locator("main")).to_contain_text("Add a fee")
    assert page.evaluate("document.cookie") == ""

    click(page, "Sign out")
    page.goto(wanted)
    sign_in(page, team.tokens["Auditor"])
    expect(page).to_have_url(wanted)
    assert taskmend("token", "revoke", "Auditor").returncode == 0
    expect(page).to_have_url(re.compile("/sign-in"))  # An open page notices by itself.
    sign_in(page, team.tokens["Auditor"])
    expect(page.get_by_role("alert")).to_contain_text("revoked")


def test_each_role_does_its_part_and_only_an_approval_reaches_the_remote(team):
    start, proposal = team.origin.head, team.propose()
    for name, may_draft in (("Auditor", False), ("Agent", True)):
        page = team.page_of(name, expected_error="403")
        for path, shown in ((f"proposed/{proposal['id']}", "1.5 percent"), ("triage/T-AAAA", "modify")):
            page.goto(f"{team.home}/{path}")
            expect(page.locator(".proposal")).to_contain_text(shown)
            expect(page.locator("#detail")).to_contain_text("Your token may not approve")
            for button in ("Approve", "Reject", "Snooze"):
                expect(page.get_by_role("button", name=button)).to_have_count(0)
        for path in ("approve", f"proposals/{proposal['id']}/reject", "triage/T-AAAA/snooze"):
            assert status_of_post(page, f"{team.home}/{path}", id=proposal["id"]) == 403
        assert status_of_post(page, f"{team.home}/capture", title="Take cheques") == (200 if may_draft else 403)
    team.agent.approve(proposal, expect=403)
    assert team.origin.head == start

    reader, operator = team.page_of("Auditor", "/activity"), team.page_of("Operator")
    expect(operator.locator("#detail")).to_contain_text("Proposed by Agent")
    team.repo.commit({"theirs.txt": "Pushed during the review."}, "Theirs")
    team.repo.git("push", "-q")
    approve(operator, "1.5 percent")
    expect(operator.get_by_role("status")).to_contain_text("pushed")
    expect(reader.locator("main")).to_contain_text("Operator")
    assert team.origin.committed(path_of("T-FEES")).decode() == DEFINED
    assert team.origin.git("rev-parse", "main~") == team.repo.head
    assert team.origin.git("show", "--name-only", "--format=%an").split() == ["Operator", path_of("T-FEES")]
    message = team.origin.git("log", "-1", "--format=%B")
    assert "Taskmend-Proposed-By: Agent <agent@example.com>" in message
    assert "Taskmend-Approved-By: Operator <operator@example.com>" in message
    assert team.agent.get(f"proposals/{proposal['id']}")["delivery"] == "pushed"
    assert team.agent.ids("next") == ["T-FEES"]

    follow(operator, "Undo")
    approve(operator, "TBD")
    assert team.origin.committed(path_of("T-FEES")).decode() == VAGUE
