"""One harness for every class: its fixtures, as saved in many ways and with varied text around them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.checks.gate import examine, with_suggestions
from app.formats.sdlc.rules.table import RULES
from app.formats.sdlc.task import SdlcTask
from app.markdown.splice import splice
from tests.support.repos import PATH
from tests.support.shop import FIXTURES, build_shop

SAFE_CLASSES = {"frontmatter", "cell-format", "renamed-path", "kind-mismatch", "acceptance-format"}
WITH_FIXES = [rule for rule in RULES if (FIXTURES / rule.name / "after.md").exists()]


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return build_shop(tmp_path_factory.mktemp("shop")).gate().snapshot


def fixture(rule, name):
    return (FIXTURES / rule.name / f"{name}.md").read_text(encoding="utf-8")


def fixed(rule, raw, snapshot):
    return (examine if rule.name in SAFE_CLASSES else with_suggestions)(SdlcTask(PATH, raw), snapshot)


def classes(raw, snapshot, *, apart_from):
    """Less the note about an unknown key that the test itself put in."""
    findings = (reported.finding for reported in examine(SdlcTask(PATH, raw), snapshot).reported)
    return {finding.rule for finding in findings if finding.subject != apart_from}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_fixture_has_that_fault_and_is_the_manuals_example(rule, snapshot):
    before = fixture(rule, "before")
    findings = [reported.finding for reported in examine(SdlcTask(PATH, before.encode()), snapshot).reported]
    assert {finding.rule for finding in findings if finding.blocking} == ({rule.name} if rule.blocks else set())
    assert rule.name in {finding.rule for finding in findings}
    assert all(finding.fixes or finding.advice for finding in findings)
    assert rule.before in before
    assert rule.after in fixture(rule, "after") if rule in WITH_FIXES else not rule.after


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule.name not in SAFE_CLASSES], ids=lambda rule: rule.name)
def test_no_other_class_has_a_safe_fix(rule, snapshot):
    raw = fixture(rule, "before").encode()
    assert examine(SdlcTask(PATH, raw), snapshot).task.raw == raw


WORDS = st.text(st.sampled_from("abc xyzé任😀,'\"*&"), max_size=30).map(lambda text: f"x{text}x")


@st.composite
def ways_of_saving(draw):
    """A function that dresses a document, without changing what it says."""
    comment, words = draw(WORDS), draw(WORDS)
    table = "| Location | Kind | Change |\n|---|---|---|\n| `lib/export.py` | maybe | x |"
    example = f"```\n## Files to touch\n\n{table}\n```\n\n"
    steps = [
        lambda text: text.replace("type: task\n", f"sprint: 7  # {comment}\ntype: task\n"),
        lambda text: text.replace("## Goal\n\n", f"## Goal\n\n{words}\n\n"),
        lambda text: text.replace("## Goal\n\n", f"## Goal\n\n{example}"),
        lambda text: text.replace("## Goal\n\n", f"## Goal\n\n<!--\n{example.replace('```', '')}-->\n\n"),
        lambda text: text.replace("## Files to touch", "## FILES TO TOUCH").replace("## Today", "## current state  "),
        lambda text: text.replace("\n\n## A", "\n\n\n\n## A"),
        lambda text: text.replace("|---|---|\n", "| :--- | ---: |\n"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
    ]
    chosen = [step for step in steps if draw(st.booleans())]

    def dress(text):
        for step in chosen:
            text = step(text)
        return text.encode()

    return dress


@pytest.mark.parametrize("rule", WITH_FIXES, ids=lambda rule: rule.name)
@settings(max_examples=25)
@given(dress=ways_of_saving())
def test_a_fix_gives_exactly_the_after_fixture_and_settles(rule, snapshot, dress):
    after = fixed(rule, dress(fixture(rule, "before")), snapshot).task
    assert after.raw == dress(fixture(rule, "after"))
    assert after.fault is None
    assert rule.name not in classes(after.raw, snapshot, apart_from="sprint")
    assert fixed(rule, after.raw, snapshot).task.raw == after.raw


@pytest.mark.parametrize(
    "rule", [rule for rule in WITH_FIXES if rule.name != "missing-section"], ids=lambda rule: rule.name
)
@pytest.mark.parametrize("ending", ["", "\n\n"])
def test_the_files_ending_survives(rule, snapshot, ending):
    before, after = (fixture(rule, name).rstrip("\n") + ending for name in ("before", "after"))
    assert fixed(rule, before.encode(), snapshot).task.raw.decode() == after


PIECES = [
    "|",
    "`",
    "\n",
    "\r\n",
    "## ",
    "- ",
    "[ ] ",
    "---\n",
    ": ",
    "'",
    "<",
    ">",
    "é",
    "\\",
    "#",
    "*",
    ",",
    "[[",
    "```",
    " ",
]


@settings(max_examples=400)
@given(
    st.sampled_from(RULES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES)), max_size=6),
)
def test_any_damage_is_reported_and_no_fix_makes_a_file_unreadable(snapshot, rule, damage):
    text = fixture(rule, "before")
    for place, length, piece in damage:
        start = int(place * len(text))
        text = text[:start] + piece + text[start + length :]
    task = SdlcTask(PATH, text.encode())
    result = examine(task, snapshot)
    assert all(1 <= reported.line <= text.count("\n") + 1 for reported in result.reported)
    assert result.task.is_unreadable == task.is_unreadable
    assert examine(result.task, snapshot).task.raw == result.task.raw
    assert with_suggestions(task, snapshot).task.is_unreadable == task.is_unreadable
    for reported in examine(task, snapshot, lambda _: None).reported:
        assert all(splice(task.raw, fix.edits) != task.raw for fix in reported.finding.fixes)
