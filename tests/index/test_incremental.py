"""Only what changed is checked again, and the result is what a fresh index gives."""

import pytest
from sqlalchemy import select

from app.db.schema import METADATA
from app.git.command import Git
from app.project.handle import Project
from tests.support.churn import Churn
from tests.support.machine import taskmend
from tests.support.repos import BACKLOG, PATH, ago, fixable, path_of, source, task_text
from tests.support.servers import eventually

pytestmark = pytest.mark.usefixtures("_both_engines")


def test_a_commit_rechecks_only_the_tasks_that_it_concerns(repo, api_for):
    repo.add_task()
    repo.add_task("T-TAX1", today="| `src/tax.py` | Rates. |", files="| `docs/rates.md` | new | Explain. |")
    api = api_for(repo.root)
    steps = [
        (lambda: repo.add_sources("src/unrelated.py"), []),
        (lambda: repo.commit({"src/cart.py": source("src/cart.py") + "more\n"}), []),
        (lambda: repo.add_task(goal="Reworded."), [PATH]),
        (lambda: repo.move("src/tax.py", "src/vat.py"), [path_of("T-TAX1")]),
        (lambda: repo.add_sources("docs/rates.md"), [path_of("T-TAX1")]),
        (lambda: repo.lease("T-TEST", expires=ago(hours=-1)), []),
        (lambda: repo.commit({"taskmend.toml": "quiet_hours = 3\n"}), []),
        (lambda: repo.commit({"taskmend.toml": 'backlog_dir = "ideas"\n'}), [path_of("T-TAX1"), PATH]),
    ]
    for change, checked in steps:
        change()
        assert api.sync() == checked
    restarted = api_for(repo.root)
    repo.add_task(goal="Again.")
    assert restarted.sync() == [PATH]
    assert api.sync() == []


def test_an_uncommitted_edit_is_one_task_marked_and_not_fixable(repo, api_for):
    repo.add_task()
    api = api_for(repo.root)
    repo.write({PATH: fixable(title="Saved only")})
    api.sync()
    (task,) = api.get("tasks")["items"]
    assert (task["title"], task["uncommitted"], task["verdict"], task["queue"]) == (
        "Saved only",
        True,
        "mechanical",
        "held",
    )
    assert "uncommitted" in api.fix(expect=404)["detail"]
    repo.commit()
    api.sync()
    assert api.fix()["state"] == "pending"


def test_an_unreadable_file_stops_no_other(repo, api_for):
    repo.commit({PATH: task_text(), path_of("T-BAD1"): b"\xff\xfe", f"{BACKLOG}/B-BAD1-x.md": "---\ntags: [\n---\n"})
    api = api_for(repo.root)
    assert [(task["id"], task["queue"]) for task in api.get("triage")["items"]] == [("T-BAD1", "unreadable")]
    assert api.get("tasks/T-TEST")["verdict"] == "ready"
    assert api.get("backlog")["items"][0]["problem_line"] == 2


def test_two_files_with_one_id(repo, api_for):
    other = PATH.replace("round-totals", "copy")
    repo.commit({PATH: task_text(), other: task_text()})
    api = api_for(repo.root)
    assert other in api.get("tasks/T-TEST-round-totals")["findings"][0]["message"]
    assert PATH in api.get("tasks/T-TEST-copy")["findings"][0]["message"]
    assert "ambiguous" in api.get("tasks/T-TEST", expect=422)["detail"]


def index_rows(api):
    """Every row of the index, less the numbers that depend on the order of insertion."""
    tables = ("tasks", "safe_fixes", "stays", "texts", "links", "loose_ends", "backlog_items", "blockers")
    with api.service.database.reading() as session:
        rows = {name: [row._asdict() for row in session.execute(select(METADATA.tables[name]))] for name in tables}
    paths = {owner: {row["id"]: row["path"] for row in rows[f"{owner}s"]} for owner in ("task", "text")}

    def portable(row):
        return repr({key: paths[key][value] if key in paths else value for key, value in row.items() if key != "id"})

    return {name: sorted(map(portable, found)) for name, found in rows.items()}


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_it_equals_an_index_built_from_nothing(repo, api_for, monkeypatch, tmp_path, seed):
    api, churn = api_for(repo.root), Churn(repo, seed)
    monkeypatch.setenv("TASKMEND_DATABASE_URL", "")
    for number in range(30):
        churn.step()
        api.sync()
        if number % 3 == 2:
            monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path / f"fresh-{number}"))
            assert index_rows(api) == index_rows(api_for(repo.root))
    assert index_rows(api)["tasks"]


def test_a_restart_reads_only_the_last_commits_and_no_task_and_a_reindex_reads_all(repo, api_for, monkeypatch):
    repo.commit({path_of(f"T-{number:04}"): task_text(f"T-{number:04}") for number in range(60)})
    api = api_for(repo.root)
    repo.move("src/tax.py", "src/vat.py")
    api.sync()
    commands, start, logs, run = [], Git.start, [], Git.run

    def noting_logs(git, *arguments, **options):
        output = run(git, *arguments, **options)
        logs.extend([output] if "log" in arguments else [])
        return output

    monkeypatch.setattr(Git, "start", lambda *given, **named: commands.extend(given[1]) or start(*given, **named))
    monkeypatch.setattr(Git, "run", noting_logs)
    project = api_for(repo.root).project
    project.index.warm_up()
    assert len(project.state.committed.catalog.cards) == 60
    assert "--buffer" not in commands
    assert [("src/vat.py" in output, path_of("T-0001") in output) for output in logs] == [(True, False)]
    repo.add_task("T-0001", goal="Reworded.")
    assert project.sync() == [path_of("T-0001")]
    commands.clear()
    project.index.rebuild()
    assert (commands.count("log"), commands.count("--buffer")) == (1, 1)


@pytest.mark.parametrize("is_starting", [False, True])
def test_a_shallow_history_is_not_remembered(repo, api_for, tmp_path, is_starting):
    repo.add_task()
    repo.move("src/cart.py", "src/basket.py")
    clone = repo.clone(tmp_path / "shallow", "--depth=1")
    assert api_for(clone.root).get("tasks/T-TEST")["verdict"] == "judgement"
    starting = api_for(clone.root)
    clone.git("fetch", "-q", "--unshallow")
    if is_starting:
        starting.project.index.warm_up()
        assert starting.sync() == [PATH]
    clone.add_sources("src/unrelated.py")
    assert api_for(clone.root).get("tasks/T-TEST")["verdict"] == "mechanical"


@pytest.mark.parametrize("is_another_project", [False, True])
def test_a_fix_can_be_previewed_while_all_tasks_are_being_checked(repo, api_for, tmp_path, is_another_project):
    repo.commit({PATH: fixable()})
    api, previews = api_for(repo.root), []

    def progress(paths):
        previews.append(api.fix())
        yield from paths

    root = repo.clone(tmp_path / "other").root if is_another_project else repo.root
    Project(api.service.database, api.service.config, str(root)).index.rebuild(progress)
    assert [preview["state"] for preview in previews] == ["pending"]


def test_reindex_keeps_every_decision(repo, api_for):
    repo.commit({path_of(task_id): fixable(task_id) for task_id in ("T-AAAA", "T-BBBB", "T-CCCC")})
    api = api_for(repo.root)
    api.approve(api.fix("T-AAAA"))
    api.post(f"proposals/{api.fix('T-BBBB')['id']}/reject")
    api.post("tasks/T-CCCC/snooze")
    before = api.get("activity"), api.get("triage"), index_rows(api)
    assert "3 tasks" in taskmend("reindex", "--repo", repo.root).stdout
    assert (api.get("activity"), api.get("triage"), index_rows(api)) == before
    assert [task["queue"] for task in before[1]["items"]] == ["decide", "snoozed"]


def test_the_server_notices_commits_saves_and_folders_that_come_and_go(repo, server_for):
    server = server_for("serve", "--repo", repo.root)

    def titles():
        return [task["title"] for task in server.get("tasks")["items"]]

    for title in ("First", "After the folder was made again"):
        repo.add_task(title=title)
        eventually(lambda title=title: titles() == [title])
        repo.write({PATH: task_text(title="Saved")})
        eventually(lambda: titles() == ["Saved"])
        repo.git("reset", "-q", "--hard", "HEAD~")
        eventually(lambda: titles() == [])
