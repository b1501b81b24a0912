"""A team that takes taskmend's approvals by pull request."""

from tests.support.repos import fixable, path_of

SETTINGS = 'delivery = "pull-request"\n'


def with_fixable_tasks(repo, *task_ids, settings=SETTINGS):
    repo.commit({"taskmend.toml": settings, **{path_of(each): fixable(each) for each in task_ids}})
    return repo


class Team:
    """`repo` is a colleague's checkout, and `api` serves another clone of its `origin`."""

    def __init__(self, repo, api):
        self.repo, self.api = repo, api

    def approve(self, task_id):
        return self.api.approve(self.api.fix(task_id))

    def now(self, proposal):
        return self.api.get(f"proposals/{proposal['id']}")

    def states(self, *proposals):
        """After a look at the remote and the forge."""
        self.api.sync()
        return [self.now(each)["state"] for each in proposals]

    def branches(self):
        """Tips by name."""
        listed = self.repo.git("ls-remote", "origin", "refs/heads/taskmend/*").splitlines()
        return {ref.removeprefix("refs/heads/"): tip for tip, ref in map(str.split, listed)}

    def tip(self):
        (tip,) = self.branches().values()
        self.repo.git("fetch", "-q", "--prune", "origin")
        return tip

    def changed_on_the_branch(self):
        """What a merge would bring."""
        return self.repo.git("diff", "--name-only", f"origin/main...{self.tip()}").splitlines()

    def push_to_main(self, files=None):
        self.repo.commit(files)
        self.repo.git("push", "-q", "origin", "main")

    def push_to_the_branch(self, files):
        (name,) = self.branches()
        self.repo.git("switch", "-q", "--detach", self.tip())
        self.repo.git("config", "user.name", "Reviewer")
        commit = self.repo.commit(files, "Review")
        self.repo.git("push", "-q", "origin", f"HEAD:refs/heads/{name}")
        self.repo.git("switch", "-q", "main")
        return commit

    def merge(self, style="squash", tip=None):
        """A squash and a rebase keep none of our trailers."""
        repo, tip = self.repo, tip or self.tip()
        if style == "merge":
            repo.git("merge", "-q", "--no-ff", "-m", "Merge", tip)
        elif style == "squash":
            repo.git("merge", "-q", "--squash", tip)
            repo.commit(message="Tidy tasks")
        else:
            for commit in repo.git("rev-list", "--reverse", f"main..{tip}").split():
                repo.git("cherry-pick", "--no-commit", commit)
                repo.commit(message="Tidy a task")
        repo.git("push", "-q", "origin", "main")

    def delete_the_branch(self):
        self.repo.git("push", "-q", "origin", "--delete", *self.branches())
