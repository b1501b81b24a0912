"""Names that are not UTF-8, and dates that are not seconds."""

import os

import pytest

from tests.support.machine import taskmend
from tests.support.repos import PATH, TASKS, Repo, fixable, task_text


def latin(name):
    return os.fsdecode(name.encode("latin-1"))


@pytest.mark.parametrize("name", ["Zoë Müller", latin("Zoë Müller")], ids=["utf-8", "latin-1"])
def test_the_commit_encoding_does_not_garble_the_author(repo, api_for, name):
    repo.commit({PATH: fixable()})
    repo.git("config", "user.name", name)
    repo.git("config", "i18n.commitEncoding", "ISO-8859-1")
    api = api_for(repo.root)
    api.approve(api.fix())
    shown = repo.git("log", "-1", "--encoding=UTF-8", "--format=%an|%cn|%B")
    assert shown.startswith("Zoë Müller|Zoë Müller|")
    assert "Taskmend-Approved-By: Zoë Müller" in shown


def test_a_task_with_a_latin_1_name_is_listed_and_its_fix_names_the_cause(repo, api_for):
    repo.commit({latin(f"{TASKS}/café.md"): fixable(), latin(f"{TASKS}/cafè.md"): task_text("T-OTHR")})
    api = api_for(repo.root)
    assert sorted(api.ids("tasks")) == ["T-OTHR", "T-TEST"]
    assert r"caf\xe9.md is not UTF-8. Rename" in api.approve(api.fix(), expect=409)["detail"]


def test_a_move_to_a_latin_1_name_is_never_fixed_unattended(repo):
    repo.add_task()
    repo.move("src/cart.py", latin("src/café.py"))
    assert repo.gate().is_unchanged


def test_a_checkout_in_a_latin_1_folder_is_caught_up(repo, api_for, tmp_path):
    repo.commit({PATH: fixable()})
    repo.git("switch", "-qc", "side")
    repo.git("worktree", "add", "-q", tmp_path / latin("café"), "main")
    linked, api = Repo(tmp_path / latin("café"), init=False), api_for(repo.root)
    api.approve(api.fix())
    assert ((linked.root / PATH).read_text(), linked.status) == (task_text(), "")
    assert taskmend("check", "--repo", linked.root).returncode == 0


def test_a_commit_dated_in_milliseconds(repo, api_for):
    repo.commit({PATH: fixable()})
    seconds = repo.git("log", "-1", "--format=%ct")
    raw = repo.git("cat-file", "commit", "HEAD").replace(seconds, seconds + "000") + "\n"
    repo.git("update-ref", "HEAD", repo.git("hash-object", "-w", "-t", "commit", "--stdin", stdin=raw.encode()))
    api = api_for(repo.root)
    assert repo.gate().snapshot.versions(PATH)[0].commit.timestamp == int(seconds)
    assert "Round totals once" in api.page("tasks/T-TEST")
    api.page("insights")
    assert api.approve(api.fix())["commit"] == repo.head
