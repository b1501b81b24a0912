"""An error in reading or checking one task is that task's finding."""

from importlib import import_module

import pytest

from tests.support.repos import PATH, fixable, path_of, task_text


def fail_on_the_marked_task(monkeypatch, module, name):
    real = getattr(module, name)

    def failing(first, *others):
        if b"Boom" in getattr(first, "raw", first):
            raise IndexError("boom")
        return real(first, *others)

    monkeypatch.setattr(module, name, failing)


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("app.markdown.document", "read_frontmatter"),
        ("app.markdown.document", "read_body"),
        ("app.formats.sdlc.task", "read_row"),
        ("app.formats.sdlc.rules.frontmatter", "unknown_keys"),
        ("app.checks.result", "splice"),
    ],
)
def test_the_other_tasks_go_on(repo, api_for, monkeypatch, module, name):
    repo.commit({PATH: fixable(goal="Boom."), path_of("T-FINE"): task_text("T-FINE")})
    fail_on_the_marked_task(monkeypatch, import_module(module), name)
    gate = repo.gate()
    assert (gate.verdict, gate.is_unchanged) == ("judgement", True)
    assert "IndexError('boom')" in gate.only("frontmatter").message
    api = api_for(repo.root)
    assert (api.ids("triage"), api.ids("next")) == (["T-TEST"], ["T-FINE"])
