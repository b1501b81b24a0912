"""The checkout that has the branch, and whether it can take a commit."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from app.errors import RefusedError
from app.git.command import name_on_disk
from app.git.repository import Repository
from app.git.write.journal import FileChange

# These are refs, which need not be files.
_OPERATION_REFS = {"MERGE_HEAD": "merge", "CHERRY_PICK_HEAD": "cherry-pick", "REVERT_HEAD": "revert"}
# These are files under every ref format, and no command reports them.
_OPERATION_FOLDERS = {"sequencer": "cherry-pick or revert", "rebase-merge": "rebase", "rebase-apply": "rebase"}
_BRANCH_HOLDERS = {
    "rebase-merge/head-name": "rebase",
    "rebase-merge/update-refs": "rebase",
    "rebase-apply/head-name": "rebase",
    "BISECT_START": "bisect",
}


def ready_checkout(repository: Repository, ref: str, changes: Sequence[FileChange]) -> Path | None:
    """The branch's checkout, if it has one. Refuses if a commit now would disturb someone's work."""
    for change in changes:
        if name_on_disk(change.path) != change.path:
            raise RefusedError(f"The name of {change.path} is not UTF-8. Rename the file, then approve again.")
    _refuse_if_branch_is_held(repository, ref)
    checkout = repository.checkout_of(ref)
    if checkout is None:
        return None
    git = repository.git.at(checkout)
    if operation := _operation_in_progress(repository, checkout):
        raise RefusedError(f"A {operation} is in progress in {checkout}. Finish or abort it, then approve again.")
    paths = [change.path for change in changes]
    if dirty := repository.uncommitted_paths(checkout, *paths):
        raise RefusedError(f"{dirty[0]} has uncommitted changes. Commit or discard them, then approve again.")
    for line in git.run("--literal-pathspecs", "ls-files", "-v", "-z", "--", *paths).split("\0"):
        if line and line[0] != "H":
            raise RefusedError(f"{line[2:]} is marked assume-unchanged or skip-worktree, which could hide an edit.")
    for change in changes:
        _refuse_if_unwritable(checkout, change)
    return checkout


def _operation_in_progress(repository: Repository, checkout: Path) -> str | None:
    git, git_dir = repository.git.at(checkout), git_dir_of(repository, checkout)
    answers = git.run("cat-file", "--batch-check=found", stdin="\n".join(_OPERATION_REFS).encode()).splitlines()
    found = [name for name, answer in zip(_OPERATION_REFS.values(), answers, strict=True) if answer == "found"]
    found += [name for folder, name in _OPERATION_FOLDERS.items() if (git_dir / folder).exists()]
    if not found and git.run("ls-files", "--unmerged"):  # As `stash pop` or `merge --squash` leaves it.
        return "merge with conflicts"
    return next(iter(found), None)


def _refuse_if_unwritable(checkout: Path, change: FileChange) -> None:
    file = checkout / change.path
    if file.parent.resolve() != file.parent:
        raise RefusedError(f"{change.path} lies behind a symbolic link, and links are not followed.")
    if change.old_blob is None and os.path.lexists(file):  # Status does not list an ignored file.
        raise RefusedError(f"{change.path} already exists in {checkout}, though git does not track it.")
    folder = next(parent for parent in file.parents if os.path.lexists(parent))
    if not os.access(folder, os.W_OK | os.X_OK):
        raise RefusedError(f"{folder} is read-only. Make it writable, then approve again.")


def _refuse_if_branch_is_held(repository: Repository, ref: str) -> None:
    """A branch under a rebase or bisect shows as checked out nowhere."""
    for git_dir in (repository.common_dir, *repository.common_dir.glob("worktrees/*")):
        for name, operation in _BRANCH_HOLDERS.items():
            with suppress(OSError):
                if {ref, ref.removeprefix("refs/heads/")} & set((git_dir / name).read_text(errors="replace").split()):
                    raise RefusedError(f"A {operation} of the branch is in progress. Finish it, then approve again.")


def git_dir_of(repository: Repository, checkout: Path) -> Path:
    if checkout / ".git" == repository.common_dir:
        return repository.common_dir
    return repository.git.at(checkout).path("rev-parse", "--absolute-git-dir")
