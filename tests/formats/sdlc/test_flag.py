"""Leaving needs-definition."""

import json

import pytest

from tests.support.repos import PATH, fixable, task_text

EXPLAINED = [
    "The Kind `maybe` is out of date; it is now `modify`. Nothing else is wrong.",
    "The Kind 'maybe' is invalid.",
    "The row for `src/cart.py` has Kind `maybe`; change it to `modify`. Everything else passes.",
    "Files to touch: src/cart.py has an unknown Kind (maybe). Fix the cell and re-run the gate.",
    "touchpoint-parse-error: the Kind of src/cart.py is maybe. No other sections are missing or thin.",
]
UNEXPLAINED = [
    "",
    "Everything else passes.",
    "Split `src/cart.py`.",
    "The goal is vague.",
    "The Kind 'maybe' is invalid. The goal is vague.",
    "The Kind 'maybe' is invalid, and the goal is thin.",
    "The Kind 'maybe' is invalid. Also we may not want this at all.",
    "src/cart.py has Kind maybe, and nobody has agreed how refunds are rounded.",
    "src/cart.py is the wrong place for this change.",
    "src/cart.py is being replaced by the billing service next quarter.",
    "The Kind 'maybe' is invalid. Update the approach for the new toolchain.",
    "The Kind 'maybe' is invalid. Add a rollback plan.",
    "The Kind 'maybe' is invalid. The Approach section is missing.",
    "The Kind 'maybe' is invalid. A placeholder is present in the Goal.",
    "The Kind 'maybe' is invalid. AC-1 cannot be checked.",
    "The Kind 'maybe' is invalid and lib/other.py does not exist.",
    "The Kind 'maybe' is invalid. Is this still needed?",
    *(
        f"The Kind 'maybe' is invalid. {more}"
        for more in (
            "The fix is already present on main.",
            "The work is complete.",
            "Nothing else in the spec is correct.",
            "The approach has no more value.",
            "Split this into two tasks.",
            "Files to touch must also list `src/tax.py`, so update the table.",
            "The Today table describes code that was removed, so update it.",
            "Fix: 'ask legal if we may ship this at all'.",
        )
    ),
    "`src/cart.py` has Kind maybe and the spec does not say which format to use.",
    "`src/cart.py` has Kind maybe, where `to_csv` no longer exists.",
    "`src/cart.py` has Kind maybe and now leaks credentials.",
    "Kind 'maybe' 无效。目标不明确。",
]


def flag(repo, gap, *, before="open/ready", version=5):
    repo.commit({PATH: fixable(status=before, version=version)})
    extra = f"definition_gap: {json.dumps(gap, ensure_ascii=False)}\n"
    repo.commit({PATH: fixable(status="planning/needs-definition", version=version, extra=extra)})
    return repo.gate()


@pytest.mark.parametrize("gap", EXPLAINED)
def test_an_explained_gap_goes_with_its_faults(repo, gap):
    gate = flag(repo, gap)
    assert (gate.verdict, gate.fixed) == ("mechanical", task_text())


@pytest.mark.parametrize("gap", UNEXPLAINED)
def test_a_gap_that_raises_more_keeps_the_flag(repo, gap):
    gate = flag(repo, gap)
    assert (gate.verdict, gate.blocking) == ("judgement", {"kind-mismatch", "recorded-gap"})
    assert gate.fixed == gate.task.raw.decode().replace("| maybe |", "| modify |")


def test_no_fix_promotes_a_draft(repo):
    assert flag(repo, EXPLAINED[0], before="planning/draft").fixed == task_text(status="planning/proposed")


def test_from_schema_7_only_the_projects_gate_promotes(repo):
    repo.add_task(version=9, approach="Change `src/tax.py`.")
    repo.move("src/tax.py", "src/vat.py")
    extra = "status: stable\ndefinition_gap: src/tax.py was renamed.\n"
    repo.add_task(version=9, status="planning/needs-definition", extra=extra, approach="Change `src/tax.py`.")
    wanted = task_text(version=9, status="planning/proposed", extra="status: stable\n", approach="Change `src/vat.py`.")
    assert repo.gate().fixed == wanted


def test_schema_1_keeps_its_own_words(repo):
    repo.commit({PATH: fixable(status="ready", version=1)})
    repo.commit(
        {
            PATH: fixable(
                status="proposed/needs-definition", version=1, extra="definition_gap: >\n  Bad Kind\n  maybe.\n"
            )
        }
    )
    assert repo.gate().task.status == "planning/needs-definition"
    repo.commit(
        {
            PATH: fixable(
                status="proposed/needs-definition", version=1, extra="definition_gap: >\n  Invalid Kind\n  maybe.\n"
            )
        }
    )
    assert repo.gate().fixed == task_text(status="ready", version=1)


def test_a_flag_with_no_fault_is_for_a_person(repo):
    repo.add_task(status="planning/needs-definition")
    assert (repo.gate().blocking, repo.gate().is_unchanged) == ({"recorded-gap"}, True)


NEVER_READY = {
    "a status that runs on": task_text(status="open/ready\n  once it is agreed"),
    "a state beside the status": task_text(extra='"state": planning/draft\n'),
    "a status in an example": "# Draft\n\nWhen it is done, set:\n\n```\nstatus: open/ready\n```\n",
    "broken YAML": task_text().replace("status: ", "status:"),
}


@pytest.mark.parametrize("earlier", NEVER_READY.values(), ids=NEVER_READY)
def test_a_task_that_only_looked_ready_is_not_made_ready(repo, earlier):
    repo.commit({PATH: earlier})
    repo.commit({PATH: fixable(status="planning/needs-definition", extra=f"definition_gap: {EXPLAINED[1]}\n")})
    assert repo.gate().fixed == task_text(status="planning/proposed")
