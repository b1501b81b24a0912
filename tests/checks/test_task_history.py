"""When a task was written, whatever git did to its file and its commits since."""

from tests.support import backlog_md
from tests.support.repos import source


def retitled(path):
    return path.replace(".md", "-again.md")


def test_a_task_keeps_its_past_when_its_file_is_renamed_and_rewritten(shop):
    written = shop.add("src/cart.py")
    shop.repo.move("src/cart.py", "lib/cart.py")
    path = retitled(shop.path())
    shop.repo.move(shop.path(), path, files={path: shop.text("src/cart.py") + "\n" + source("More words", 80)})
    assert "D\t" in shop.repo.git("show", "--name-status", "-M")
    gate = shop.repo.gate(path)
    assert gate.blocking == {"renamed-path"}
    assert gate.snapshot.versions(path)[0].commit.id == written


def test_the_id_decides_between_files_that_git_paired_wrongly(shop):
    first = shop.add("src/cart.py")
    path = retitled(shop.path())
    shop.repo.git("rm", "-q", shop.path())
    longer = shop.text("src/cart.py") + "\n" + source("More words", 80)
    shop.repo.commit({path: longer, shop.path(2): shop.text("src/cart.py", number=2)})
    assert shop.repo.gate(path).snapshot.versions(path)[0].commit.id == first


def test_a_new_task_that_takes_a_freed_id_has_no_past(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.git("rm", "-q", backlog_md.PATH)
    path = retitled(backlog_md.PATH)
    added = backlog_repo.commit({path: backlog_md.task_text(title="Print bills").replace("01-02", "03-04")})
    assert [change.commit.id for change in backlog_repo.gate(path).snapshot.versions(path)] == [added]


def test_renumbered_tasks_keep_their_own_pasts(backlog_repo):
    def task(number, title):
        text = backlog_md.task_text(number, title=title, description=source(title))
        return {f"backlog/tasks/task-{number} - {title}.md": text}

    bills = backlog_repo.commit(task(1, "Bills"))
    backlog_repo.commit(task(2, "Taxes"))
    backlog_repo.git("rm", "-q", "-r", "backlog/tasks")
    backlog_repo.commit(task(2, "Bills") | task(3, "Taxes"))
    (path,) = task(2, "Bills")
    assert backlog_repo.gate(path).snapshot.versions(path)[0].commit.id == bills
