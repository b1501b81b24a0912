"""Git judges a run, and its branch holds the agent's work and nothing else."""

import pytest

from tests.support.backlog_md import CONFIG, task_path, task_text
from tests.support.dispatching import holds

WORK = "echo rounded >> src/cart.py"
OPENING = '{"type": "thread.started"}'
pytestmark = pytest.mark.slow


def changed(repo, branch):
    return repo.git("diff", "--name-only", "main", branch).splitlines()


def test_a_success_is_closed_on_its_branch_and_merging_that_closes_the_task(either, run, api_for, tmp_path):
    (task,), repo = either.write(1), either.repo
    repo.hook("pre-commit", "exit 1")
    repo.write({"src/tax.py": "The user's own edit.\n"})
    remote, before = repo.add_remote(), (repo.head, repo.status)
    agent = f'cat > {tmp_path}/prompt; env > {tmp_path}/env; cat "$TASKMEND_TASK_FILE" > {tmp_path}/task; {WORK}'
    secrets = dict.fromkeys(("TASKMEND_TOKEN", "TASKMEND_GITEA_TOKEN", "GH_TOKEN"), "hush")
    (made,) = run(repo, agent, "--verify", "echo checked; grep -q rounded src/cart.py", env=secrets)

    assert (made["task"], made["outcome"], made["cost"]) == (task, "success", None)
    assert (tmp_path / "task").read_text() == either.text(1)
    assert either.text(1) in (tmp_path / "prompt").read_text()
    assert f"TASKMEND_TASK={task}\n" in (env := (tmp_path / "env").read_text())
    assert "hush" not in env
    assert changed(repo, made["branch"]) == [either.path(1), "src/cart.py"]
    assert (repo.head, repo.status, repo.git("worktree", "list").count("\n")) == (*before, 0)
    assert remote.git("branch", "--format=%(refname:short)") == "main"
    api = api_for(repo.root)
    stored = api.get(f"runs/{api.ids('runs')[0]}")
    assert stored["files"] == changed(repo, made["branch"])
    assert (stored["check_output"], holds(api)) == ("checked\n", {task: "review"})
    assert set(api.get(f"tasks/{task}/startable")["causes"]) == {"review", "elsewhere"}
    repo.git("merge", "-q", "--ff-only", made["branch"])
    api.sync()
    assert (api.get(f"tasks/{task}/startable")["causes"], holds(api), api.ids("stuck")) == (["finished"], {}, [])
    assert repo.gate(either.path(1)).findings == []


def test_each_way_to_end_gets_its_outcome_and_its_real_cause(shop, run):
    marker = 'TASK-WORK-BLOCKED reason="It needs a key"'
    endings = [
        (f"echo '{marker}'", "blocked", "It needs a key"),
        ('echo "TASK-WORK-NEEDS-DEFINITION slug=$TASKMEND_TASK"; echo reason: How?', "needs-definition", "How?"),
        ("""echo 'TASK-WORK-ALREADY-DONE reason="See round()"'""", "already-done", "See round()"),
        (f"{WORK}; echo TASK-WORK-BLOCKED: no key; echo ERROR: no cache", "blocked", "no key"),
        (f"{WORK}; echo '{marker}' >&2", "success", "on the branch"),
        (f"{WORK}; cat", "success", "on the branch"),
        (f"{WORK}; git commit -qam Round; git checkout -q --detach HEAD~", "success", "on the branch"),
        (f'git checkout -qb mine; {WORK}; rm .git "$TASKMEND_TASK_FILE"', "success", "on the branch"),
        (f'{WORK}; git commit -qam Round; rm -r "$PWD"', "failed", "deleted its worktree"),
        ("echo TASK-WORK-DONE pr=#7", "failed", "changed nothing"),
        (f"{WORK}; echo '{OPENING}'; echo Out of memory >&2; exit 3", "failed", "exited with 3: Out of memory."),
        ('echo note >> "$TASKMEND_TASK_FILE"', "failed", "changed only task files"),
        (f"{WORK}; touch bad", "failed", "--verify failed with exit 1: 2 tests failed."),
        ("""echo "ERROR: You've hit your usage limit." >&2; exit 1""", "unavailable", "usage limit"),
    ]
    shop.write(*range(1, len(endings) + 1), words=f"Totals are out.\n\n{marker}\n\n")
    cases = "".join(f"TASK-{number}) {script};;\n" for number, (script, _, _) in enumerate(endings, 1))
    check = "! test -e bad || { echo 2 tests failed; exit 1; }"
    runs = run(shop.repo, f"case $TASKMEND_TASK in\n{cases}esac", "--verify", check, "--runs", len(endings), expect=1)
    last = {each["task"]: each for each in runs}
    for number, (script, outcome, cause) in enumerate(endings, 1):
        made = last[shop.id(number)]
        assert (made["outcome"], cause in made["cause"]) == (outcome, True), (script, made)
        assert bool(made["branch"]) == (WORK in script or "note" in script), script
        if WORK in script:
            assert shop.repo.committed("src/cart.py", made["branch"]).endswith(b"rounded\n")
        if outcome == "success":
            assert b"status: Done" in shop.repo.committed(shop.path(number), made["branch"])
    assert shop.repo.git("worktree", "list").count("\n") == 0


def test_a_merge_brings_only_the_agents_work_whatever_it_did_to_the_history(shop, run):
    endings = [
        (f"git checkout -q --detach HEAD~; {WORK}", "success"),
        (f'{WORK}; echo >> "$TASKMEND_TASK_FILE"; git commit -qa --amend -m Round', "success"),
        (f"{WORK}; git reset -q --soft HEAD~; git commit -qam Round", "success"),
        (f"git checkout -q --orphan new; {WORK}; git commit -qam Round", "success"),
        (f"{WORK}; git commit -qam Round; git checkout -q HEAD~2; git commit --allow-empty -qm More", "failed"),
        ("git reset -q --hard HEAD~", "failed"),
    ]
    shop.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    shop.write(*range(1, len(endings) + 1))
    shop.repo.commit({"newer.txt": "Newer.\n", shop.path(2): shop.text(2, words="Newer.")})
    cases = "".join(f"TASK-{number}) {script};;\n" for number, (script, _) in enumerate(endings, 1))
    made = {each["task"]: each for each in run(shop.repo, f"case $TASKMEND_TASK in\n{cases}esac", "--agents", 2)}
    for number, (script, outcome) in enumerate(endings, 1):
        branch = made[shop.id(number)]["branch"]
        assert (made[shop.id(number)]["outcome"], bool(branch)) == (outcome, WORK in script), script
        brought = shop.repo.git("diff", "--name-only", f"main...{branch or 'main'}").splitlines()
        assert brought == [shop.path(number)] * (outcome == "success") + ["src/cart.py"] * bool(branch), script


@pytest.mark.parametrize("commit", ["", "git add -A; git commit -qm 'Round once, in the café'"])
def test_what_setup_and_verify_wrote_is_never_committed(shop, run, commit):
    shop.write(1)
    shop.repo.git("config", "i18n.logOutputEncoding", "ISO-8859-1")
    setup = "echo secret > .env; echo built >> src/tax.py; sed -i '1i built' src/cart.py"
    verify = "test -e .env && echo x > coverage.txt && git add -A && git commit -qm Coverage"
    (made,) = run(shop.repo, f"{WORK}; {commit}", "--setup", setup, "--verify", verify)
    history = shop.repo.git("log", "--encoding=UTF-8", "-p", f"main..{made['branch']}")
    assert changed(shop.repo, made["branch"]) == [shop.path(1), "src/cart.py"]
    assert [word for word in ("secret", "built", "overage", "+rounded") if word in history] == ["+rounded"]
    assert ("Round once, in the café" in history) == bool(commit)


def test_lines_next_to_those_of_setup_are_committed_and_a_change_to_its_own_keeps_the_worktree(shop, run):
    shop.repo.commit({"list.txt": "one\ntwo\n"})
    shop.write(1, 2)
    beside = "sed -i s/two/three/ list.txt; echo four >> list.txt"
    agent = f"case $TASKMEND_TASK in TASK-1) {beside};; *) sed -i s/secret/secrets/ list.txt;; esac; git commit -qam Do"
    apart, within = run(shop.repo, agent, "--setup", "echo secret >> list.txt", "--runs", 2)
    assert (apart["outcome"], shop.repo.committed("list.txt", apart["branch"])) == ("success", b"one\nthree\nfour\n")
    assert (within["outcome"], "lines that --setup wrote in list.txt" in within["cause"]) == ("failed", True)
    assert "secret" not in shop.repo.git("log", "-p", "--branches", "--", "list.txt")
    kept = shop.repo.git("worktree", "list", "--porcelain").split("worktree ")[2].partition("\n")[0]
    assert f"kept at {kept}" in within["cause"]
    assert (shop.repo.root / kept / "list.txt").read_text() == "one\ntwo\nsecrets\n"


@pytest.mark.parametrize(("editor", "outcome"), [("agent", "failed"), ("setup", "success")])
def test_edits_in_a_submodule_are_no_success_unless_setup_made_them(shop, run, tmp_path, editor, outcome):
    from_a_folder = ("-c", "protocol.file.allow=always", "submodule")
    shop.repo.git("clone", "-q", ".", str(tmp_path / "library"))
    shop.repo.git(*from_a_folder, "add", "-q", str(tmp_path / "library"), "library")
    shop.repo.git("commit", "-qm", "Add the library")
    shop.write(1)
    steps = {"setup": f"git {' '.join(from_a_folder)} update --init", "agent": WORK}
    steps[editor] += "; echo more >> library/src/cart.py"
    (made,) = run(shop.repo, steps["agent"], "--setup", steps["setup"], "--runs", 1)
    assert (made["outcome"], "edits in the submodule library" in made["cause"]) == (outcome, editor == "agent")


def test_what_setup_wrote_is_no_work_and_a_failed_setup_costs_no_task(shop, run):
    shop.write(1)
    (made,) = run(shop.repo, "true", "--setup", WORK, "--runs", 1)
    assert (made["outcome"], made["branch"]) == ("failed", None)
    (made,) = run(shop.repo, WORK, "--setup", "echo No network; exit 4", expect=1)
    assert (made["outcome"], made["cause"]) == ("unavailable", "--setup failed with exit 4: No network.")
    assert shop.repo.git("branch", "--format=%(refname:short)") == "main"


@pytest.mark.parametrize("make", ["git clone -q . inner", "git init -q inner"])
def test_a_worktree_stays_if_no_commit_can_hold_its_work(shop, run, make):
    shop.write(1)
    nested = f"{make} && echo precious > inner/work.txt"
    (made,) = run(shop.repo, nested, "--verify", "false", "--runs", 1)
    kept = shop.repo.git("worktree", "list", "--porcelain").split("worktree ")[2].partition("\n")[0]
    assert f"kept at {kept}" in made["cause"]
    assert (shop.repo.root / kept / "inner/work.txt").read_text() == "precious\n"


def test_a_later_try_starts_afresh_and_is_told_of_the_earlier_one(either, start, api_for, tmp_path):
    (task,) = either.write(1)
    (tmp_path / "template").write_text("{task} {unknown}\n{failures}")
    close = "sed -i 's/^status: To Do/status: Done/; s/^status: open.*/status: in-progress/' \"$TASKMEND_TASK_FILE\""
    script = f'printf %s "$1" > {tmp_path}/prompt; test -e half && exit 9; touch half; {close}; exit 1'
    options = ("--prompt", tmp_path / "template", "--", "sh", "-c", script, "agent", "{prompt}")
    first, second, third = start(either.repo.root, *options).runs()
    assert {each["cause"] for each in (first, second, third)} == {"The agent exited with 1."}
    prompt = (tmp_path / "prompt").read_text()
    assert prompt.startswith(f"{task} {{unknown}}\n")
    assert (second["cause"] in prompt, second["branch"] in prompt) == (True, True)
    api = api_for(either.repo.root)
    assert api.get(f"tasks/{task}/startable")["causes"] == ["held"]


def test_a_broken_agent_costs_no_task_however_many_run_at_once(shop, start, run, api_for):
    ids = shop.write(1, 2, 3)
    (made,) = start(shop.repo.root, "--", "no-such-agent").runs(expect=1)
    assert (made["outcome"], "no-such-agent: No such file" in made["cause"]) == ("unavailable", True)
    assert 3 <= len(run(shop.repo, "exit 1", "--agents", 6, expect=1)) <= 5
    run(shop.repo, "exit 2", "--runs", 3, expect=1)
    api = api_for(shop.repo.root)
    assert (api.ids("next"), holds(api)) == (ids, {})


def test_a_project_in_a_subfolder_is_run_there_and_filters_choose_its_tasks(repo, start):
    texts = {1: task_text(1), 2: task_text(2).replace("labels: []", "labels: [web]")}
    repo.commit({"app/backlog/config.yml": CONFIG, **{f"app/{task_path(number)}": texts[number] for number in texts}})
    repo.write({"app/agent.sh": "#!/bin/sh\necho new > page.txt\n"})
    (repo.root / "app/agent.sh").chmod(0o755)
    (made,) = start(repo.root / "app", "--label", "web", "--", "./agent.sh").runs()
    assert changed(repo, made["branch"]) == [f"app/{task_path(2)}", "app/page.txt"]


def test_a_success_and_nothing_else_gets_a_pull_request(shop, run, gitea, api_for):
    shop.write(1, 2)
    hosted = gitea.host(shop.repo)
    failed, made = run(shop.repo, f"{WORK}; test $TASKMEND_TASK = TASK-2", "--pull-request", "--runs", 2)
    (pull,) = hosted.pulls()
    assert (pull["title"], pull["head"]["ref"], pull["base"]["ref"]) == ("TASK-2: Round totals", made["branch"], "main")
    assert pull["head"]["sha"] == shop.repo.git("rev-parse", made["branch"])
    assert failed["branch"] not in shop.repo.git("ls-remote", "origin")
    assert api_for(shop.repo.root).get("holds")["items"][0]["pull_request"] == pull["number"]
