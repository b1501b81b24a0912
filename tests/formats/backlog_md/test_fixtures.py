"""Every class of this format against its fixtures, as people really save them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.checks.gate import examine, with_suggestions
from app.formats.backlog_md.rules.table import RULES
from tests.support.backlog_md import CONFIG, PATH, BacklogRepo, task_path, task_text
from tests.support.repos import source

FIXTURES = Path(__file__).with_name("fixtures")
SAFE_CLASSES = {"frontmatter", "broken-link", "renamed-path"}
NAMES = sorted(folder.name for folder in FIXTURES.iterdir())
WAYS_OF_SAVING = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "blank lines": lambda text: text.replace("\n## ", "\n\n\n## ") + "\n\n",
    "no last newline": str.rstrip,
    "no markers": lambda text: "".join(line for line in text.splitlines(True) if not line.startswith("<!--")),
    "a handle": lambda text: text.replace("assignee: []", "assignee: @me"),
}


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    shop = BacklogRepo(tmp_path_factory.mktemp("shop"))
    names = ("src/cart.py", "lib/export.py", "legacy/sync.py", "legacy/queue.py", "etc/config.toml")
    shop.write({"src/prices.py": source("src/prices.py")})
    shop.commit({"backlog/config.yml": CONFIG, **{name: source(name) + "to_csv\n" for name in names}})
    cited = " ".join((*names, "src/prices.py:3"))
    shop.commit({PATH: task_text(description=cited), task_path(2): task_text(2, status="Done")})
    shop.add_task(7, "archive/tasks", status="Done")
    shop.move("lib", "src/reports")
    shop.move("etc/config.toml", "src/config.toml")
    shop.commit({"etc/config.toml": "[lint]\n"})
    shop.delete("legacy")
    shop.add_sources("src/jobs/sync.py")
    shop.commit({"src/prices.py": "import decimal\n\n" + source("src/prices.py")})
    return shop.gate().snapshot


def fixture(name, which):
    return (FIXTURES / name / f"{which}.md").read_text(encoding="utf-8")


def read(snapshot, text):
    return snapshot.format.read_task(PATH, text.encode())


def test_every_class_has_a_fixture():
    assert sorted(rule.name for rule in RULES) == NAMES


@pytest.mark.parametrize("saved", WAYS_OF_SAVING.values(), ids=WAYS_OF_SAVING)
@pytest.mark.parametrize("name", NAMES)
def test_the_fault_is_found_and_its_fix_gives_the_after_fixture(snapshot, name, saved):
    task = read(snapshot, saved(fixture(name, "before")))
    result = examine(task, snapshot)
    assert name in {reported.finding.rule for reported in result.reported}
    assert (result.task.raw != task.raw) == (name in SAFE_CLASSES)
    if (FIXTURES / name / "after.md").exists():
        after = with_suggestions(task, snapshot).task
        assert after.raw.decode() == saved(fixture(name, "after"))
        assert not examine(after, snapshot).open_findings


PIECES = ["`", "\n", "\r\n", "## ", "- ", "[ ] ", "---\n", ": ", "'", "<!--", "-->", "é", "#", ",", "{a: b}", "[", "@"]


@settings(max_examples=300)
@given(
    st.sampled_from(NAMES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES)), max_size=4),
)
def test_any_damage_is_reported_and_no_fix_makes_a_file_unreadable(snapshot, name, damage):
    text = fixture(name, "before")
    for place, length, piece in damage:
        start = int(place * len(text))
        text = text[:start] + piece + text[start + length :]
    task = read(snapshot, text)
    result = examine(task, snapshot)
    assert not [each.finding.message for each in result.reported if "taskmend failed" in each.finding.message]
    assert result.task.is_unreadable == task.is_unreadable
    assert examine(result.task, snapshot).task.raw == result.task.raw
