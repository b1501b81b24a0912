"""Two processes, one PostgreSQL database, one remote, and someone else pushing all the while."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.machine import taskmend
from tests.support.pages import approve
from tests.support.repos import fixable, path_of

IDS = ("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD")


def keep_pushing(repo, stop, pushed):
    # On a busy machine an approval is slower than these pushes, and it tries only so often. So they come in bursts.
    while not stop.wait(0.2 if len(pushed) % 5 else 3):
        repo.commit({"theirs.txt": str(len(pushed))}, f"Theirs {len(pushed)}")
        while repo.attempt("push", "-q").returncode:
            repo.git("pull", "-q", "--rebase")
        pushed.append(f"Theirs {len(pushed)}")


@pytest.mark.usefixtures("postgres")
def test_an_approval_through_either_reaches_the_remote_once(repo, tmp_path, server_for, open_page):
    repo.commit({path_of(task_id): fixable(task_id) for task_id in IDS})
    origin = repo.add_remote()
    token = taskmend(
        "token", "create", "--name", "Release desk", "--email", "desk@example.com", "--role", "approve"
    ).stdout.strip()

    def start(name):
        return server_for(
            "serve", "--repo", f"file://{origin.root}", token=token, env={"TASKMEND_DATA_DIR": str(tmp_path / name)}
        )

    with ThreadPoolExecutor(2) as pool:
        servers = list(pool.map(start, ("one", "two")))
    pages = [open_page(server.url) for server in servers]
    for page in pages:
        page.get_by_label("Token").fill(token)
        page.get_by_role("button", name="Sign in").click()
        expect(page.locator("#list")).to_contain_text("T-AAAA")
    stop, pushed = threading.Event(), []
    pusher = threading.Thread(target=keep_pushing, args=(repo, stop, pushed))
    pusher.start()
    try:
        approve(pages[0], "T-AAAA")
        expect(pages[0].get_by_role("status")).to_contain_text("pushed")
        expect(pages[1].locator("#list")).not_to_contain_text("T-AAAA")
        pages[1].goto(f"{servers[1].home}/triage/T-BBBB")
        approve(pages[1], "T-BBBB")
        for task_id in IDS[2:]:
            proposal = servers[0].fix(task_id)
            with ThreadPoolExecutor(2) as pool:
                assert (
                    len({done["commit"] for done in pool.map(lambda server, p=proposal: server.approve(p), servers)})
                    == 1
                )
    finally:
        stop.set()
        pusher.join()
    subjects = origin.subjects()[::-1]
    assert [subject[-11:-5] for subject in subjects if "auto-fix" in subject] == list(IDS)
    assert [subject for subject in subjects if subject.startswith("Theirs")] == pushed != []
    assert origin.git("log", "--grep=auto-fix", "--format=%an").split("\n") == ["Release desk"] * 4
