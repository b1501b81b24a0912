"""No process that taskmend starts for a repository gets its secrets, and what such a process prints is redacted."""

import pytest

from app.git.command import Git
from tests.support.repos import PATH, fixable

SECRETS = {
    "TASKMEND_GITEA_TOKEN": "s3cret-of-the-forge",
    "TASKMEND_NOTIFY": "mailtos://me:s3cret-of-the-mail@example.com",
    "TASKMEND_TOKEN": "s3cret-of-the-server",
    "TASKMEND_NOT_INVENTED_YET": "s3cret",
    "GH_TOKEN": "s3cret-of-github",
}


@pytest.fixture(autouse=True)
def _secrets(monkeypatch):
    for name, value in {**SECRETS, "THEIR_OWN": "kept"}.items():
        monkeypatch.setenv(name, value)


def test_no_hook_or_filter_gets_a_secret(repo, api_for, tmp_path):
    repo.commit({PATH: fixable(), "taskmend.toml": 'remote = "origin"\n', ".gitattributes": "*.md filter=spy\n"})
    repo.add_remote()
    names = ("pre-commit", "commit-msg", "post-commit", "pre-push", "reference-transaction")
    for name in names:
        repo.hook(name, f"env >> {tmp_path}/{name}.seen")
    repo.git("config", "filter.spy.clean", f"env >> {tmp_path}/filter.seen; cat")
    api = api_for(repo.root)
    api.approve(api.fix())
    seen = {file.stem: file.read_text() for file in tmp_path.glob("*.seen")}
    assert {name: ("THEIR_OWN=kept" in text, "s3cret" in text) for name, text in seen.items()} == dict.fromkeys(
        (*names, "filter"), (True, False)
    )


def test_a_setting_in_lower_case_is_a_secret_too(repo, monkeypatch):
    monkeypatch.setenv("taskmend_gitea_token", "s3cret-in-lower-case")
    assert "s3cret" not in Git(repo.root).run("-c", "alias.spy=!env", "spy")
    assert Git(repo.root).attempt("s3cret-in-lower-case").errors.startswith("git: '***'")


def test_a_secret_that_a_hook_finds_elsewhere_is_not_shown(repo, api_for):
    repo.commit({PATH: fixable()})
    repo.hook("pre-commit", "echo Found s3cret-of-the-forge and s3cret-of-the-mail.; exit 1")
    api = api_for(repo.root)
    proposal = api.fix()
    assert "Found *** and ***." in api.approve(proposal, expect=409)["detail"]
    assert "s3cret" not in str(api.get(f"proposals/{proposal['id']}"))


@pytest.mark.parametrize(
    ("helper", "given"),
    [
        ("store", set()),
        ("!/usr/bin/gh auth git-credential", {"GH_TOKEN"}),
        ("!echo password=$TASKMEND_GITEA_TOKEN", {"TASKMEND_GITEA_TOKEN"}),
    ],
)
def test_git_gets_only_the_secret_that_its_credential_helper_reads(repo, helper, given):
    repo.git("config", "credential.https://example.com.helper", helper)
    printed = Git(repo.root).signed_in().run("-c", "alias.spy=!env", "spy")
    assert {name for name in SECRETS if f"{name}=" in printed} == given
