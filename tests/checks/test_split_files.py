"""Cited lines that did not go along with the file."""

import pytest

from tests.checks.test_moves import cite
from tests.support.backlog_md import task_text
from tests.support.repos import source

HEAD, REST = "def load_rates():\n" + source("head", 7), source("rest", 52)


def split(repo, write_task, head=HEAD):
    repo.commit({"src/a.py": HEAD + REST})
    write_task()
    repo.move("src/a.py", "core/a.py", files={"core/a.py": REST, "core/head.py": head})
    return repo.gate()


@pytest.mark.parametrize(
    ("head", "lines", "wanted"),
    [
        (HEAD, "#L1-L4", "core/head.py#L1-L4"),
        ("import os\n" + HEAD, ":2", "core/head.py:3"),
        (source("other"), ":2", "core/a.py:2"),
        (HEAD, ":20", "core/a.py:20"),
    ],
    ids=["in the other file", "lower down in it", "nowhere", "higher up"],
)
def test_the_file_that_has_the_lines_is_suggested_first(backlog_repo, head, lines, wanted):
    def text(reference, whole):
        return task_text(extra=f"references:\n  - {reference}\n", description=f"Speed up {whole}.")

    parts = {"extra": f"references:\n  - src/a.py{lines}\n", "description": "Speed up src/a.py."}
    gate = split(backlog_repo, lambda: backlog_repo.add_task(**parts), head)
    assert (gate.verdict, gate.is_unchanged, gate.suggested) == ("judgement", True, text(wanted, "core/a.py"))


@pytest.mark.parametrize(
    "words",
    ["`{}` (lines 1-4)", "line 2 of {}", "`load_rates` in `{}`", "`{}#load_rates`", "`{}:load_rates()`"],
)
def test_the_same_goes_for_a_name_and_for_lines_in_words(backlog_repo, words):
    gate = split(backlog_repo, lambda: backlog_repo.add_task(description=f"Fix {words.format('src/a.py')}."))
    assert (gate.is_unchanged, gate.suggested) == (True, task_text(description=f"Fix {words.format('core/head.py')}."))


def test_a_name_that_the_file_only_imports_has_not_gone_along(repo):
    repo.commit({"src/a.py": HEAD + REST})
    cite(repo, "src/a.py#load_rates")
    repo.move("src/a.py", "core/a.py", files={"core/a.py": f"from head import load_rates\n{REST}", "head.py": HEAD})
    assert (repo.gate().is_unchanged, "`head.py#load_rates`" in repo.gate().suggested) == (True, True)


def test_so_it_is_for_a_row(repo):
    gate = split(repo, lambda: cite(repo, "src/a.py:1-4"))
    assert [fix.tag for fix in gate.only("renamed-path").fixes] == ["cite:core/head.py", "cite:core/a.py"]
    assert (gate.is_unchanged, "| `core/head.py:1-4` |" in gate.suggested) == (True, True)


def test_lines_that_kept_their_place_are_followed_safely(repo):
    repo.commit({"src/a.py": REST + HEAD})
    cite(repo, "src/a.py:1-4")
    repo.move("src/a.py", "core/a.py", files={"core/a.py": REST, "core/tail.py": HEAD})
    assert "| `core/a.py:1-4` |" in repo.gate().fixed
