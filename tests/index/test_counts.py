"""Speed is kept by counting: SQL statements and git processes must not grow with the repository."""

import pytest
from sqlalchemy import event

from app.git.command import Git
from tests.support.repos import PATH, Repo, ago, fixable, path_of, source, task_text
from tests.support.servers import eventually

STEPS = {
    "first page": lambda api, repo: api.get("tasks"),
    "one task": lambda api, repo: api.get("tasks/T-TEST"),
    "a task with a dependency": lambda api, repo: api.get("tasks/T-WAIT"),
    "search": lambda api, repo: api.get("search", q="totals"),
    "pulse": lambda api, repo: api.page("pulse"),
    "board": lambda api, repo: api.page("board"),
    "stuck": lambda api, repo: api.page("stuck"),
    "triage": lambda api, repo: api.page(""),
    "insights": lambda api, repo: api.page("insights"),
    "a commit": lambda api, repo: (repo.commit({PATH: fixable(goal="Reworded.")}), api.sync()),
    "an approval": lambda api, repo: api.approve(api.fix()),
    "triage after that": lambda api, repo: api.page(""),
}


def repository_with(root, tasks, branches):
    repo = Repo(root)
    ids = [f"T-{number:04}" for number in range(tasks)]
    texts = {path_of(each): fixable(each) for each in ids}
    texts |= {path_of(each): task_text(each, status="in-progress") for each in ids[:branches]}
    texts[path_of("T-WAIT")] = task_text("T-WAIT", extra="depends_on: ['[[T-0000]]']\n")
    repo.commit({**texts, PATH: fixable(), "src/cart.py": source("cart")})
    repo.git("switch", "-qc", "work")
    tip = repo.commit({"src/cart.py": "work"}, when=ago(days=1))
    repo.git("switch", "-q", "main")
    repo.git(
        "update-ref", "--stdin", stdin="".join(f"create refs/heads/task/{i} {tip}\n" for i in ids[:branches]).encode()
    )
    return repo


@pytest.fixture
def costs_in(api_for, monkeypatch):
    calls, start = [], Git.start
    monkeypatch.setattr(Git, "start", lambda *given, **named: calls.append("git") or start(*given, **named))

    def costs(repo):
        api, found = api_for(repo.root), {}
        api.get("tasks/T-TEST")  # Starts the one git process that stays.
        event.listen(api.service.database.engine, "before_cursor_execute", lambda *_: calls.append("sql"))
        for name, step in STEPS.items():
            calls.clear()
            step(api, repo)
            found[name] = calls.count("sql"), calls.count("git")
        return found

    return costs


def test_costs_are_the_same_with_500_branches(tmp_path, costs_in):
    small = costs_in(repository_with(tmp_path / "small", tasks=4, branches=2))
    large = costs_in(repository_with(tmp_path / "large", tasks=600, branches=500))
    assert large == small
    assert [name for name, (statements, _) in large.items() if not statements] == []
    assert [large[name][1] for name in ("first page", "one task", "search", "board")] == [0, 0, 0, 0]


def test_the_first_triage_page_does_not_wait_for_many_branches_to_be_compared(tmp_path, api_for, server_for):
    repo = repository_with(tmp_path / "shop", tasks=120, branches=110)
    api = api_for(repo.root)
    page = api.page("")
    assert ("T-0115" in page, "Still looking for stuck tasks" in page) == (True, True)
    revision = api.request("GET", "/p/shop/pulse").headers["Taskmend-Revision"]
    assert api.get("stuck")["total"] == 110
    assert api.request("GET", "/p/shop/pulse").headers["Taskmend-Revision"] != revision
    server = server_for("serve", "--repo", repo.root)
    eventually(lambda: "110 stuck" in server.page(""))
