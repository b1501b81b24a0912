"""Random changes to a repository of sdlc tasks."""

import random

from tests.support.repos import BACKLOG, path_of, source, task_text


class Churn:
    PATHS = tuple(f"{folder}/{name}.py" for folder in ("src", "lib", "lib/deep") for name in ("cart", "tax", "vat"))
    IDS = ("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD")

    def __init__(self, repo, seed):
        self.repo, self.pick, self.first = repo, random.Random(seed).choice, repo.head

    def save_task(self):
        pick, task_id = self.pick, self.pick(self.IDS)
        cited = pick([*self.PATHS, "lib/", "lib/**/*.py"])
        text = task_text(
            pick([task_id] * 5 + ["T-AAAA"]),
            status=pick(["open/ready"] * 3 + ["closed/done", "planning/needs-definition"]),
            extra=pick(["", f"depends_on: ['[[{pick(self.IDS)}]]']\n", f"parent_key: '[[{pick(self.IDS)}]]'\n"]),
            approach=f"See `{pick(self.PATHS)}`.",
            files=f"| `{cited}` | {pick(['new', 'modify', 'modify'])} | Do. |\n"
            f"| `{pick(self.PATHS)}#cart` | modify | Do. |",
        )
        self.repo.write({path_of(task_id): text})

    def commit_task(self):
        self.save_task()
        self.repo.commit()

    def add(self):
        self.repo.commit({self.pick(self.PATHS): source(str(self.pick(range(1000))))})

    def move(self):
        old, new = self.pick([(self.pick(self.PATHS), self.pick(self.PATHS)), ("lib", "code"), ("code", "lib")])
        (self.repo.root / new).parent.mkdir(parents=True, exist_ok=True)
        self.repo.attempt("mv", old, new)
        self.repo.commit()

    def delete(self):
        self.repo.attempt("rm", "-rf", self.pick([*self.PATHS, "lib", *map(path_of, self.IDS)]))
        self.repo.commit()

    def ignore(self):
        self.repo.commit({self.pick([".gitignore", "src/.gitignore"]): self.pick(["", "deep/\n", "vat.py\n"])})

    def exclude(self):
        self.repo.write({".git/info/exclude": self.pick(["", "tax.py\n", "lib/\n"])})

    def capture(self):
        self.repo.commit({f"{BACKLOG}/B-AAAA-idea.md": f"---\nid: B-AAAA\n---\n# Idea [[{self.pick(self.IDS)}]]\n"})

    def rewind(self):
        self.repo.attempt("reset", "--hard", self.pick(["HEAD~", "HEAD~2"]))

    def merge(self):
        self.repo.commit()
        self.repo.git("switch", "-qC", "side", "HEAD~")
        self.move()
        self.repo.git("switch", "-q", "main")
        if self.repo.attempt(*self.pick([("merge", "--no-edit", "side"), ("rebase", "side")])).returncode:
            self.repo.attempt("merge", "--abort")
            self.repo.attempt("rebase", "--abort")

    def step(self):
        common = [self.commit_task, self.add, self.move] * 3
        self.pick(
            [*common, self.save_task, self.delete, self.ignore, self.exclude, self.capture, self.rewind, self.merge]
        )()
