"""What a server leaves until after its first page, and what it keeps from its last start."""

import pytest
from starlette.testclient import TestClient

from app.web.application import FirstPageFirst
from app.web.rendering import PAGE_TEMPLATES
from app.work.work import Work
from tests.support.repos import PATH, fixable, path_of, task_text


@pytest.fixture
def start(api_for, monkeypatch):
    """Starts a server that has compiled no template yet."""
    monkeypatch.setattr(PAGE_TEMPLATES, "bytecode_cache", None)

    def client(repo):
        monkeypatch.setattr(PAGE_TEMPLATES, "cache", {})
        return TestClient(FirstPageFirst(api_for(repo.root).service), base_url="http://127.0.0.1")

    return client


@pytest.mark.parametrize("path", ["/p/shop/board", "/api/v1/projects/shop/tasks"])
def test_any_route_answers_a_first_request(repo, start, path):
    repo.add_task()
    assert "T-TEST" in start(repo).get(path).text


def test_a_restart_compiles_no_template_and_reads_the_branch_of_the_shown_task_alone(repo, start, monkeypatch):
    repo.commit({PATH: fixable(), path_of("T-ELSE"): task_text("T-ELSE")})
    repo.git("branch", "task/T-ELSE")
    repo.git("switch", "-qc", "task/T-TEST")
    repo.add_sources("src/started.py")
    repo.git("switch", "-q", "main")
    monkeypatch.setattr("app.triage.stuck.surveyor.QUICKLY_COMPARED_REFS", 0)
    assert "It was taken up on the branch" in start(repo).get("/").text
    asked, branches_of = [], Work.branches_of
    monkeypatch.setattr(Work, "branches_of", lambda work, card: asked.append(card.id) or branches_of(work, card))
    monkeypatch.setattr(PAGE_TEMPLATES, "compile", lambda *_: pytest.fail("A template was compiled."))
    assert "It was taken up on the branch" in start(repo).get("/").text
    assert asked == ["T-TEST"]
