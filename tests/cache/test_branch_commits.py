"""The commits of other branches are read from git once, while the target branch only grows."""

from app.git.repository import Repository
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.work import unmerged
from app.work.work import Work
from tests.support.dispatching import on_branch


def test_a_later_command_reads_only_new_tips_and_follows_merges_and_rewinds(repo, monkeypatch):
    asked, read = [], unmerged.commits_beyond
    monkeypatch.setattr(unmerged, "commits_beyond", lambda *given: asked.extend(given[1]) or read(*given))

    def subjects_and_reads():
        asked.clear()
        repository = Repository(repo.root)
        commits = Work.of(RepoState.of(Branch(repository))).unmerged.commits
        repository.cache.save()
        return sorted(each.commit.subject for each in commits.values()), len(asked)

    on_branch(repo, "first", {"a.py": ""}, "A")
    assert subjects_and_reads() == (["A"], 1)
    before_the_merge = repo.commit({"b.py": ""})
    assert subjects_and_reads() == (["A"], 0)
    repo.git("merge", "-q", "--no-edit", "first")
    on_branch(repo, "first", {"c.py": ""}, "C")
    assert subjects_and_reads() == (["C"], 1)
    repo.git("reset", "-q", "--hard", before_the_merge)
    assert subjects_and_reads() == (["A", "C"], 1)
