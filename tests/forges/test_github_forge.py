"""The real `gh`, talking to a stand-in for GitHub."""

import pytest

from app.errors import ForgeError
from app.forges.github import GitHub
from app.forges.protocol import RateLimitError
from app.forges.sites import Site
from tests.support.github import HOME, pull, standing_in

FORGE = GitHub(Site("github", HOME))


@pytest.fixture
def github(monkeypatch):
    with standing_in(monkeypatch) as server:
        yield server


def test_a_pull_request_is_opened_edited_and_closed(github):
    opened = FORGE.open("main", "taskmend/a", "--web", "Line one\n--draft")
    assert (opened.number, opened.url) == (7, f"{HOME}/pull/7")
    assert (github.pulls[0]["title"], github.pulls[0]["body"]) == ("--web", "Line one\n--draft")
    FORGE.edit(7, "@notes.txt")
    assert (github.pulls[0]["title"], github.pulls[0]["body"]) == ("--web", "@notes.txt")
    FORGE.close(7)
    assert (FORGE.pull_request(7).state, FORGE.pull_requests(only_open=True)) == ("CLOSED", [])


@pytest.mark.parametrize("body", ["New\ntext", "42", "true", "{owner}"])
def test_an_edit_follows_a_renamed_repository(github, body):
    github.pulls.append(pull("OPEN", "taskmend/a"))
    GitHub(Site("github", HOME.replace("shop", "old-name"))).edit(7, body)
    assert github.pulls[0]["body"] == body


def test_a_long_list_is_read_page_by_page(github):
    github.pulls += [pull("OPEN", f"b{number}", number) for number in range(1, 231)]
    assert [each.number for each in FORGE.pull_requests()] == list(range(230, 0, -1))
    assert len(FORGE.pull_requests(most=50)) == 50


def test_a_rate_limit_is_told_from_other_failures(github):
    github.is_exhausted = True
    with pytest.raises(RateLimitError):
        FORGE.pull_requests()


def test_an_enterprise_token_goes_only_to_the_host_that_the_operator_named(monkeypatch, tmp_path):
    """`gh` is a script here, so that nothing is sent anywhere."""
    (tmp_path / "gh").write_text('#!/bin/sh\necho "token: $GH_ENTERPRISE_TOKEN." >&2; exit 1\n')
    (tmp_path / "gh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GH_ENTERPRISE_TOKEN", "secret")

    def is_given_it(host):
        with pytest.raises(ForgeError, match="token: ") as failure:
            GitHub(Site("github", f"https://{host}/example/shop")).pull_requests()
        return "secret" in str(failure.value)

    assert (is_given_it("github.corp.example"), is_given_it("code.example")) == (True, False)
    monkeypatch.setenv("GH_HOST", "code.example")
    assert (is_given_it("github.corp.example"), is_given_it("code.example")) == (False, True)
