"""`run --define`: only the edit to the task's file is kept, as a proposal."""

from tests.support.dispatching import claim, holds, report

MEND = "sed -i 's#src/gone.py#src/cart.py#' \"$TASKMEND_TASK_FILE\""


def test_a_draft_waits_for_a_person_and_a_rejected_one_is_not_made_again(either, run, api_for, tmp_path):
    repo = either.repo
    repo.add_sources("src/gone.py")
    either.write(1)
    ids = either.write(2, 3, cites="src/gone.py")
    deletion = repo.delete("src/gone.py")
    agent = f"cat > {tmp_path}/prompt; {MEND}; echo x > src/tax.py; git commit -qam Mend; echo The cart adds up now."
    runs = run(repo, agent, "--define")

    assert [(each["task"], each["outcome"], each["branch"]) for each in runs] == [(id_, "success", None) for id_ in ids]
    assert deletion[:10] in (tmp_path / "prompt").read_text()
    assert (repo.head, repo.git("branch"), repo.git("worktree", "list").count("\n")) == (deletion, "* main", 0)
    assert run(repo, agent, "--define") == []
    api = api_for(repo.root)
    second, first = (api.get(f"proposals/{each['proposal']}") for each in api.get("runs")["items"])
    assert (first["reason"], holds(api)) == ("The cart adds up now.", {})
    api.approve(first)
    api.post(f"proposals/{second['id']}/reject", {"reason": "No."})
    assert repo.committed(either.path(2)).decode() == either.text(2)
    assert run(repo, agent, "--define") == []


def test_a_draft_has_nothing_that_setup_wrote(shop, run, api_for):
    shop.repo.add_sources("src/gone.py")
    shop.write(1, cites="src/gone.py")
    shop.repo.delete("src/gone.py")
    run(shop.repo, MEND, "--define", "--setup", 'echo Formatted >> "$TASKMEND_TASK_FILE"')
    api = api_for(shop.repo.root)
    api.approve({"id": api.get("runs")["items"][0]["proposal"]})
    assert shop.repo.committed(shop.path(1)).decode() == shop.text(1)


def test_each_task_is_tried_once_and_a_bad_draft_is_a_failure_that_holds_nothing(shop, run, api_for):
    bare = shop.text(1).partition("\n## ")[0]
    shop.repo.commit({shop.path(number): bare.replace("TASK-1", shop.id(number)) for number in (1, 2)})
    agent = 'test $TASKMEND_TASK = TASK-1 || sed -i s/TASK-2/TASK-9/ "$TASKMEND_TASK_FILE"; touch other'
    assert [each["cause"] for each in run(shop.repo, agent, "--define")] == [
        "The agent left no edit in the task's file.",
        "Its draft cannot be proposed. The id must stay `TASK-2`.",
    ]
    assert holds(api_for(shop.repo.root)) == {}


def test_approving_the_draft_of_a_flagged_task_frees_it(either, api_for):
    (task,) = either.write(1)
    api = api_for(either.repo.root)
    api.approve({"id": api.post(f"tasks/{task}/flag", {"reason": "Which totals are meant?"})["proposal"]})
    made = claim(api, define=True)
    text = made["text"].replace("Totals are out", "The cart's totals are out")
    api.approve({"id": report(api, task, "success", claim=made["id"], draft=text)["proposal"]})
    assert api.ids("next") == [task]
    report(api, task, "success", 422, claim=claim(api)["id"], draft=text)
