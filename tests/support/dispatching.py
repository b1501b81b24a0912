"""The same few tasks in either format, and a clock that tests can move on."""

from datetime import timedelta

from sqlalchemy import select

from app.agents import claims
from app.agents.events import transaction
from app.db.dispatch_rows import ClaimRow
from tests.support import backlog_md, repos


class SdlcTasks:
    def __init__(self, repo):
        self.repo = repo

    def id(self, number):
        return f"T-{number:04}"

    def path(self, number):
        return repos.path_of(self.id(number))

    def text(self, number, stage="ready", cites="src/cart.py", words="Totals are out by a cent.", after=None):
        statuses = {"ready": "open/ready", "in-progress": "in-progress", "closed": "closed/done"}
        extra = f"depends_on: ['[[{self.id(after)}]]']\n" if after else ""
        extra += "completion_note: Done.\n" if stage == "closed" else ""
        rows = {"today": f"| `{cites}` | Adds up. |", "files": f"| `{cites}` | modify | Round once. |"}
        return repos.task_text(self.id(number), status=statuses[stage], goal=words, extra=extra, **rows)

    def write(self, *numbers, **parts):
        self.repo.commit({self.path(number): self.text(number, **parts) for number in numbers}, "Write tasks")
        return [self.id(number) for number in numbers]


class BacklogMdTasks(SdlcTasks):
    def id(self, number):
        return f"TASK-{number}"

    def path(self, number):
        return backlog_md.task_path(number)

    def text(self, number, stage="ready", cites="src/cart.py", words="Totals are out by a cent.", after=None):
        status = {"ready": "To Do", "in-progress": "In Progress", "closed": "Done"}[stage]
        dependencies = f"[{self.id(after)}]" if after else "[]"
        description = f"{words} Change `{cites}`."
        return backlog_md.task_text(number, status=status, description=description, dependencies=dependencies)


def on_branch(repo, branch, files, message="Round once", when=None):
    repo.git("switch", "-q", *([] if repo.git("branch", "--list", branch) else ["-c"]), branch)
    repo.commit(files, message, when)
    repo.git("switch", "-q", "main")


def causes(api, task):
    api.sync()
    return api.get(f"tasks/{task}/startable")["causes"]


def claim(api, task=None, agent="ada", expect=201, **more):
    return api.post("claims", {"agent": agent, **({"task": task} if task else {}), **more}, expect)


def report(api, task, outcome, expect=None, **more):
    return api.post("runs", {"task": task, "outcome": outcome, **more}, expect)


def holds(api):
    return {hold["task"]: hold["kind"] for hold in api.get("holds")["items"]}


def events(api, *kinds):
    found = api.get("events", limit=1000)["items"]
    return [(event["kind"], event["task"]) for event in found if not kinds or event["kind"] in kinds]


def let_claims_expire(api, *, settle=True):
    """`settle` is what a running server does within a second."""
    with transaction(api.project) as session:
        for row in session.scalars(select(ClaimRow).filter_by(ended_at=None)):
            row.expires_at -= timedelta(seconds=row.seconds + 1)
        if settle:
            claims.end_expired(session, api.project)
