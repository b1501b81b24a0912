"""Whatever goes wrong in making a commit, only the previewed one reaches a branch or a remote."""

import pytest

from app.git.command import Git
from tests.support.repos import PATH, fixable, task_text

SPOILERS = {
    "an empty tree": (("read-tree", "--empty"), "src/cart.py"),
    "another file": (("update-index", "--force-remove", "src/tax.py"), "src/tax.py"),
    "another mode": (("update-index", "--cacheinfo", f"100755,{{new}},{PATH}"), PATH),
    "no change": (("update-index", "--cacheinfo", f"100644,{{old}},{PATH}"), PATH),
}


@pytest.mark.parametrize("is_pushed", [False, True])
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_commit_that_differs_from_its_preview_is_dropped(repo, api_for, monkeypatch, spoiler, is_pushed):
    before = repo.commit({PATH: fixable(), "taskmend.toml": 'remote = "origin"\n' if is_pushed else ""})
    origin, api = repo.add_remote(), api_for(repo.root)
    command, path = SPOILERS[spoiler]
    old, new = (repo.git("hash-object", "--stdin", stdin=text.encode()) for text in (fixable(), task_text()))
    run = Git.run

    def spoiling(git, *arguments, **options):
        if "write-tree" in arguments:
            run(git, *(word.format(old=old, new=new) for word in command), **options)
        return run(git, *arguments, **options)

    monkeypatch.setattr(Git, "run", spoiling)
    refusal = api.approve(api.fix(), expect=409)["detail"]
    assert "differs from the preview" in refusal
    assert path in refusal
    assert (repo.head, origin.head, repo.status, repo.leftovers()) == (before, before, "", [])
