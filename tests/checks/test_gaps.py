"""Clones that lack some of the past: it costs only the verdicts that depend on it, and never passes in silence."""

import pytest

from app.git.log import cached_history
from app.git.repository import Repository
from app.snapshot.snapshot import Snapshot
from tests.support import backlog_md
from tests.support.machine import taskmend
from tests.support.repos import PATH, Gate, source


def shallow(repo, tmp_path):
    repo.commit()
    repo.commit()
    return repo.clone(tmp_path / "shallow", "--depth=2")


def test_a_deletion_beyond_the_cut_fails_the_check_and_says_how_to_deepen(shop, tmp_path):
    shop.add("src/cart.py")
    shop.add("src/tax.py", number=2)
    shop.repo.delete("src/cart.py")
    clone = shallow(shop.repo, tmp_path)
    assert [clone.gate(shop.path(number)).verdict for number in (1, 2)] == ["judgement", "ready"]
    assert clone.gate(shop.path()).suggested == shop.text("src/cart.py")
    done = taskmend("check", "--repo", clone.root)
    assert (done.returncode, "shallow" in done.stdout, "git fetch --unshallow" in done.stdout) == (1, True, True)
    clone.git("fetch", "-q", "--unshallow")
    assert clone.gate(shop.path()).blocking == {"deleted-path"}


def test_a_claim_waits_until_the_clone_is_deepened(backlog_repo, tmp_path, api_for):
    backlog_repo.add_task(description="Call it from `src/cart.py`, and create `src/bill.py`.")
    clone = shallow(backlog_repo, tmp_path)
    api = api_for(clone.root)
    assert api.get("tasks/TASK-1/startable")["startable"] is False
    clone.git("fetch", "-q", "--unshallow")
    api.sync()
    assert api.get("tasks/TASK-1/startable")["startable"] is True


@pytest.mark.parametrize(
    "parts",
    [{"description": "Send `text/html` and/or JSON."}, {"notes": "It was in `old/cart.py`."}],
    ids=["no path", "a record"],
)
def test_what_could_not_block_does_not_depend_on_the_cut(backlog_repo, tmp_path, parts):
    backlog_repo.add_task(**parts)
    assert shallow(backlog_repo, tmp_path).gate(backlog_md.PATH).verdict == "ready"


def test_a_file_planned_after_the_cut_is_known_to_be_planned(backlog_repo, tmp_path):
    backlog_repo.commit()
    backlog_repo.commit()
    backlog_repo.add_task(description="Create `src/bill.py`.")
    assert backlog_repo.clone(tmp_path / "shallow", "--depth=2").gate(backlog_md.PATH).verdict == "ready"


def test_a_depth_that_reaches_the_first_commit_cuts_nothing(tmp_path):
    repo = backlog_md.BacklogRepo(tmp_path / "shop")
    repo.write({"backlog/config.yml": backlog_md.CONFIG})
    repo.add_task(description="Create `src/bill.py`.")
    assert repo.clone(tmp_path / "shallow", "--depth=1").gate(backlog_md.PATH).verdict == "ready"


@pytest.mark.parametrize(
    "parts",
    [
        {"version": 7, "approach": "1. Round in `old/cart.py`."},
        {"criteria": "- [ ] AC-1: `old/cart.py` rounds once."},
        {"files": "| `old/bill.py` | new | Print it. |"},
    ],
    ids=["prose", "criterion", "new row"],
)
def test_sdlc_paths_outside_rows_may_depend_on_the_cut(repo, tmp_path, parts):
    repo.add_sources("old/cart.py")
    repo.add_task(**parts)
    repo.move("old", "new")
    assert repo.gate().blocking == {"renamed-path"}
    assert shallow(repo, tmp_path).gate(PATH).blocking == {"missing-history"}


def test_a_dependency_may_have_meant_another_task_before_the_cut(backlog_repo, tmp_path):
    backlog_repo.add_task(5, "archive/tasks", status="Done")
    backlog_repo.add_task(dependencies="[TASK-5]")
    assert shallow(backlog_repo, tmp_path).gate(backlog_md.PATH).verdict == "judgement"
    backlog_repo.add_task(5, status="Done", title="Another")
    backlog_repo.commit()
    assert backlog_repo.clone(tmp_path / "later", "--depth=1").gate(backlog_md.PATH).blocking == {"missing-history"}


@pytest.fixture
def moves(shop):
    """Task 1 cites a file that stayed. One commit moved those of tasks 2 and 3 with an edit, and that of 4 without."""
    names = ("src/cart.py", "src/tax.py", "src/bill.py", "src/ship.py")
    shop.repo.commit({name: source(name, 120) for name in names})
    for number, name in enumerate(names, 1):
        text = shop.text(name, number=number).replace("Round once in", "Change the total in")
        shop.repo.commit({shop.path(number): text})
    shop.repo.commit({shop.path(): shop.text("src/cart.py") + "\nMore.\n"})
    shop.repo.git("rm", "-q", *names[1:])
    edits = {"src/tax.py": "edit\n", "src/bill.py": "edit\n", "src/ship.py": ""}
    shop.repo.commit({name.replace("src/", "lib/"): source(name, 120) + edit for name, edit in edits.items()})
    return shop


def outcomes(repo, shop):
    snapshot = Snapshot.of_working_tree(Repository(repo.root))
    return [(gate.verdict, *gate.blocking) for gate in (Gate(snapshot, shop.path(number)) for number in range(1, 5))]


READY, MOVED, UNKNOWN = ("ready",), ("mechanical", "renamed-path"), ("judgement", "missing-history")


def lose(repo, name):
    blob = repo.git("rev-parse", name)
    (repo.root / ".git/objects" / blob[:2] / blob[2:]).unlink()


def test_one_missing_blob_costs_one_rename(moves):
    lose(moves.repo, "HEAD^:src/tax.py")
    assert outcomes(moves.repo, moves) == [READY, UNKNOWN, MOVED, MOVED]


def test_a_history_that_lacks_a_blob_is_cached_until_the_blob_is_back(moves):
    repo, content = moves.repo, moves.repo.committed("src/tax.py", "HEAD^")
    lose(repo, "HEAD^:src/tax.py")
    assert outcomes(repo, moves) == [READY, UNKNOWN, MOVED, MOVED]
    repo.commit({"notes.txt": "More."})
    assert cached_history(Repository(repo.root), repo.head).gaps.missing
    assert cached_history(Repository(repo.root), repo.git("rev-list", "--max-parents=0", "HEAD")) is None
    assert outcomes(repo, moves) == [READY, UNKNOWN, MOVED, MOVED]
    Repository(repo.root).git.store_blob(content)
    assert outcomes(repo, moves) == [READY, MOVED, MOVED, MOVED]


def test_a_blobless_clone_with_no_network_costs_the_edited_renames(moves, tmp_path, api_for):
    moves.repo.git("config", "uploadpack.allowFilter", "true")
    clone = moves.repo.clone(tmp_path / "partial", "--filter=blob:none")
    clone.git("config", "remote.origin.uploadpack", "false")
    assert outcomes(clone, moves) == [READY, UNKNOWN, UNKNOWN, MOVED]
    api = api_for(clone.root)
    assert [api.get(f"tasks/{moves.id(number)}")["verdict"] for number in (1, 2)] == ["ready", "judgement"]
    for page in ("", "stuck", "insights", f"tasks/{moves.id(1)}", f"tasks/{moves.id(2)}"):
        api.page(page)
    clone.git("config", "--unset", "remote.origin.uploadpack")
    clone.git("fetch", "-q", "--refetch", "--no-filter", "--keep")  # A pack, as from 100 objects on.
    api.sync()
    assert api.get(f"tasks/{moves.id(2)}")["verdict"] == "mechanical"


def test_a_missing_version_of_a_task_blocks_it_only_if_a_check_needs_that(backlog_repo):
    for words in ("", " Soon."):
        backlog_repo.add_task(description=f"Round in `src/cart.py`.{words}")
    lose(backlog_repo, f"HEAD^:{backlog_md.PATH}")
    assert backlog_repo.gate().verdict == "ready"
    backlog_repo.delete("src/cart.py")
    assert backlog_repo.gate().blocking == {"missing-history"}
