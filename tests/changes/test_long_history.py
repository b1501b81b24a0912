"""`check --staged` reads only the history that it needs, and answers as if it had read all."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cli.check_results import check_change
from app.cli.reading import Scope, read_change
from app.git import log
from app.git.command import Git
from app.snapshot import comparison
from app.snapshot.partial_history import whole_histories
from tests.support.backlog_md import CONFIG
from tests.support.changes import Shop, stage_move
from tests.support.repos import Repo, source


def staged(repo):
    return read_change(Scope(repo.root, staged=True), partial(check_change, are_named=False)).tasks


def staged_the_long_way(repo):
    """Every task, with every commit."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(comparison, "unaffected_tasks", lambda *_: set())
        patch.setattr(comparison, "with_enough_history", lambda git, pending, work: work(whole_histories(git, pending)))
        return staged(repo)


def told(tasks):
    return [task.as_json() for task in tasks]


def lengthen(repo, commits):
    """Each commit edits a file that the task cites."""
    stream = "".join(
        f"commit refs/heads/main\ncommitter A <a@example.com> {int(repo.when.timestamp())} +0000\ndata 4\nEdit\n"
        + (f"from {repo.head}\n" if number == 0 else "")
        + f"M 100644 inline src/tax.py\ndata <<END\n{repo.head if number == 0 else number}\nEND\n"
        for number in range(commits)
    )
    repo.git("fast-import", "--quiet", stdin=stream.encode())
    repo.git("reset", "-q", "--hard")


@pytest.fixture
def cost(monkeypatch):
    """Runs the check. Gives its result, the commits that it parsed, and the times that git walked the history."""
    commits, commands = [], []
    parse, start = log.parse_changes, Git.start
    monkeypatch.setattr(log, "parse_changes", lambda commit, fields: commits.append(commit) or parse(commit, fields))
    monkeypatch.setattr(Git, "start", lambda git, words, *a, **k: commands.append(words) or start(git, words, *a, **k))

    def measure(repo):
        commits.clear()
        commands.clear()
        failing = [task.id for task in staged(repo) if task.fails]
        walks = [words for words in commands if {"log", "rev-list"} & set(words) and "--no-walk" not in words]
        return failing, len(commits), len(walks)

    return measure


def test_a_move_costs_one_walk_and_the_same_commits_however_long_the_history(shop, cost):
    shop.add("src/cart.py", "src/tax.py")
    costs = []
    for more in (10, 1000):
        lengthen(shop.repo, more)
        stage_move(shop.repo, "src/cart.py", "src/basket.py")
        costs.append(cost(shop.repo))
    assert costs == [([shop.id()], 2, 1)] * 2


def test_a_change_that_no_task_can_notice_reads_no_history(shop, cost):
    shop.repo.add_sources("src/mail.py")
    shop.add("src/cart.py")
    stage_move(shop.repo, "src/mail.py", "src/post.py")
    shop.repo.write({"src/cart.py": "edited\n"})
    shop.repo.git("add", "-A")
    assert cost(shop.repo) == ([], 0, 0)


def test_the_merge_that_landed_an_old_move_is_read(shop):
    repo = shop.repo
    shop.add("src/cart.py", "src/tax.py")
    repo.git("switch", "-qc", "work")
    repo.move("src/cart.py", "src/basket.py")
    repo.git("switch", "-q", "main")
    repo.add_sources("other.py")
    repo.git("merge", "--no-ff", "-m", f"Merge {shop.id()}", "work")
    stage_move(repo, "src/tax.py", "src/vat.py")
    assert [task.verdict for task in staged(repo)] == ["judgement"]
    assert told(staged(repo)) == told(staged_the_long_way(repo))


FILES = ["a/one.py", "a/two.py", "b/one.py", "b/c/three.py", "four.py"]
STEP = st.tuples(
    st.sampled_from(["move", "move", "delete", "add", "edit", "move folder", "task"]),
    st.sampled_from(FILES),
    st.sampled_from(FILES),
)


def take(shop, step, number):
    kind, one, other = step
    root = shop.repo.root
    if kind == "move folder":
        one, other = one.partition("/")[0], "d"
    if kind == "task":
        shop.repo.write({shop.path(2): shop.text(one, f"{other}:3", number=2)})
    elif kind == "add":
        shop.repo.write({one: source(f"{one} {number}")})
    elif kind == "edit" and (root / one).exists():
        shop.repo.write({one: f"# {number}\n" + (root / one).read_text()})
    elif kind == "delete":
        (root / one).unlink(missing_ok=True)
    elif (root / one).exists() and not (root / other).exists():
        (root / other).parent.mkdir(parents=True, exist_ok=True)
        (root / one).rename(root / other)


@settings(max_examples=25)
@given(st.booleans(), st.lists(st.tuples(STEP, st.booleans()), max_size=5), st.lists(STEP, min_size=1, max_size=3))
def test_the_short_way_gives_the_long_ways_answer(tmp_path_factory, is_sdlc, past, change):
    repo = Repo(tmp_path_factory.mktemp("shop"))
    shop = Shop(repo, is_sdlc)
    repo.commit(
        {path: source(path) for path in FILES[:2] + FILES[3:]} | ({} if is_sdlc else {"backlog/config.yml": CONFIG})
    )
    shop.add("a/one.py", "a/two.py:2", "b/c/")
    for number, (step, is_merged) in enumerate(past):
        take(shop, step, number)
        commit = repo.commit()
        if is_merged:
            repo.git("reset", "-q", "--hard", "HEAD^")
            repo.add_sources(f"other/{number}.py")
            repo.git("merge", "--no-ff", "-m", "Merge", commit)
    for number, step in enumerate(change, start=10):
        take(shop, step, number)
    repo.git("add", "-A")
    assert told(staged(repo)) == told(staged_the_long_way(repo))
