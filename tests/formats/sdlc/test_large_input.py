"""Worst cases. A step whose time grew with the square of its input would take minutes over each."""

import pytest

from app.checks.gate import examine, verdict_of
from app.formats.sdlc.postmortem import loose_ends
from app.formats.sdlc.task import SdlcTask
from tests.support.repos import PATH, task_text

pytestmark = pytest.mark.slow

SIZE = 200_000
RUNS = [
    "`",
    "`a` ",
    "<",
    "<a ",
    "<a\n",
    "<!-- ",
    "<!-- --> ",
    "[[",
    "|",
    " ",
    "\n",
    "_TBD — ",
    "(or final ",
    "- ",
    "> ",
    ". ",
    "a/",
    "*",
]


def filled(piece):
    return piece * (SIZE // len(piece.encode()))


@pytest.mark.parametrize("piece", RUNS)
@pytest.mark.parametrize("place", ["approach", "today", "gap", "post-mortem"])
def test_a_long_run_of_one_thing(repo, piece, place):
    parts = {
        "approach": {"approach": f"Go {filled(piece)} on."},
        "today": {"today": f"| `src/cart.py` {filled(piece)} | Adds. |"},
        "gap": {
            "status": "planning/needs-definition",
            "criteria": "- It works.",
            "extra": f"definition_gap: 'x {filled(piece)}'\n",
        },
        "post-mortem": {"tail": f"\n## Post-mortem\n\n### Friction\n\n- Slow {filled(piece)}\n"},
    }
    repo.add_task()
    task = SdlcTask(PATH, task_text(**parts[place]).encode())
    result = examine(task, repo.gate().snapshot)
    assert verdict_of(result) in ("ready", "mechanical", "judgement")
    assert len(result.reported) < 1000
    assert len(task.links) + len(loose_ends(task)) < 1000


@pytest.mark.parametrize("row", ["| `src/file{}.py` | maybe | x |\n", "| `a{}.py`, `b.py` | new | TBD |\n"])
def test_very_many_rows_are_refused_by_name(repo, row):
    repo.add_task(files="".join(row.format(number) for number in range(20_000)))
    assert "limit" in repo.gate().only("frontmatter").message
