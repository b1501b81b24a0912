"""Kills, lost answers and refusals, on the way to the remote."""

import os
import signal

import pytest

from app.git.remote import Remote
from tests.support.delivery import Team
from tests.support.repos import path_of
from tests.support.servers import InProcess

A, B = path_of("T-AAAA"), path_of("T-BBBB")


def remote_hook(origin, name, script):
    (hook := origin.root / "hooks" / name).write_text(f"#!/bin/sh\n{script}\n")
    hook.chmod(0o755)
    return hook


def test_a_refused_push_takes_the_approval_back(team, origin):
    hook = remote_hook(origin, "pre-receive", "echo Not today.; exit 1")
    proposal = team.api.fix("T-AAAA")
    assert "Not today." in team.api.approve(proposal, expect=409)["detail"]
    hook.unlink()
    assert (team.states(proposal), team.branches(), team.api.get("activity")["items"]) == (["pending"], {}, [])


@pytest.mark.parametrize("hook_name", ["pre-receive", "post-receive"])
def test_an_approval_outlives_a_line_that_goes_dead(team, origin, hook_name):
    hook = remote_hook(origin, hook_name, "kill -9 $PPID")
    proposal = team.approve("T-AAAA")
    assert (proposal["state"], "keeps trying" in proposal["warning"]) == ("submitted", True)
    hook.unlink()
    assert (team.states(proposal), team.now(proposal)["warning"]) == (["submitted"], None)
    assert origin.subjects(f"main..{team.tip()}") == [proposal["subject"]]


def test_a_withdrawal_is_finished_once_the_remote_is_back(team, origin):
    first, _ = team.approve("T-AAAA"), team.approve("T-BBBB")
    origin.root.rename(away := origin.root.with_name("away"))
    assert "still holds it" in team.api.post(f"proposals/{first['id']}/withdraw")["warning"]
    away.rename(origin.root)
    assert (team.states(first), team.now(first)["warning"], team.changed_on_the_branch()) == (["pending"], None, [B])


@pytest.mark.parametrize("has_pushed", [False, True])
def test_a_kill_loses_no_approval_even_with_the_clone_gone(repo, origin, served, api_for, has_pushed):
    def push_and_die(*arguments, **options):
        if has_pushed:
            push(*arguments, **options)
        os.kill(os.getpid(), signal.SIGKILL)

    if (child := os.fork()) == 0:
        try:
            push, Remote.push = Remote.push, push_and_die
            Team(repo, InProcess(served.root)).approve("T-AAAA")
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    served.root.rename(served.root.with_name("lost"))
    team = Team(repo, api_for(origin.clone(served.root).root))
    (proposal,) = team.api.get("proposals", state="submitted")["items"]
    assert origin.subjects(f"main..{team.tip()}") == [proposal["subject"]]
    assert [each["action"] for each in team.api.get("activity")["items"]] == ["submitted"]
