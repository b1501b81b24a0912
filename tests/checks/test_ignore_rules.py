"""Whether a path is ignored is git's own answer, however odd the rule."""

import pytest

from app.git.repository import Repository
from app.snapshot.snapshot import Snapshot
from tests.checks.test_missing_paths import row

PATHS = ["build/a.js", "src/a.o", "src/a.Z", "src/keep.o", "src/#x", ":odd/a.o", "src/é.txt"]


@pytest.mark.parametrize(
    "rules",
    [
        b"*.[a-Z]",
        b"build\\/",
        b"[",
        b"!",
        b"*.[[:alpha:]]",
        b"\xef\xbb\xbfbuild/\r\n\\#x\r\n",
        b"\xe9\n*\n!*/\n!keep.o",
    ],
)
def test_the_answer_is_gits(repo, rules):
    repo.write({".gitignore": rules})
    repo.git("add", "-f", ".gitignore")
    repo.commit()
    snapshot = Snapshot.of_working_tree(Repository(repo.root))
    by_git = [repo.attempt("check-ignore", f"./{path}").returncode == 0 for path in PATHS]
    assert [snapshot.is_ignored(path) for path in PATHS] == by_git


def test_the_rules_are_those_of_the_commit_even_with_no_checkout(repo, tmp_path):
    old = repo.commit({".gitignore": "dist/\n"})
    repo.commit({".gitignore": "out/\n"})
    snapshot = Snapshot.at(Repository(repo.clone(tmp_path / "bare", "--bare").root), old)
    assert [snapshot.is_ignored(path) for path in ("dist", "dist/", "dist/**/*.js", "out/")] == [True] * 3 + [False]


@pytest.mark.parametrize("path", ["../a.log", "/var/a.log", "a//b.log"])
def test_a_path_outside_the_repository_is_not_ignored(repo, path):
    repo.write({".gitignore": "*.log\n"})
    repo.add_task(files=row(path))
    assert repo.gate().blocking == {"misname"}


def test_the_repositorys_own_excludes_count(repo):
    repo.write({".git/info/exclude": "*.log\n"})
    repo.add_task(files=row("src/a.log"))
    assert repo.gate().blocking == {"untracked-path"}
