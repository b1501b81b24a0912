"""The ways out, each a proposal. None forces over work, deletes a branch or worktree, or takes a live lease."""

from dataclasses import replace
from datetime import UTC, datetime

from app.documents import schema
from app.documents.editing import set_status
from app.documents.task import Task
from app.errors import StaleError
from app.git import github
from app.git.branches import missing_from_remotes
from app.git.lease_refs import NAMESPACE, archive_name, release
from app.git.leases import Lease, names_of
from app.git.remote import Remote
from app.index.observation import task_refs
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.proposals.status import Close, edited
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.stuck.board import board_of
from app.stuck.facts import UnderWay, gather
from app.stuck.work import Work


def _under_way(context: Context, path: str) -> UnderWay:
    repository = context.project.repository
    found = gather(repository, context.snapshot, task_refs(repository), only=path).under_way
    if not found:
        raise StaleError("That task is no longer under way.")
    return found[0]


def _ref_ids(task: UnderWay) -> list[str]:
    refs = {**(task.work.refs if task.work else {}), **{lease.ref: lease.commit for lease in task.leases}}
    return [f"{ref} {commit}" for ref, commit in sorted(refs.items())]


def _with_commits(task: UnderWay) -> Work:
    if not task.work or not task.work.commits:
        raise NothingToProposeError(f"{task.card.id} has no branch with commits of its own.")
    return task.work


def _remote(context: Context) -> Remote:
    remote = context.project.branch.remote(context.head.settings)
    if not remote.address():
        raise NothingToProposeError(f"The repository has no remote named {remote.name}.")
    return remote


class PushBranch(Recipe):
    path: str

    def derive(self, context: Context) -> Draft:
        task, remote = _under_way(context, self.path), _remote(context)
        work = _with_commits(task)
        if work.is_pushed:
            raise NothingToProposeError(f"`{work.name}` is pushed already.")
        theirs = work.refs.get(remote.ref(work.name))
        if theirs and not remote.repository.is_ancestor(theirs, work.tip):
            raise NothingToProposeError(
                f"{remote.name} has other commits on `{work.name}`, and a push is never forced."
            )
        commits = missing_from_remotes(remote.repository, work.tip)
        return Draft(
            "push",
            task.card.id,
            self.path,
            f"Push {work.name} to {remote.name}",
            f"{remote.name} gets the branch, ready for a pull request.",
            notes=[f"Publish {commit}" for commit in reversed(commits)],
            guards=[work.tip, theirs or "", remote.address(), *commits],
            perform=lambda: remote.push(f"{work.tip}:refs/heads/{work.name}"),
        )


class OpenPullRequest(Recipe):
    path: str

    def derive(self, context: Context) -> Draft:
        task, base = _under_way(context, self.path), context.head.name
        work, site = _with_commits(task), github.web_address(_remote(context).address())
        if not site or not context.head.settings.github or not work.is_pushed:
            raise NothingToProposeError("That needs a pushed branch on GitHub, and `github = true` in taskmend.toml.")
        body = f"The work of task {task.card.id}, described in {self.path}."

        def create() -> None:
            github.create_pull_request(site, base, work.name, task.title, body)
            board_of(context.project).forget_forge()

        return Draft(
            "pull-request",
            task.card.id,
            self.path,
            f"Open a pull request for {work.name}",
            "GitHub gets a pull request, opened as the account that `gh` is signed in to.",
            notes=[f"Repository: {site}", f"From {work.name} into {base}", f"Title: {task.title}", f"Text: {body}"],
            guards=[work.tip, site, base, task.title],
            perform=create,
        )


class CloseAsDone(Close):
    def objection(self, task: Task, context: Context) -> str | None:
        """A lease that waits for a review never expires, and has no run behind it to disturb."""
        ours = (lease for lease in context.leases if lease.task in names_of(task.card))
        if any(_has_heartbeat(lease) for lease in ours):
            return f"A run still holds the lease on {task.id}."
        return f"{task.id} is closed." if task.is_closed else None

    def derive(self, context: Context) -> Draft:
        return replace(super().derive(context), guards=_ref_ids(_under_way(context, self.path)))


class ReturnToReady(TaskRecipe):
    def objection(self, task: Task, context: Context) -> str | None:
        ours = (lease for lease in context.leases if lease.task in names_of(task.card))
        if lease := next((each for each in ours if each.is_live(datetime.now(UTC))), None):
            return f"The lease on {task.id} is alive, in phase {lease.phase}."
        return None if schema.is_in_progress(task.status) else f"{task.id} does not say that it is in progress."

    def change(self, task: Task, context: Context) -> TaskChange:
        mending = edited(task, context, set_status(task, schema.READY))
        notes = ["Its run stopped before the work was done. Any branch and worktree are left as they are."]
        return TaskChange("recovery", f"chore(tasks): return {task.basename} to ready", mending, notes)

    def derive(self, context: Context) -> Draft:
        return replace(super().derive(context), guards=_ref_ids(_under_way(context, self.path)))


class ReleaseLease(Recipe):
    ref: str

    def derive(self, context: Context) -> Draft:
        lease = next((each for each in context.leases if each.ref == self.ref), None)
        if lease is None:
            raise StaleError("That lease is gone.")
        card = next(iter(context.snapshot.catalog.named(lease.task)), None)
        is_left_over = card is not None and card.is_closed
        if _has_heartbeat(lease) or (lease.is_live(datetime.now(UTC)) and not is_left_over):
            raise NothingToProposeError(f"That lease is alive, in phase {lease.phase}.")
        repository, name = context.project.repository, self.ref.removeprefix(NAMESPACE)
        archive = archive_name(repository, self.ref, lease.commit)
        shared = context.project.branch.lease_authority(context.head.settings)
        where = f"on {shared.name} and here" if shared else "here"
        return Draft(
            "release",
            lease.task,
            card.path if card else "",
            f"Archive and release the lease {name}",
            "The lease is kept in the archive, and no longer claims the task.",
            notes=[
                f"Point {archive} at {lease.commit[:10]}, {where}.",
                f"Delete {self.ref} {where}, if it has not moved.",
            ],
            guards=[self.ref, lease.commit, archive],
            perform=lambda: release(repository, shared, self.ref, lease.commit),
        )


def _has_heartbeat(lease: Lease) -> bool:
    return lease.expires_at is not None and lease.is_live(datetime.now(UTC))
