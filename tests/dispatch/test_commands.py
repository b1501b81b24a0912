import json
import os
import subprocess
from pathlib import Path

from sqlalchemy import create_engine, inspect

from tests.support.machine import TASKMEND, taskmend
from tests.support.repos import fixable, path_of, task_text


def as_json(*arguments, cwd, code=0):
    done = taskmend(*arguments, "--format", "json", cwd=cwd)
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)


def test_processes_in_several_worktrees_share_one_set_of_claims(tasks, tmp_path):
    ids = tasks.write(1, 2, 3)
    tasks.repo.git("worktree", "add", "-q", "-b", "side", tmp_path / "side")
    agents = [
        subprocess.Popen([TASKMEND, "next", "--claim", "ada", "--format", "json"], cwd=cwd, stdout=subprocess.PIPE)
        for cwd in [tasks.repo.root, tmp_path / "side"] * 2
    ]
    printed = [agent.communicate()[0] for agent in agents]
    assert sorted(json.loads(text)["task"] for text in printed if text) == ids
    assert sorted(agent.returncode for agent in agents) == [0, 0, 0, 1]


def test_a_loop_with_no_server(sdlc):
    task, other = sdlc.write(1, 2)
    here = sdlc.repo.root
    made = as_json("next", "--claim", "ada", "--seconds", "900", cwd=here)
    assert [item["id"] for item in as_json("next", cwd=here)["items"]] == [other]
    assert taskmend("heartbeat", made["id"], cwd=here).returncode == 0
    (here.parent / "run.log").write_text('TASK-WORK-BLOCKED reason="No key for the bank"\n')
    run = as_json("report", "--task", task, "--skill", "task-work", here.parent / "run.log", cwd=here, code=1)
    assert (run["outcome"], run["claim"]) == ("blocked", made["id"])
    assert taskmend("heartbeat", made["id"], cwd=here).returncode == 1
    assert "No key for the bank" in as_json("next", "--explain", task, cwd=here, code=1)["items"][0]["reasons"][0]
    assert taskmend("lift", task, cwd=here).returncode == 0
    assert taskmend("report", "--task", other, "--outcome", "success", cwd=here).returncode == 0
    assert taskmend("release", as_json("next", "--claim", "ada", task, cwd=here)["id"], cwd=here).returncode == 0
    assert [item["id"] for item in as_json("next", cwd=here)["items"]] == [task]


def test_explain_gives_every_reason_and_creates_no_database(repo):
    texts = {
        "T-GOOD": task_text("T-GOOD"),
        "T-WAIT": task_text("T-WAIT", status="planning/draft", extra="depends_on: ['[[T-GOOD]]']\n"),
        "T-HAND": task_text("T-HAND", extra="autonomy: human-only\n"),
        "T-BUSY": task_text("T-BUSY", status="in-progress"),
        "T-FLAG": task_text("T-FLAG", status="planning/needs-definition"),
        "T-MEND": fixable("T-MEND"),
        "T-TREE": task_text("T-TREE"),
        "T-DONE": task_text("T-DONE", status="closed/done", extra="completion_note: Done.\nparent_key: '[[T-TREE]]'\n"),
    }
    repo.commit({path_of(task): text for task, text in texts.items()})
    items = {item["id"]: item for item in as_json("next", "--explain", cwd=repo.root)["items"]}
    assert {task: item["reasons"][0].split(".")[0] for task, item in items.items() if not item["startable"]} == {
        "T-WAIT": "Its status is `planning/draft`, not `open/ready`",
        "T-HAND": "It is not for agents: its autonomy is `human-only`",
        "T-BUSY": "T-BUSY is in progress",
        "T-FLAG": "It is flagged as needing definition",
        "T-MEND": "It fails the gate",
        "T-TREE": "It only groups its subtasks, and they are finished: T-DONE",
    }
    assert items["T-WAIT"]["reasons"][1] == "It waits on T-GOOD."
    assert {task: item["causes"] for task, item in items.items()} == {
        "T-GOOD": [],
        "T-WAIT": ["planning", "waits"],
        "T-HAND": ["parked"],
        "T-BUSY": ["under-way"],
        "T-FLAG": ["flagged", "gate"],
        "T-MEND": ["gate"],
        "T-TREE": ["parent"],
    }
    assert taskmend("next", "--explain", "T-GOOD", cwd=repo.root).stdout == "T-GOOD can start\n"
    assert taskmend("next", "--explain", "T-GOOD", "T-DONE", cwd=repo.root).returncode == 1
    assert list(Path(os.environ["TASKMEND_DATA_DIR"]).iterdir()) == []


def test_next_leaves_an_empty_postgresql_database_empty(sdlc, cluster, monkeypatch):
    monkeypatch.setenv("TASKMEND_DATABASE_URL", cluster.new_database())
    sdlc.write(1)
    assert len(as_json("next", cwd=sdlc.repo.root)["items"]) == 1
    engine = create_engine(os.environ["TASKMEND_DATABASE_URL"].replace("postgresql:", "postgresql+psycopg:"))
    assert inspect(engine).get_table_names() == []
    engine.dispose()
