"""What is under way in a repository's other worktrees, and not committed yet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.git.branches import is_work_branch, tasks_of_ref
from app.git.command import GitError
from app.git.repository import Repository, Worktree
from app.model.locations import is_under
from app.snapshot.branch import Head
from app.snapshot.tree import stamp_of

_OUR_OWN = re.compile(r"taskmend-[0-9a-f]{16}")


class OtherCheckout(NamedTuple):
    path: Path
    branch: str | None
    detached_at: str | None
    task_files: dict[str, str | None]
    """The uncommitted ones, each with its stamp on disk."""
    other_files: dict[str, str | None]
    """Likewise, but only on a branch that is named for a task, as only there do they tell whose work they are."""


def other_worktrees(repository: Repository, head: Head) -> Iterator[Worktree]:
    """Every worktree except the target branch's checkout and those in which we make our own commits."""
    linked = (each for each in repository.common_dir.glob("worktrees/*") if not _OUR_OWN.fullmatch(each.name))
    if head.checkout is None or any(linked):
        for each in repository.worktrees():
            is_ours = not is_work_branch(each.branch) if each.branch else _OUR_OWN.fullmatch(each.path.name)
            if each.path != head.checkout and not is_ours:
                yield each


def other_checkouts(repository: Repository, head: Head) -> list[OtherCheckout]:
    found, task_format = [], head.settings.format
    for path, branch in other_worktrees(repository, head):
        within = () if tasks_of_ref(task_format.workflow, branch or "") else task_format.task_folders
        with suppress(GitError):  # It may be half made, or half removed.
            changed = repository.uncommitted_paths(path, *within)
            tasks = [each for each in changed if any(is_under(each, folder) for folder in task_format.task_folders)]
            stamps = {each: stamp_of(path / each) for each in tasks}
            others = {each: stamp_of(path / each) for each in changed if each not in stamps}
            detached_at = None if branch else repository.git.at(path).run("rev-parse", "HEAD")
            found.append(OtherCheckout(path, branch, detached_at, stamps, others))
    return found
