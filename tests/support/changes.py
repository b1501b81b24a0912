"""One way to ask about a change in either format."""

import json
from typing import NamedTuple

from tests.support import backlog_md, repos
from tests.support.machine import taskmend


def checked(repo, *options, **how):
    """The exit code, and each listed finding as (task, class, kind of fix)."""
    done = taskmend("check", *options, "--format", "json", "--repo", repo.root, **how)
    assert done.returncode in (0, 1), done.stderr
    tasks = json.loads(done.stdout)["tasks"]
    return done.returncode, [(task["id"], each["class"], each["fix"]) for task in tasks for each in task["findings"]]


def findings(repo, *options):
    """Every listed finding, without its evidence, which names commits."""
    tasks = json.loads(taskmend("check", *options, "--format", "json", "--repo", repo.root).stdout)["tasks"]
    return [{**each, "evidence": len(each["evidence"])} for task in tasks for each in task["findings"]]


def stage_move(repo, old, new):
    (repo.root / new).parent.mkdir(parents=True, exist_ok=True)
    repo.git("mv", old, new)


class Shop(NamedTuple):
    """A repository, with the words of its format."""

    repo: repos.Repo
    is_sdlc: bool

    def id(self, number=1):
        return f"T-AAA{number}" if self.is_sdlc else f"TASK-{number}"

    def path(self, number=1):
        return repos.path_of(self.id(number)) if self.is_sdlc else backlog_md.task_path(number)

    def text(self, *cited, number=1, is_started=False):
        """A ready task whose work rests on these paths."""
        if not self.is_sdlc:
            description = "\n".join(f"Round once in `{path}`." for path in cited)
            return backlog_md.task_text(
                number, description=description, status="In Progress" if is_started else "To Do"
            )
        return repos.task_text(
            self.id(number),
            status="in-progress" if is_started else "open/ready",
            today=f"| `{cited[0]}` | Adds up the lines. |",
            files="\n".join(f"| `{path}` | modify | Round once. |" for path in cited),
        )

    def add(self, *cited, number=1, **more):
        return self.repo.commit({self.path(number): self.text(*cited, number=number, **more)}, "Write a task")

    def on_disk(self, number=1):
        return (self.repo.root / self.path(number)).read_bytes().decode()
