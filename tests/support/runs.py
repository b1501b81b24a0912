"""Acting out a run on the sample task."""

from tests.support.repos import PATH, ago, source, task_text

BRANCH = "task/T-TEST-round-totals"
COLLISION = "DONE pr=https://example.com/pull/9 target=example/shop branch=meta-task/faster-tests\n"


def start(repo, **when):
    repo.add_task()
    repo.commit({PATH: task_text(status="in-progress")}, "chore(tasks): start T-TEST-round-totals", when=ago(**when))


def work(repo, path="src/cart.py", **when):
    repo.git("switch", "-q", *([] if repo.git("branch", "--list", BRANCH) else ["-c"]), BRANCH)
    repo.commit({path: source(path) + "ours\n"}, "Round once", when=ago(**when))
    repo.git("switch", "-q", "main")


def reasons(api):
    api.sync()
    return [each["reason"] for each in api.get("stuck")["items"]]
