"""What `check` prints for a person."""

from tests.support.machine import taskmend
from tests.support.repos import fixable, path_of, task_text


def test_failures_come_first_by_cause_and_the_rest_is_a_count(repo):
    taxed = {"today": "| `src/tax.py` | x |", "files": "| `src/tax.py` | maybe | x |"}
    tasks = {
        "T-AAAA": task_text("T-AAAA", status="planning/draft", goal="TBD", approach="TBD", **taxed),
        "T-BBBB": fixable("T-BBBB", **taxed),
        "T-CCCC": task_text("T-CCCC"),
        "T-DDDD": task_text("T-DDDD", today="| `src/tax.py#vat` | x |"),
    }
    repo.commit({path_of(task_id): text for task_id, text in tasks.items()})
    moved = repo.move("src/cart.py", "src/basket.py", "Rename the cart")
    assert taskmend("check", cwd=repo.root).stdout.splitlines() == [
        f"Broken by {moved[:10]} (Rename the cart): 2 tasks",
        "  renamed-path: `src/cart.py` has moved to `src/basket.py`.",
        "    safe fix: Cite `src/basket.py`.",
        f"    {path_of('T-CCCC')}:20: T-CCCC",
        f"    {path_of('T-DDDD')}:30: T-DDDD",
        "",
        "Faults that no move or deletion explains: 1 task",
        "  kind-mismatch: The Kind `maybe` is not `new`, `modify` or `delete`. `src/tax.py` exists.",
        "    safe fix: Change the Kind to `modify`.",
        f"    {path_of('T-BBBB')}:30: T-BBBB",
        "",
        "4 tasks: 0 ready, 3 mechanical, 1 judgement.",
        "Failing the run: T-BBBB, T-CCCC, T-DDDD.",
        "Not failing the run: 3 faults in 1 other task and 1 note. Add --all to list them.",
        "This mends 3 findings safely:",
        "  taskmend fix --write",
    ]
    everything = taskmend("check", "--all", cwd=repo.root).stdout
    assert everything.index("T-BBBB") < everything.index("placeholder") < everything.index("stale-symbol (note)")
    assert "--all" not in everything
