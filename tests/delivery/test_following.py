"""What becomes of submitted proposals. People merge with git, and no forge is known."""

import pytest

from tests.support.delivery import Team, with_fixable_tasks
from tests.support.repos import ago, fixable, path_of, source, task_text
from tests.support.runs import start

A, B, C = map(path_of, ("T-AAAA", "T-BBBB", "T-CCCC"))


def withdraw(team, proposal, how="withdraw", expect=None):
    return team.api.post(f"proposals/{proposal['id']}/{how}", expect=expect)


@pytest.mark.parametrize("style", ["merge", "rebase", "squash"])
def test_a_merge_is_judged_by_content_and_one_change_can_be_undone(team, origin, style):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    team.push_to_main({"README.md": "Hello."})
    team.merge(style)
    assert (team.states(first, second), team.branches()) == (["committed"] * 2, {})
    assert A in origin.git("show", "--name-only", team.now(first)["commit"])
    assert team.api.ids("next") == ["T-AAAA", "T-BBBB"]
    for _ in range(2):
        assert team.api.post(f"proposals/{first['id']}/undo")["state"] == "committed"
    assert team.changed_on_the_branch() == [A]
    team.merge(style)
    assert team.states(first, second) == ["undone", "committed"]
    counted = {"rule": "kind-mismatch", "approved": 1, "unattended": 0, "rejected": 0, "undone": 1}
    assert counted in team.api.get("insights")["fixes"]
    assert (origin.committed(A).decode(), origin.committed(B).decode()) == (fixable("T-AAAA"), task_text("T-BBBB"))


def test_a_merge_counts_whatever_else_happened_to_the_file_before_the_next_look(team):
    proposal = team.approve("T-AAAA")
    team.push_to_main({A: fixable("T-AAAA", title="Retitled")})
    team.merge()
    merge = team.repo.head
    team.push_to_main({A: task_text("T-AAAA", files="| `src/tax.py` | delete | Gone. |")})
    assert (team.states(proposal), team.now(proposal)["commit"]) == (["committed"], merge)


def test_a_merge_that_drops_the_change_is_no_commit(team):
    proposal = team.approve("T-AAAA")
    team.repo.git("merge", "-q", "-s", "ours", "-m", "Merge", team.tip())
    team.repo.git("push", "-q", "origin", "main")
    assert team.states(proposal) == ["rejected"]


def test_what_the_merge_missed_starts_the_next_branch(team):
    first, merged = team.approve("T-AAAA"), team.tip()
    second = team.approve("T-BBBB")
    team.merge(tip=merged)
    team.delete_the_branch()
    assert team.states(first, second) == ["committed", "submitted"]
    assert (team.now(second)["branch"] != first["branch"], team.changed_on_the_branch()) == (True, [B])


def test_a_deleted_branch_means_no_until_it_is_reconsidered(team):
    proposal = team.approve("T-AAAA")
    team.delete_the_branch()
    assert (team.states(proposal), team.branches()) == (["rejected"], {})
    team.api.fix("T-AAAA", expect=404)
    assert withdraw(team, proposal, "reconsider")["branch"] is None
    assert (team.approve("T-AAAA")["id"], team.changed_on_the_branch()) == (proposal["id"], [A])


def test_the_branch_stays_as_it_is_while_main_moves_elsewhere(team, origin):
    proposal, tip = team.approve("T-AAAA"), team.tip()
    team.push_to_main({C: fixable("T-CCCC", goal="Another goal."), "README.md": "Hello."})
    assert (team.states(proposal), team.tip()) == (["submitted"], tip)
    team.approve("T-BBBB")
    assert origin.git("rev-parse", f"{team.tip()}^") == tip
    team.approve("T-CCCC")  # Its file is newer than the branch.
    assert (team.changed_on_the_branch(), origin.git("merge-base", "main", team.tip())) == ([A, B, C], origin.head)


def test_a_fix_whose_task_has_changed_returns_to_the_desk(team):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    team.push_to_main({A: fixable("T-AAAA", files="| `src/tax.py` | maybe | Round. |")})
    assert (team.states(first, second), team.changed_on_the_branch()) == (["stale", "submitted"], [B])
    assert team.api.get("tasks/T-AAAA")["queue"] == "approve"
    assert f"{A} is no longer the text" in team.api.page("triage/T-AAAA")


def test_an_edit_that_comes_back_is_proposed_again_on_the_new_text(team):
    edit = {
        "task": "T-AAAA",
        "base_blob": team.api.get("tasks/T-AAAA")["blob"],
        "text": fixable("T-AAAA", goal="Mine."),
    }
    proposal = team.api.approve(team.api.post("proposals", edit))
    team.push_to_main({A: fixable("T-AAAA", criteria="- [ ] AC-1: Their criterion holds.")})
    assert team.states(proposal) == ["stale"]
    page = team.api.page(f"proposed/{team.now(proposal)['replaced_by']}")
    assert ("Mine" in page, "An approved change came back." in page) == (True, True)


def test_a_fix_that_no_longer_derives_is_taken_out(team):
    team.repo.move("src/cart.py", "src/basket.py")
    team.push_to_main()
    team.api.sync()
    proposal = team.approve("T-AAAA")
    assert "broke 2" in team.api.page("triage")
    team.repo.move("src/basket.py", "src/trolley.py")
    team.push_to_main()
    assert (team.states(proposal), team.branches()) == (["stale"], {})
    assert "so has the fix" in team.now(proposal)["refusal"]
    assert "src/trolley.py" in team.api.fix("T-AAAA")["diff"]


def test_the_branch_does_not_bring_back_what_main_has_dropped(team, origin):
    team.push_to_main({"secret.txt": source("secret")})
    proposal = team.approve("T-AAAA")
    team.repo.git("push", "-q", "--force", "origin", "main^:main")
    assert (team.states(proposal), team.changed_on_the_branch()) == (["submitted"], [A])


@pytest.mark.parametrize(("how", "state"), [("withdraw", "pending"), ("undo", "pending"), ("reject", "rejected")])
def test_a_withdrawal_takes_along_what_was_built_on_it(team, how, state):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    third = team.api.approve(team.api.post("tasks/T-AAAA/changes", {"impact": "high"}))
    assert (withdraw(team, first, how)["state"], team.changed_on_the_branch()) == (state, [B])
    assert [team.now(each)["state"] for each in (second, third)] == ["submitted", "stale"]


def test_a_withdrawal_after_the_merge_is_refused(team):
    proposal = team.approve("T-AAAA")
    team.merge()
    assert "Undo it" in withdraw(team, proposal, expect=409)["detail"]
    assert "no pull request" in withdraw(team, team.api.fix("T-BBBB"), expect=409)["detail"]


def test_another_persons_commit_is_never_overwritten(team, origin):
    first = team.approve("T-AAAA")
    theirs = team.push_to_the_branch({"NOTES.md": "Looks right."})
    second = team.approve("T-BBBB")
    assert "Reviewer has pushed to" in team.api.page("triage")
    withdraw(team, first)
    assert team.changed_on_the_branch() == ["NOTES.md", B]
    team.push_to_main({B: fixable("T-BBBB", goal="Changed."), C: fixable("T-CCCC", goal="Changed.")})
    assert (team.states(second), team.changed_on_the_branch()) == (["stale"], ["NOTES.md"])
    assert origin.git("merge-base", theirs, team.tip()) == theirs


def test_a_commit_that_arrives_during_our_push_is_kept(team, served, origin):
    first = team.approve("T-AAAA")
    theirs = team.push_to_the_branch({"NOTES.md": "Looks right."})
    ref = f"refs/heads/{first['branch']}"
    origin.git("update-ref", ref, f"{theirs}^")
    served.hook("pre-commit", f"git --git-dir={origin.root} update-ref {ref} {theirs}")
    team.approve("T-BBBB")
    assert team.changed_on_the_branch() == ["NOTES.md", A, B]


def test_a_reviewer_may_revert_a_change_or_reword_it(team):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    team.push_to_the_branch({A: fixable("T-AAAA"), B: task_text("T-BBBB", files="| `src/cart.py` | modify | Once. |")})
    assert team.states(first, second) == ["rejected", "submitted"]
    further = team.api.post("tasks/T-BBBB/changes", {"impact": "high"})
    assert "never overwrites" in team.api.approve(further, expect=409)["detail"]


def test_a_withdrawn_change_that_cannot_be_reverted_says_so(team):
    proposal = team.approve("T-AAAA")
    team.push_to_the_branch({A: task_text("T-AAAA", goal="Their goal.")})
    assert "Revert it there" in withdraw(team, proposal)["warning"]
    team.merge()
    assert team.states(proposal) == ["committed"]


def test_a_stuck_task_is_returned_by_pull_request(team):
    start(team.repo, days=30)
    team.push_to_main()
    team.api.sync()
    proposal = team.api.approve(team.api.post("stuck/T-TEST/recoveries", {"remedy": "return"}))
    team.push_to_main({"README.md": "Hello."})
    assert team.states(proposal) == ["submitted"]
    team.merge()
    assert (team.states(proposal), team.api.ids("next")) == (["committed"], ["T-TEST"])


@pytest.mark.parametrize(("end", "leases", "free"), [(Team.merge, 0, ["T-TEST"]), (Team.delete_the_branch, 1, [])])
def test_a_returned_tasks_lease_goes_only_with_the_merge(team, origin, end, leases, free):
    start(team.repo, days=30)
    team.repo.lease("T-TEST", expires=ago(days=2))
    team.repo.git("push", "-q", "origin", "main", "refs/sdlc/*:refs/sdlc/*")
    team.api.sync()
    proposal = team.api.approve(team.api.post("stuck/T-TEST/recoveries", {"remedy": "return"}))
    assert origin.git("for-each-ref", "refs/sdlc/tasks")
    end(team)
    team.api.sync()
    assert (len(origin.git("for-each-ref", "refs/sdlc/tasks").splitlines()), team.api.ids("next")) == (leases, free)
    assert team.now(proposal)["warning"] is None


def test_turning_the_setting_off_publishes_no_local_commit(team, served, origin):
    first, _ = team.approve("T-AAAA"), team.approve("T-BBBB")
    served.commit({"taskmend.toml": "", "private.txt": source("private")})
    withdraw(team, first)
    assert team.changed_on_the_branch() == [B]
    team.merge()
    team.api.sync()
    assert team.branches() == {}
    assert [each["action"] for each in team.api.get("activity")["items"]].count("approved") == 1


def test_the_same_line_under_another_key_is_not_the_change(team):
    path, api = path_of("T-AAAA"), team.api
    team.push_to_main({path: fixable("T-AAAA").replace("\n---\n", "\nawaits:\n  - one\nsee:\n  - two\n---\n", 1)})
    api.sync()
    task = api.get("tasks/T-AAAA")
    text = task["text"].replace("  - one\n", "  - one\n  - T-BBBB\n")
    proposal = api.approve(api.post("proposals", {"task": "T-AAAA", "base_blob": task["blob"], "text": text}))
    team.push_to_main({path: task["text"].replace("  - two\n", "  - two\n  - T-BBBB\n")})
    assert team.states(proposal) == ["stale"]
    assert "+  - T-BBBB" in api.get(f"proposals/{team.now(proposal)['replaced_by']}")["diff"]


def test_changes_that_cancel_out_end_with_the_squash_that_held_them(team):
    def reworded(old, new):
        task = team.api.get("tasks/T-AAAA")
        blob = team.repo.git("rev-parse", f"{team.tip()}:{task['path']}")
        text = team.repo.git("show", blob).replace(old, new, 1) + "\n"
        return team.api.approve(team.api.post("proposals", {"task": "T-AAAA", "base_blob": blob, "text": text}))

    other = team.approve("T-BBBB")
    there, back = reworded("a cent", "two cents"), reworded("two cents", "a cent")
    assert team.changed_on_the_branch() == [path_of("T-BBBB")]
    team.merge("squash")
    assert team.states(other, there, back) == ["committed"] * 3
    assert team.branches() == {}


@pytest.mark.parametrize("settings", ["", 'remote = "origin"\n', 'delivery = "pull-request"\n'])
def test_a_reason_is_inert_in_every_way_of_delivery(repo, api_for, settings):
    with_fixable_tasks(repo, "T-AAAA", settings=settings).add_remote()
    api = api_for(repo.root)
    api.approve(api.post("tasks/T-AAAA/changes", {"impact": "high", "reason": "fixes #7. [skip ci]", "author": "@ann"}))
    (message,) = (each for each in repo.git("log", "--all", "--format=%B%x01").split("\x01") if "Taskmend-" in each)
    assert [words for words in ("#7", "[skip ci]", "@ann") if words in message] == []
    assert "fixes #7. [skip ci]" in message.replace("\u2060", "")
