"""Cells, placeholders, criteria and sections: what is a fault, and what only looks like one."""

import pytest

from tests.support.repos import PATH, task_text


def gate_of(repo, text):
    repo.write({PATH: text})
    return repo.gate()


@pytest.mark.parametrize(
    ("cell", "rows"),
    [
        ("`src/cart.py` and `src/tax.py`", "| `src/cart.py` | Does it. |\n| `src/tax.py` | Does it. |"),
        ("`src/cart.py, src/tax.py`", "| `src/cart.py` | Does it. |\n| `src/tax.py` | Does it. |"),
        ("src/cart.py, src/tax.py", "| `src/cart.py` | Does it. |\n| `src/tax.py` | Does it. |"),
        ("`src/cart.py` `src`", "| `src/cart.py` | `src` — Does it. |"),
        ("`src/cart.py` · `load` (L10–20)", "| `src/cart.py` | `load` (L10–20) — Does it. |"),
    ],
)
def test_safe_cell_fixes(repo, cell, rows):
    assert gate_of(repo, task_text(today=f"| {cell} | Does it. |")).fixed == task_text(today=rows)


@pytest.mark.parametrize(
    "cell",
    [
        "`src/cart.py`, `tax.py`",
        "`src/cart.py` or `src/tax.py`",
        "`src/cart.py` → `src/tax.py`",
        "`src/cart.py` (and `src/tax.py`)",
        "`src/cart.py` (+ tests)",
        "`src/cart.py` / workspace config",
        "the cart (`src/cart.py`)",
        "src and its tests",
        "`src/cart.py` tests",
        "`src/cart.py`'s callers",
        "[the cart](../../src/cart.py)",
        "`src/*.py#total`",
        "`src/cart.py` | extra",
    ],
)
def test_cells_that_a_person_must_read(repo, cell):
    gate = gate_of(repo, task_text(today=f"| {cell} | Does it. |"))
    assert (gate.blocking, gate.is_unchanged) == ({"cell-format"}, True)


def test_shorthand_is_completed_by_the_first_suggestion(repo):
    assert (
        "| `src/tax.py` | Does it. |"
        in gate_of(repo, task_text(today="| `src/cart.py`, `tax.py` | Does it. |")).suggested
    )


def test_a_table_without_outer_pipes_is_read_and_mended_in_its_own_style(repo):
    def text(rows):
        return task_text(files="X").replace(
            "| Location | Kind | Change |\n|---|---|---|\nX", f"Location | Kind | Change\n--|--|--\n{rows}"
        )

    mended = gate_of(repo, text("`src/cart.py`, `src/tax.py`   | maybe | Round.")).fixed
    assert mended == text("`src/cart.py`   | modify | Round.\n`src/tax.py`   | modify | Round.")


def test_a_table_with_other_headers_is_left_alone(repo):
    text = task_text(today="| `lint`, `test` | runs |").replace("| Location | Role today |", "| Script | Command |")
    assert gate_of(repo, text).verdict == "ready"


def test_bullets_in_place_of_the_table(repo):
    bullets = "- `src/rounding.py` (new) — the rule\n- `src/cart.py` -- use\n  it"
    gate = gate_of(repo, task_text(files="X").replace("| Location | Kind | Change |\n|---|---|---|\nX", bullets))
    assert gate.is_unchanged
    assert gate.suggested == task_text(
        files="| `src/rounding.py` | new | the rule |\n| `src/cart.py` | modify | use it |"
    )


@pytest.mark.parametrize(
    "words",
    [
        "TBD",
        "_TBD_",
        "_TBD — say how._",
        "tbd.",
        "(pick one)",
        "(final name to come)",
        "(or final form)",
        "<what changes>",
        "<Say how,\nin steps.>",
    ],
)
def test_placeholders(repo, words):
    assert gate_of(repo, task_text(approach=words)).blocking == {"placeholder"}


@pytest.mark.parametrize(
    "words",
    [
        "See <https://example.com>, <!-- a note --> and<br>this.",
        "If a < b and c > d, go a <-> b.",
        "TODO and FIXME and TBDx.",
        "Run `init\n<dir>` and `TBD`.",
        "```\n<step> TBD\n```",
        "Press <kbd>a</kbd>.",
    ],
)
def test_not_placeholders(repo, words):
    assert gate_of(repo, task_text(approach=words)).verdict == "ready"


def test_an_empty_cell_is_a_placeholder_and_a_pipe_in_code_is_not(repo):
    assert gate_of(repo, task_text(files="| `src/cart.py` | modify |  |")).blocking == {"placeholder"}
    assert gate_of(repo, task_text(files="| `src/cart.py` | modify | `a || true` |")).blocking == {"cell-format"}


@pytest.mark.parametrize(
    "criteria",
    [
        "It should work.",
        "- [ ] AC-1: A.\n\nNot required:\n\n- B.",
        "- ~~Dropped~~",
        "- none",
        "- Totals:\n  - are right",
        "- [] Totals are right.",
        "",
    ],
)
def test_criteria_that_no_fix_may_guess_at(repo, criteria):
    gate = gate_of(repo, task_text(criteria=criteria))
    assert (gate.blocking, gate.is_unchanged) == ({"acceptance-format"}, True)


def test_criteria_keep_their_own_labels_and_numbered_ones_become_bullets(repo):
    gate = gate_of(repo, task_text(criteria="1. First.\n2. AC-1: Second."))
    assert gate.fixed == task_text(criteria="- [ ] AC-2: First.\n- [ ] AC-1: Second.")


def test_a_quantifier_pinned_on_the_next_line_is_fine(repo):
    assert not gate_of(repo, task_text(criteria="- [ ] AC-1: Every total is right for\n  the 3 sample carts.")).classes


@pytest.mark.parametrize(("version", "blocking"), [(5, {"missing-section"}), (7, set()), (9, set())])
def test_approach_is_required_only_up_to_schema_6(repo, version, blocking):
    assert gate_of(repo, task_text(version=version).replace("## Approach", "## Thoughts")).blocking == blocking


def test_a_parent_and_a_closed_task_are_not_gated(repo):
    assert gate_of(repo, task_text(status="closed/done", criteria="TBD")).verdict == "ready"
    repo.add_task("T-KID1", status="closed/done", extra="parent_key: '[[T-TEST]]'\n")
    assert gate_of(repo, task_text(criteria="TBD")).verdict == "ready"


def test_a_namesake_is_no_sign_that_a_new_file_has_moved(repo):
    text = task_text(files="| `web/cart.py` | new | The page. |", approach="Write `web/cart.py`, like `cart.py`.")
    assert not gate_of(repo, text).classes


@pytest.mark.parametrize(
    "row",
    [
        "| `src/cart.py` (one function only) | delete | Old. |",
        "| `src/cart.py` (tests) | new | Cover it. |",
        "| `src/cart.py` | remove | the legacy flag |",
        "| `fresh.py` / `Cart.total` | new | Add. |",
        "| `src/fresh.py`, `other.py` | new | Add. |",
        "| `Cart.total` | modify | Round. |",
    ],
)
def test_no_safe_fix_changes_what_a_row_is_about(repo, row):
    gate = gate_of(repo, task_text(files=row))
    assert (gate.verdict, gate.is_unchanged) == ("judgement", True)
