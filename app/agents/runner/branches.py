"""The two ends of a run's branch: the commit that it starts from, and closing and publishing a success."""

from dataclasses import replace

from app.agents.results import ClaimedTask
from app.agents.runner.worktree import Place, RunWorktree
from app.db.base import now
from app.errors import ForgeError, RefusedError
from app.forges.choice import forge_of
from app.forges.protocol import Forge
from app.git.remote import RemoteError
from app.git.repository import SUBMODULE, SYMLINK, Repository
from app.markdown.editing import set_field
from app.markdown.splice import splice
from app.model.locations import is_under
from app.model.task import Task
from app.proposals.status import closing_subject
from app.settings import Settings
from app.snapshot.branch import Branch
from app.text import inert, inert_markdown, one_line


def starting_point(branch: Branch, settings: Settings, claim: ClaimedTask) -> tuple[str, str]:
    """The target's tip as the claim saw it, and the ref that follows the target here.

    A server may have commits that it has not pushed. The remote's tip does as well if it has the same task.
    """
    repository, remote = branch.repository, branch.remote(settings)
    local, theirs, failure = f"refs/heads/{claim.target}", remote.ref(claim.target), ""
    # A fetch stores a commit before its files, and may be under way for another run. Only a ref shows that all is here.
    if not any(repository.is_ancestor(claim.commit, ref) for ref in (local, theirs)):
        try:
            remote.fetch()
        except RemoteError as error:
            failure = f" {error}"
    base = repository.resolve(claim.commit) or (None if failure else repository.resolve(theirs))
    entry = repository.files(base, claim.path).get(claim.path) if base else None
    if base is None or entry is None or entry.blob != claim.blob:
        raise RefusedError(
            f"This clone cannot get {claim.task} as the server has it. Push the server's {claim.target}.{failure}"
        )
    return base, local if repository.is_ancestor(base, local) else theirs


def close_task(repository: Repository, settings: Settings, worktree: RunWorktree, claim: ClaimedTask) -> None:
    """Close the task on the run's branch, so that it closes with the merge. The agent's notes in its file stay."""
    task_format, status = settings.format, settings.format.vocabulary.done
    task = _as_left(repository, settings, worktree, claim)
    if task.is_closed:
        return
    changes = task_format.edits.close(task, status, f"Done on the branch {claim.branch}.", now().date(), "")
    task = task_format.read_task(task.path, splice(task.raw, sorted(changes.edits)))
    for key, value in changes.fields.items():
        task = task_format.read_task(task.path, splice(task.raw, [set_field(task, key, value)]))
    worktree.commit_file(task.path, task.raw, inert(one_line(closing_subject(task, status))))


def _as_left(repository: Repository, settings: Settings, worktree: RunWorktree, claim: ClaimedTask) -> Task:
    """The task as the agent left it, perhaps renamed or archived. If it is deleted or broken, the task as claimed."""
    folders = settings.format.task_folders
    moved = [path for path in worktree.changed_files() if any(is_under(path, folder) for folder in folders)]
    entries = repository.files(worktree.place.tip or worktree.place.base, claim.path, *moved)
    for path in sorted(entries, key=lambda each: each != claim.path):
        if path.endswith(".md") and entries[path].mode not in (SYMLINK, SUBMODULE):
            task = settings.format.read_task(path, repository.read(entries[path].blob))
            if task.id == claim.task and not task.fault:
                return task
    return settings.format.read_task(claim.path, repository.read(claim.blob))


def forge_for_runs(branch: Branch, settings: Settings) -> Forge:
    """The forge for a run's pull request. `--pull-request` asks for one just as the setting does."""
    return forge_of(branch, replace(settings, delivery="pull-request"))


def publish(branch: Branch, settings: Settings, place: Place, claim: ClaimedTask) -> int | None:
    """Push the branch, and give the number of its new pull request."""
    branch.remote(settings).push(f"{place.tip}:refs/heads/{place.branch}")
    forge = forge_for_runs(branch, settings)
    if forge.why_unasked:
        raise ForgeError(f"The branch is pushed, but no forge can be asked. {forge.why_unasked}")
    title = inert(one_line(f"{claim.task}: {claim.title}"))
    body = inert_markdown(one_line(f"The work of task {claim.task}, described in `{claim.path}`. Merging closes it."))
    opened = forge.open(claim.target, place.branch or "", title, body)
    return opened.number if opened else None
