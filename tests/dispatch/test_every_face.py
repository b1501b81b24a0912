"""Over random repositories and decisions, every face gives one answer, and an action frees what it promised."""

import json
import tempfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from app.access.callers import LOCAL_OPERATOR
from app.cli import next_up
from app.db.base import now
from app.db.index_rows import TaskRow
from app.eligibility.blockers import CAUSES
from app.eligibility.filters import TaskFilter
from app.tasks import pool
from app.triage.desk import get_headline
from tests.support import backlog_md, repos
from tests.support.dispatching import claim, report
from tests.support.mcp import over_http
from tests.support.repos import Repo, ago
from tests.support.servers import InProcess

KINDS = ("ready",) * 4 + ("planned", "abandoned", "shipped", "closed", "parked", "moved", "deleted", "flagged")
DECISIONS = ("claim", "blocked", "success", "edit on disk", "lease", "close")


class Sdlc:
    def __init__(self):
        self.files = {}

    def id(self, number):
        return f"T-{number:04}"

    def path(self, number):
        return repos.path_of(self.id(number))

    def text(self, number, kind, after, parent, rank):
        statuses = {"planned": "planning/draft", "closed": "closed/done", "flagged": "planning/needs-definition"}
        status = statuses.get(kind, "in-progress" if kind in ("abandoned", "shipped") else "open/ready")
        extra = f"depends_on: {[f'[[{self.id(each)}]]' for each in after]}\n"
        extra += f"parent_key: '[[{self.id(parent)}]]'\n" if parent else ""
        extra += {"parked": "autonomy: human-only\n", "closed": "completion_note: Done.\n"}.get(kind, "")
        extra += "priority: true\n" * (rank == 1)
        rows = {"today": f"| `{cited(kind)}` | Adds up. |", "files": f"| `src/new{number}.py` | new | Round once. |"}
        return repos.task_text(self.id(number), status=status, extra=extra, **rows)


class BacklogMd:
    def __init__(self):
        self.files = {"backlog/config.yml": backlog_md.CONFIG}

    def id(self, number):
        return f"TASK-{number}"

    def path(self, number):
        return backlog_md.task_path(number)

    def text(self, number, kind, after, parent, rank):
        statuses = {"planned": "Draft", "closed": "Done", "abandoned": "In Progress", "shipped": "In Progress"}
        extra = f"references: [{cited(kind)}]\n" + (f"parent_task_id: {self.id(parent)}\n" if parent else "")
        extra += ("", "priority: high\n", f"ordinal: {100 - number}\n")[rank]
        text = backlog_md.task_text(
            number,
            status=statuses.get(kind, "To Do"),
            dependencies=f"[{', '.join(map(self.id, after))}]",
            extra=extra,
            criteria=f"- [{'x' if kind in ('shipped', 'flagged') else ' '}] #1 Totals are rounded once",
        )
        return text.replace("labels: []", "labels: [on-hold]") if kind == "parked" else text


def cited(kind):
    return {"moved": "src/old.py", "deleted": "src/gone.py"}.get(kind, "src/cart.py")


@st.composite
def backlogs(draw):
    """By number: the kind, dependencies, parent and rank. The numbers pass 10, where ids sort unlike text."""
    numbers = draw(st.permutations(range(6, 15)))
    tasks = {}
    for number in numbers:
        earlier = st.sampled_from([None, None, *list(tasks)[-3:]])
        after = {draw(earlier), draw(earlier) if len(tasks) > 5 else None} - {None}
        parent = draw(earlier) if draw(st.integers(0, 3)) == 3 else None
        tasks[number] = (draw(st.sampled_from(KINDS)), sorted(after), parent, draw(st.integers(0, 2)))
    return tasks


def build(folder, form, tasks):
    repo = Repo(Path(folder) / "shop")
    repo.write(form.files)
    repo.add_sources("src/cart.py", "src/old.py", "src/gone.py")
    repo.commit({form.path(number): form.text(number, *task) for number, task in tasks.items()}, "Write tasks")
    repo.git("rm", "-q", "src/gone.py")
    repo.move("src/old.py", "src/moved.py")
    for number in (number for number, (kind, *_) in tasks.items() if kind == "shipped" and isinstance(form, Sdlc)):
        repo.commit({f"src/new{number}.py": "done\n"}, f"Round once ({form.id(number)})")
    return repo


def decide(api, repo, form, tasks, decision, number):
    if decision == "claim":
        api.client.post(f"/api/v1/projects/{api.slug}/claims", json={"agent": "ada", "task": form.id(number)})
    elif decision in ("blocked", "success"):
        report(api, form.id(number), decision, reason="Which rounding?")
    elif decision == "edit on disk":
        repo.write({form.path(number): (repo.root / form.path(number)).read_text() + "\nMore.\n"})
    elif decision == "lease":
        repo.lease(Path(form.path(number)).stem.replace(" ", ""), expires=ago(hours=-1 if number % 3 else 1))
    else:
        repo.write({form.path(number): form.text(number, "closed", *tasks[number][1:])})
        repo.git("commit", "-q", "--allow-empty", "-m", "Close", "--", form.path(number))
    api.sync()


def printed(command, *arguments):
    with redirect_stdout(StringIO()) as output:
        command(*arguments, TaskFilter(), "json")
    return json.loads(output.getvalue())["items"]


def assert_faces_agree(api, repo):
    offered = api.ids("next")
    assert [item["id"] for item in printed(next_up.run, repo.root)] == offered
    with over_http(api) as agent:
        assert agent.ids("next_task", limit=20) == offered
    explained = printed(next_up.explain, repo.root, [])
    assert explained == [api.get(f"tasks/{item['id']}/startable") for item in explained]
    assert {item["id"] for item in explained if item["startable"]} == set(offered)
    assert [each for each in api.ids("tasks", sort="next") if each in offered] == offered
    assert api.get("")["startable"] == headline(api).startable == len(offered)
    with api.project.database.reading() as session:
        for cause in CAUSES.keys() - {"finished"}:
            stored = session.scalars(select(TaskRow.task_id).where(pool.is_blocked_by(cause, api.project, now())))
            assert set(stored) == {item["id"] for item in explained if cause in item["causes"]}, cause
    return offered


def headline(api):
    with api.project.reading() as (session, project):
        return get_headline(LOCAL_OPERATOR, session, project)


def promises(api):
    """Each action that one approval carries out, with the number of tasks that it is said to free."""
    for question in api.get("questions")["items"]:
        if question["choices"] and question["choices"][0]["answer"] != "leave":
            body = {"answer": question["choices"][0]["answer"]}
            yield question["frees"], lambda: answer(api, question["id"], body)  # noqa: B023
    for action in headline(api).actions:
        remedy = {"Releasing": "return", "Closing": "close"}.get(action.verb)
        if remedy:
            path = f"stuck/{action.task_id}/recoveries"
            yield action.frees, lambda: api.approve(api.post(path, {"remedy": remedy}))  # noqa: B023
        elif action.is_one_click:
            yield action.frees, lambda: api.approve(api.fix(action.task_id))  # noqa: B023


def answer(api, question_id, body):
    preview = api.post(f"questions/{question_id}/preview", body)
    batch = api.post("batches", {"proposals": [each["id"] for each in preview["proposals"]]})
    assert api.post(f"batches/{batch['id']}/approve")["failures"] == {}


@pytest.mark.slow
@pytest.mark.parametrize("form", [Sdlc(), BacklogMd()], ids=["sdlc", "backlog.md"])
@settings(max_examples=6, phases=[Phase.generate])
@given(tasks=backlogs(), decisions=st.lists(st.tuples(st.sampled_from(DECISIONS), st.integers(6, 14)), max_size=4))
def test_every_face_gives_one_answer_and_an_action_frees_what_it_promised(form, tasks, decisions):
    with tempfile.TemporaryDirectory() as folder:
        repo = build(folder, form, tasks)
        without_database = [item["id"] for item in printed(next_up.run, repo.root)]
        api = InProcess(repo.root)
        try:
            assert api.ids("next") == without_database
            for decision, number in decisions:
                decide(api, repo, form, tasks, decision, number)
            assert_faces_agree(api, repo)
            for _ in range(4):
                before, (promised, act) = set(api.ids("next")), next(promises(api), (0, None))
                if act is None:
                    break
                act()
                assert len(set(api.ids("next")) - before) == promised
            offered = assert_faces_agree(api, repo)
            assert [claim(api, agent=f"agent-{n}")["task"] for n, _ in enumerate(offered)] == offered
            claim(api, expect=409)
        finally:
            api.stop()
