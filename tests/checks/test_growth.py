"""Ten times the input is about ten times the work, counted in calls."""

import cProfile

import pytest

from app.checks.gate import examine, verdict_of
from app.eligibility.waits import Waits
from app.git.repository import Repository
from app.snapshot.recording import Answers, recording
from app.snapshot.snapshot import Snapshot
from benchmarks.ours.growth import archived_dependencies, build, chain, moved_paths
from tests.support.repos import path_of, task_text


def sdlc_chain(size):
    """The first task will create the file that all the others modify."""
    files = {"src/cart.py": "total = 0\n"}
    for number in range(size):
        links = ", ".join(f"'[[T-{other:04}]]'" for other in (number - 1, number - 2) if other >= 0)
        row = f"| `src/bill.py` | {'modify' if number else 'new'} | Print it. |"
        files[path_of(f"T-{number:04}")] = task_text(f"T-{number:04}", extra=f"depends_on: [{links}]\n", files=row)
    yield files


def moved_twins(size):
    for files in moved_paths(size):
        yield {path: text and ("pass\n" if path.endswith(".py") else text) for path, text in files.items()}


def deleted_paths(size):
    before, after = moved_paths(size)
    yield before
    yield {path: None for path, text in after.items() if text is None}


def calls_to_index(root, commits):
    build(root, commits)
    snapshot = Snapshot.of_working_tree(Repository(root))
    answers, waits, verdicts = Answers(snapshot), Waits(snapshot), set()
    with cProfile.Profile() as profile:
        for path, card in snapshot.catalog.cards.items():
            asked = set()
            verdicts.add(verdict_of(examine(snapshot.task(path), recording(snapshot, asked))))
            answers.digest(asked)
            waits.count_waiters_of(card)
    return sum(entry.callcount for entry in profile.getstats()), verdicts


def test_a_task_with_too_many_paths_is_refused(backlog_repo):
    backlog_repo.add_task(description=" ".join(f"src/part{number}.py" for number in range(3001)))
    assert "3,001 cited paths, over the limit of 3,000" in backlog_repo.gate().only("frontmatter").message


@pytest.mark.parametrize(
    ("shape", "verdict"),
    [
        (chain, "ready"),
        (sdlc_chain, "ready"),
        (archived_dependencies, "mechanical"),
        (moved_paths, "mechanical"),
        (moved_twins, "mechanical"),
        (deleted_paths, "judgement"),
    ],
)
def test_work_grows_with_the_input(tmp_path, shape, verdict):
    calls_to_index(tmp_path / "warm", shape(3))  # Imports and patterns are paid for once.
    (small, _), (large, verdicts) = (calls_to_index(tmp_path / str(size), shape(size)) for size in (30, 300))
    assert verdicts == {verdict}
    assert large < 11 * small
