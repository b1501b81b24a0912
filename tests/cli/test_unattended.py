"""The auto_define policy, which the command and the server share."""

import pytest

from tests.support.machine import taskmend
from tests.support.repos import PATH, fixable, path_of, task_text
from tests.support.servers import eventually
from tests.support.settings import settings_in

ON = "[auto_define]\nenable = true\nconfirm_first = 0\n"
FIXED, HUMAN = "TASK-DEFINE-AUTO-FIXED: T-TEST-round-totals", "TASK-DEFINE-HUMAN-REQUIRED: T-TEST-round-totals"


def auto(repo):
    head, done = repo.head, taskmend("fix", "--auto", "T-TEST", "--repo", repo.root)
    marker = done.stdout.splitlines()[-1]
    assert (repo.head != head, done.returncode) == (marker == FIXED, int(marker == HUMAN))
    return marker, done.stdout + done.stderr


def foreseen(repo):
    """What `check` says that `fix --auto` will do."""
    printed = taskmend("check", "T-TEST", "--format", "markers", "--repo", repo.root).stdout
    return {"  auto_fixable: true": FIXED, "  auto_fixable: false": HUMAN}[printed.splitlines()[-1]], printed


@pytest.mark.parametrize(
    ("settings", "text", "why"),
    [
        ("", fixable(), "`auto_define.enable` is not set"),
        (ON + "preview_only = true\n", fixable(), "+| `src/cart.py` | modify"),
        (ON + "classes = ['cell-format']\n", fixable(), "does not list kind-mismatch"),
        (ON, fixable(criteria="- Plain."), "does not list acceptance-format"),
        (ON, fixable(goal="TBD"), "A person must decide"),
        (ON + "max_atempts = 2\n", fixable(), "`auto_define.max_atempts` is not a setting"),
    ],
)
def test_what_goes_to_a_person(repo, settings, text, why):
    repo.commit({"taskmend.toml": settings, PATH: text})
    marker, printed = auto(repo)
    assert (marker, why in printed) == (HUMAN, True)
    assert foreseen(repo)[0] == (HUMAN if settings.startswith(ON) and "atempts" not in settings else FIXED)


def test_a_reused_path_holds_it_back(repo):
    repo.commit({"taskmend.toml": ON, PATH: fixable()})
    repo.move("src/cart.py", "old/cart.py")
    repo.commit({"src/cart.py": "another"})
    for marker, printed in (foreseen(repo), auto(repo)):
        assert (marker, "Either may be meant" in printed) == (HUMAN, True)


def test_people_confirm_first_and_a_fresh_clone_knows_it(repo, tmp_path):
    others = ("T-AAAA", "T-BBBB", "T-CCCC")
    policy = "auto_define:\n  enable: true\n  classes: [kind-mismatch, renamed-path-unambiguous]\n"
    repo.commit({"sdlc.yaml": policy, PATH: fixable(), **{path_of(each): fixable(each) for each in others}})
    taskmend("fix", "--commit", *others[:2], "--repo", repo.root)
    assert all("(2 so far)" in printed for _, printed in (foreseen(repo), auto(repo)))
    taskmend("fix", "--commit", others[2], "--repo", repo.root)
    clone = repo.clone(tmp_path / "clone")
    assert foreseen(clone)[0] == auto(clone)[0] == FIXED
    assert "Taskmend-Approved-By: nobody (unattended)" in clone.git("log", "-1")
    assert auto(clone)[0].startswith("TASK-DEFINE-ALREADY-READY")
    clone.commit({PATH: fixable(goal="Broken again.")})
    assert all("max_attempts" in printed for _, printed in (foreseen(clone), auto(clone)))


def test_a_rejected_fix_is_never_applied(repo, api_for):
    repo.commit({"taskmend.toml": ON, PATH: fixable()})
    api = api_for(repo.root)
    api.post(f"proposals/{api.fix()['id']}/reject")
    repo.commit({PATH: fixable(goal="An unrelated edit.", today="| `src/cart.py` (sums) | Adds. |")})
    assert auto(repo)[0] == HUMAN


def test_the_server_follows_the_same_policy(repo, server_for):
    repo.commit({"taskmend.toml": ON, path_of("T-HARD"): fixable("T-HARD", goal="TBD")})
    server = server_for("serve", "--repo", repo.root)
    repo.commit({PATH: fixable()})
    eventually(lambda: server.get("activity")["items"] and server.ids("triage") == ["T-HARD"])
    assert repo.committed() == task_text().encode()


@pytest.mark.parametrize(
    ("name", "text", "mistake"),
    [
        ("taskmend.toml", "[auto_define\n", "cannot be read"),
        ("taskmend.toml", ON.replace("true", '"yes"'), "true or false"),
        ("taskmend.toml", ON + "max_attempts = -1\n", "whole number"),
        ("taskmend.toml", ON + "max_attempts = true\n", "whole number"),
        ("taskmend.toml", ON + "classes = ['misname']\n", "'misname'"),
        ("taskmend.toml", "tasks_dir = '../x'\n" + ON, "inside the repository"),
        ("sdlc.yaml", "auto_define:\n  enable: true\n  classes: cell-format\n", "must be a list"),
        ("sdlc.yaml", "auto_define: [\n", "not valid YAML"),
    ],
)
def test_a_mistake_is_named_and_leaves_it_off(name, text, mistake):
    settings = settings_in({name: text.encode()})
    assert (settings.auto_define.enable, name in settings.mistakes[0], mistake in settings.mistakes[0]) == (
        False,
        True,
        True,
    )


def test_our_own_file_wins_and_a_bom_does_no_harm():
    files = {
        "taskmend.toml": b"\xef\xbb\xbf[auto_define]\r\nenable = false\r\n",
        "sdlc.yaml": b"\xef\xbb\xbfauto_define:\r\n  enable: True\r\n",
    }
    assert (settings_in(files).auto_define.enable, settings_in(files).mistakes) == (False, ())
    del files["taskmend.toml"]
    assert settings_in(files).auto_define.enable
