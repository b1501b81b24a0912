from dataclasses import replace

import pytest

from app.config import read_config
from app.errors import BadInputError
from app.forges.choice import forge_for
from app.git.repository import Repository
from app.snapshot.snapshot import Snapshot


@pytest.fixture
def settings(repo):
    return Snapshot.of_working_tree(Repository(repo.root)).settings


@pytest.mark.parametrize(
    ("server", "address", "is_asked"),
    [
        ("https://code.example", "https://CODE.example:443/team/shop.git", True),
        ("https://code.example/", "git@code.example:team/shop.git", True),
        ("https://code.example/git", "ssh://git@code.example:2222/team/shop", True),
        ("https://code.example/git", "https://code.example/git/team/shop", True),
        ("https://code.example/git", "https://code.example/gitx/team/shop", False),
        ("https://code.example", "https://code.example:8443/team/shop", False),
        ("https://code.example", "https://code.example.other.example/team/shop", False),
        ("https://code.example", "https://code.example@other.example/team/shop", False),
        ("https://code.example", "https://code.example/../shop", False),
        ("https://code.example", "https://gitea.example/team/shop", False),
    ],
)
def test_the_token_is_for_the_named_server_alone(settings, server, address, is_asked):
    forge = forge_for(address, settings, server, "secret")
    assert (forge.why_unasked is None) == is_asked
    assert not is_asked or forge.site.url == f"{server.rstrip('/')}/team/shop"
    assert "secret" not in repr(forge)


def test_github_is_asked_once_the_settings_need_it(settings):
    changes = ({}, {"github": True}, {"delivery": "pull-request"})
    forges = [forge_for("git@github.com:team/shop", replace(settings, **each)) for each in changes]
    assert [forge.why_unasked is None for forge in forges] == [False, True, True]


def test_a_server_without_a_token_still_gives_links(settings):
    forge = forge_for("git@code.example:team/shop", settings, "https://code.example")
    assert (forge.site.url, "TASKMEND_GITEA_TOKEN" in forge.why_unasked) == ("https://code.example/team/shop", True)


@pytest.mark.parametrize(
    ("name", "typed"), [("URL", "code.example"), ("URL", "https://me:secret@code.example"), ("TOKEN", "secret…")]
)
def test_a_bad_setting_is_named_and_not_repeated(monkeypatch, name, typed):
    monkeypatch.setenv(f"TASKMEND_GITEA_{name}", typed)
    with pytest.raises(BadInputError, match=f"TASKMEND_GITEA_{name}") as refusal:
        read_config()
    assert "secret" not in str(refusal.value)
