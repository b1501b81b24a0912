"""A path that a person types as an answer must be there."""

import pytest

from app.errors import BadInputError
from app.proposals import store
from app.proposals.mend import Mend
from tests.support.backlog_md import PATH


def answer(api, path, **options):
    return api.post(f"questions/{api.ids('questions')[0]}/preview", {"answer": f"cite:{path}"}, **options)


def assert_only_a_real_path_is_taken(repo, api_for):
    repo.delete("src/tax.py")
    api = api_for(repo.root)
    assert "no such file or directory as `lbi/b.py`" in str(answer(api, "lbi/b.py", expect=422))
    assert answer(api, "src/cart.py#total")["proposals"][0]["outcome"] == "Ready after this."


def test_in_backlog_md(backlog_repo, api_for):
    backlog_repo.add_task(description="Speed up src/tax.py.")
    assert_only_a_real_path_is_taken(backlog_repo, api_for)


def test_in_an_sdlc_criterion(repo, api_for):
    repo.add_task(criteria="- [ ] AC-1: `src/tax.py` rounds once.")
    assert_only_a_real_path_is_taken(repo, api_for)


def test_nor_may_a_new_prefix_hide_that_a_file_is_gone(backlog_repo, api_for):
    backlog_repo.add_sources("lib/other.py")
    backlog_repo.add_task(description="Speed up src/tax.py.")
    backlog_repo.delete("src/tax.py")
    with pytest.raises(BadInputError, match=r"no such file or directory as `lib/tax\.py`"):
        store.preview(api_for(backlog_repo.root).project, Mend(path=PATH, retarget=("src", "lib")))
