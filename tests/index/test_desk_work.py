"""A desk page checks its task once, and reads in one session."""

import pytest

from app.checks.result import CheckResult
from app.db.database import Database
from tests.support.repos import PATH, fixable, task_text


@pytest.mark.parametrize("text", [fixable(), task_text(goal="Add a fee of TBD percent.")], ids=["safe", "undecided"])
@pytest.mark.parametrize("settings", ["", 'delivery = "pull-request"\n'], ids=["commit", "pull-request"])
def test_a_desk_page_checks_its_task_once_in_one_session(repo, api_for, monkeypatch, text, settings):
    repo.commit({PATH: text, "taskmend.toml": settings})
    repo.add_remote()
    api, checked, sessions = api_for(repo.root), [], []
    api.page("triage/T-TEST")  # The first look stores the preview.
    mend, reading = CheckResult.mend, Database.reading
    monkeypatch.setattr(CheckResult, "mend", lambda self, *given: checked.append(self.task.id) or mend(self, *given))
    monkeypatch.setattr(Database, "reading", lambda self: sessions.append(self) or reading(self))
    assert "Round totals once" in api.page("triage/T-TEST")
    assert (checked, len(sessions)) == (["T-TEST"], 1)
