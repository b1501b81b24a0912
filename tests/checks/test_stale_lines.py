"""The note on cited line numbers."""

import pytest

from tests.support import backlog_md
from tests.support.changes import checked
from tests.support.repos import PATH, source, task_text

CART = source("src/cart.py")
LINES = CART.splitlines(keepends=True)
SHIFTED = "import decimal\n\n" + CART


def citing(*places):
    return task_text(goal=" ".join(f"See `{place}`." for place in places))


def notes(repo):
    """Each note's subject, with what it suggests."""
    findings = (finding for finding in repo.gate().findings if finding.rule == "stale-line")
    return {each.subject: each.fixes[0].title.split("`")[1] if each.fixes else None for each in findings}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (":3", ":5"),
        (":3-6", ":5-8"),
        (":3–6", ":5–8"),
        ("#L3-L9", "#L5-L11"),
        (":3,9-10", ":5,11-12"),
        (":3:7", ":5:7"),
    ],
)
def test_shifted_lines_get_their_new_numbers_in_the_same_spelling(repo, old, new):
    repo.commit({PATH: citing(f"src/cart.py{old}")})
    repo.commit({"src/cart.py": SHIFTED})
    gate = repo.gate()
    assert (gate.verdict, gate.is_unchanged, gate.suggested) == ("ready", True, citing(f"src/cart.py{new}"))


@pytest.mark.parametrize(
    ("suffix", "edited"),
    [
        (":3", CART + "appended\n"),
        (":3", "".join(f"    {line}" for line in LINES).replace("\n", "\r\n")),
        (":3-7", "".join([*LINES[:4], "reworded\n", *LINES[5:]])),
        (":99", SHIFTED),
        (":0", SHIFTED),
        (":6-3", SHIFTED),
        (":" + "9" * 400, SHIFTED),
    ],
    ids=["edited below", "reformatted", "edited inside", "past the end", "zero", "backwards", "huge"],
)
def test_no_false_alarm(repo, suffix, edited):
    repo.commit({PATH: citing(f"src/cart.py{suffix}")})
    repo.commit({"src/cart.py": edited})
    assert repo.gate().classes == set()


def test_lines_that_are_gone_get_no_number_even_if_a_copy_is_left(repo):
    repo.commit({"src/cart.py": "".join([*LINES[:3], "return total\n", *LINES[3:], "return total\n"])})
    repo.commit({PATH: citing("src/cart.py:4", "src/cart.py:1")})
    repo.commit({"src/cart.py": "".join(["rewritten\n", *LINES[1:], "return total\n"])})
    assert notes(repo) == {"src/cart.py:4": None, "src/cart.py:1": None}


def test_a_line_with_copies_is_known_by_its_neighbours(repo):
    text = "".join(["return total\n", *LINES[:6], "return total\n", *LINES[6:]])
    repo.commit({"src/cart.py": text, PATH: citing("src/cart.py:8")})
    repo.commit({"src/cart.py": "return total\n" + text})
    assert notes(repo) == {"src/cart.py:8": "src/cart.py:9"}


def test_numbers_date_from_their_first_citation_through_moves_and_rewording(repo):
    repo.commit({PATH: citing("src/cart.py:3")})
    repo.commit({"src/cart.py": SHIFTED})
    repo.move("src/cart.py", "src/basket.py")
    assert notes(repo) == {"src/basket.py:3": "src/basket.py:5"}
    repo.commit({PATH: repo.gate().fixed.replace("See", "Read")})
    assert notes(repo) == {"src/basket.py:3": "src/basket.py:5"}


def test_a_renumbered_citation_starts_afresh_though_another_had_its_number(repo):
    repo.commit({PATH: citing("src/cart.py:3", "src/cart.py:5")})
    repo.commit({"src/cart.py": SHIFTED})
    assert repo.gate().suggested == citing("src/cart.py:5", "src/cart.py:7")
    repo.write({PATH: repo.gate().suggested})
    assert notes(repo) == {}
    repo.commit()
    assert notes(repo) == {}


def test_a_citation_from_a_branch_is_read_in_that_branchs_file(repo):
    repo.git("switch", "-qc", "planning")
    repo.commit({PATH: citing("src/cart.py:3")})
    repo.git("switch", "-q", "main")
    repo.commit({"src/cart.py": SHIFTED})
    repo.git("merge", "-m", "Merge", "planning")
    assert notes(repo) == {"src/cart.py:3": "src/cart.py:5"}


def test_numbers_from_just_before_the_citing_commit_may_be_right_again(repo):
    repo.commit({PATH: citing("src/cart.py:3"), "src/cart.py": SHIFTED})
    repo.commit({"src/cart.py": CART})
    assert notes(repo) == {}


def test_a_record_of_what_happened_is_left_alone(backlog_repo):
    backlog_repo.commit({"src/cart.py": CART})
    backlog_repo.add_task(description="See src/cart.py:4.", notes="The fault was in `src/cart.py:3`.")
    backlog_repo.commit({"src/cart.py": SHIFTED})
    expected = backlog_md.task_text(description="See src/cart.py:6.", notes="The fault was in `src/cart.py:3`.")
    assert backlog_repo.gate().suggested == expected


def test_a_staged_edit_brings_the_note_in_once_and_stops_nobody(repo):
    repo.commit({PATH: citing("src/cart.py:3")})
    for text, listed in ((SHIFTED, [("T-TEST", "stale-line", "suggested")]), ("\n" + SHIFTED, [])):
        repo.write({"src/cart.py": text})
        repo.git("add", "-A")
        assert checked(repo, "--staged") == (0, listed)
        repo.commit()
