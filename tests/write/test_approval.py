"""What an approval commits, what it leaves alone, and when it refuses."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.machine import program
from tests.support.repos import PATH, TASKS, Repo, ago, fixable, path_of, task_text

SUBJECT = "chore(tasks): auto-fix kind-mismatch for T-TEST-round-totals"


@pytest.fixture(params=["no hooks", "hooks"])
def broken(request, repo):
    """Both ways of building the commit."""
    repo.commit({PATH: fixable()})
    if request.param == "hooks":
        repo.hook("pre-commit", "exit 0")
    return repo


def assert_refused(repo, api, proposal, words):
    before = repo.git("rev-parse", "main"), repo.status, repo.git("diff", "HEAD")
    assert words in api.approve(proposal, expect=409)["detail"]
    assert (repo.git("rev-parse", "main"), repo.status, repo.git("diff", "HEAD")) == before
    assert not repo.leftovers()


def test_it_commits_the_previewed_bytes_and_touches_no_other_work(broken, api_for):
    api = api_for(broken.root)
    broken.write({"staged.txt": "a", "src/tax.py": "unstaged", f"{TASKS}/T-DRFT-draft.md": task_text("T-DRFT")})
    broken.git("add", "staged.txt")
    status, proposal = broken.status, api.fix()

    done = api.approve(proposal)

    assert (done["state"], done["commit"], done["delivery"]) == ("committed", broken.head, "local")
    assert broken.committed() == (broken.root / PATH).read_bytes() == task_text().encode()
    assert broken.git("show", "--name-only", "--format=%s").split("\n\n") == [SUBJECT, PATH]
    trailers = broken.git("log", "-1", "--format=%(trailers)")
    assert f"Taskmend-Proposal: {proposal['id']}" in trailers
    assert "Taskmend-Approved-By: Operator <operator@example.com>" in trailers
    assert (broken.status, broken.leftovers()) == (status, [])
    assert api.get("tasks/T-TEST")["verdict"] == "ready"


@pytest.mark.usefixtures("_both_engines")
def test_a_double_click_commits_once(broken, api_for):
    api = api_for(broken.root)
    proposal = api.fix()
    with ThreadPoolExecutor(4) as pool:
        commits = {done["commit"] for done in pool.map(api.approve, [proposal] * 4)}
    assert commits == {broken.head}
    assert broken.subjects().count(SUBJECT) == len(api.get("activity")["items"]) == 1


@pytest.mark.usefixtures("_both_engines")
def test_of_two_proposals_for_one_file_one_lands(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    text = {"task": "T-TEST", "base_blob": api.get("tasks/T-TEST")["blob"], "text": task_text(goal="Other.")}
    ids = [each["id"] for each in (api.fix(), api.post("proposals", text))]
    addresses = [f"/api/v1/projects/shop/proposals/{each}/approve" for each in ids]
    with ThreadPoolExecutor(2) as pool:
        assert sorted(response.status_code for response in pool.map(api.client.post, addresses)) == [200, 409]
    assert sorted(api.get(f"proposals/{each}")["state"] for each in ids) == ["committed", "stale"]


def test_a_changed_task_is_stale_and_a_fresh_proposal_is_offered(broken, api_for):
    api = api_for(broken.root)
    proposal = api.fix()
    broken.commit({PATH: fixable(goal="Reworded.")})
    assert_refused(broken, api, proposal, "changed since the preview")
    assert api.get(f"proposals/{proposal['id']}")["state"] == "stale"
    api.approve(api.fix())
    assert broken.committed() == task_text(goal="Reworded.").encode()


def test_a_target_that_moves_again_is_stale(repo, api_for):
    repo.add_task()
    repo.move("src/cart.py", "a/cart.py")
    api = api_for(repo.root)
    proposal = api.fix()
    repo.move("a/cart.py", "b/cart.py")
    assert_refused(repo, api, proposal, "changed since the preview")
    assert "b/cart.py" in api.fix()["diff"]


def test_an_unrelated_commit_does_not_matter_even_while_hooks_run(repo, api_for):
    repo.commit({PATH: fixable()})
    meanwhile = f"env -u GIT_DIR -u GIT_INDEX_FILE git -C {repo.root} commit -q --no-verify --allow-empty -m Meanwhile"
    repo.hook("pre-commit", meanwhile)
    repo.hook("commit-msg", 'echo "Change-Id: 7" >> "$1"')
    api = api_for(repo.root)
    api.approve(api.fix())
    assert (repo.subjects()[:2], repo.status) == ([SUBJECT, "Meanwhile"], "")


def test_a_lease_taken_after_the_preview(broken, api_for):
    api = api_for(broken.root)
    proposal = api.fix()
    broken.lease("T-TEST", expires=ago(hours=-1))
    assert_refused(broken, api, proposal, "live lease")
    assert "lease" in api.fix(expect=404)["detail"]


@pytest.mark.parametrize("how", ["unstaged", "staged", "assume-unchanged"])
def test_a_dirty_task_file(broken, api_for, how):
    api = api_for(broken.root)
    proposal = api.fix()
    if how == "assume-unchanged":
        broken.git("update-index", "--assume-unchanged", PATH)
    broken.write({PATH: fixable(goal="Unsaved thoughts.")})
    if how == "staged":
        broken.git("add", PATH)
    assert_refused(broken, api, proposal, "assume-unchanged" if how == "assume-unchanged" else "uncommitted changes")
    assert "Unsaved thoughts." in (broken.root / PATH).read_text()


@pytest.mark.parametrize("operation", ["merge", "rebase"])
def test_an_operation_in_progress(broken, api_for, operation):
    broken.git("switch", "-qc", "side")
    broken.commit({"src/tax.py": "theirs"})
    broken.git("switch", "-q", "main")
    broken.commit({"src/tax.py": "ours"})
    api = api_for(broken.root)
    proposal = api.fix()
    assert broken.attempt(operation, "side").returncode
    assert_refused(broken, api, proposal, operation)
    broken.git(operation, "--abort")
    assert api.approve(proposal)["commit"] == broken.head


def test_no_identity(broken, api_for):
    broken.git("config", "--remove-section", "user")
    api = api_for(broken.root)
    assert_refused(broken, api, api.fix(), "user.email")


def test_someone_elses_index_lock_is_left_alone(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    (repo.root / ".git/index.lock").write_text("theirs")
    assert "index.lock" in api.approve(api.fix(), expect=409)["detail"]
    assert [path.read_text() for path in repo.leftovers()] == ["theirs"]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("echo 'Lint says no' >&2; exit 1", "Lint says no"),
        (f"echo more >> {PATH}; git add {PATH}", f"changed {PATH}"),
        ("echo more > extra.txt; git add extra.txt", "changed extra.txt"),
        ("sleep 600", "stopped after 1 s (TASKMEND_HOOK_TIMEOUT)"),
    ],
)
def test_a_hook_that_fails_reformats_or_hangs(repo, api_for, monkeypatch, script, words):
    monkeypatch.setenv("TASKMEND_HOOK_TIMEOUT", "1" if "sleep" in script else "60")
    repo.commit({PATH: fixable()})
    repo.hook("pre-commit", script)
    api = api_for(repo.root)
    assert_refused(repo, api, api.fix(), words)
    assert words in api.fix()["refusal"]


def test_hooks_on_a_relative_path_see_the_new_text_and_every_file(repo, api_for):
    repo.commit({PATH: fixable(), ".gitignore": ".husky/\n"})
    repo.write({".husky/pre-commit": f"#!/bin/sh\ntest -f src/tax.py && grep -c modify {PATH}; exit 1\n"})
    (repo.root / ".husky/pre-commit").chmod(0o755)
    repo.git("config", "core.hooksPath", ".husky")
    api = api_for(repo.root)
    assert api.approve(api.fix(), expect=409)["detail"].endswith("\n1")


def test_signing(broken, api_for, tmp_path):
    subprocess.run([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    for key, value in {"gpg.format": "ssh", "user.signingKey": tmp_path / "key", "commit.gpgSign": "true"}.items():
        broken.git("config", key, value)
    api = api_for(broken.root)
    api.approve(api.fix())
    assert "BEGIN SSH SIGNATURE" in broken.git("cat-file", "commit", "HEAD")


@pytest.mark.parametrize("setting", ["autocrlf", "eol"])
def test_a_crlf_checkout_is_clean_afterwards(broken, api_for, setting):
    if setting == "eol":
        broken.commit({".gitattributes": "*.md text eol=crlf\n"})
    else:
        broken.git("config", "core.autocrlf", "true")
    (broken.root / PATH).unlink()
    broken.git("checkout", "--", PATH)
    api = api_for(broken.root)
    api.approve(api.fix())
    assert (broken.committed(), broken.status) == (task_text().encode(), "")
    assert (broken.root / PATH).read_bytes() == task_text().replace("\n", "\r\n").encode()


@pytest.mark.parametrize("layout", ["other branch", "linked worktree", "bare"])
def test_main_need_not_be_checked_out_here(broken, api_for, tmp_path, layout):
    served = broken
    if layout == "bare":
        served = broken.clone(tmp_path / "bare.git", "--bare")
    else:
        broken.git("switch", "-qc", "side")
    if layout == "linked worktree":
        broken.git("worktree", "add", "-q", tmp_path / "linked", "main")
        served = Repo(tmp_path / "linked", init=False)
    api = api_for(served.root)
    api.approve(api.fix())
    assert served.committed() == task_text().encode()
    assert ((broken.root / PATH).read_text(), broken.status) == (fixable(), "")
    assert layout == "bare" or served.status == ""


@pytest.mark.parametrize("name", ["任务 1.md", "-n.md", "[a]*.md", 'q"uote.md'])
def test_odd_file_names(repo, api_for, name):
    repo.commit({f"{TASKS}/{name}": fixable(), f"{TASKS}/a.md": fixable("T-OTHR")})
    api = api_for(repo.root)
    assert repo.attempt("apply", "--check", stdin=api.fix()["diff"].encode()).returncode == 0
    api.approve(api.fix())
    assert (repo.committed(f"{TASKS}/{name}"), repo.status) == (task_text().encode(), "")


def test_a_symlinked_task_is_listed_and_never_followed(repo, api_for, tmp_path):
    (tmp_path / "outside.md").write_text(fixable(title="Secret"))
    repo.add_task("T-REAL")
    (repo.root / PATH).symlink_to(tmp_path / "outside.md")
    api = api_for(repo.root)
    for _ in ("untracked", "committed"):
        assert "symbolic link" in api.get("tasks/T-TEST")["findings"][0]["message"]
        assert "Secret" not in api.page("tasks/T-TEST")
        repo.commit()
        api.sync()


def test_a_fix_that_was_rewound_away_can_be_approved_again(repo, api_for):
    repo.commit({PATH: fixable(), path_of("T-OTHR"): task_text("T-OTHR")})
    api = api_for(repo.root)
    api.approve(api.fix())
    repo.git("reset", "-q", "--hard", "HEAD~")
    api.sync()
    assert api.approve(api.fix())["commit"] == repo.head
    assert repo.subjects()[0] == SUBJECT


def test_unpushed_commits_are_announced(repo, api_for):
    repo.commit({PATH: fixable()})
    repo.add_remote()
    api = api_for(repo.root)
    proposal = api.approve(api.fix())
    assert "1 approved commit not pushed" in api.page("")
    repo.git("push", "-q")
    api.sync()
    assert "not pushed" not in api.page("")
    assert api.get(f"proposals/{proposal['id']}")["delivery"] == "pushed"
