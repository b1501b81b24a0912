"""The files that other branches and worktrees hold, whose ids a new file must not take."""

import time
from collections.abc import Sequence

from app.git.repository import Repository

_DAY = 24 * 60 * 60


def on_recent_branches(repository: Repository, base: str, folders: Sequence[str], days: float) -> set[str]:
    """The paths in these folders that `base` lacks, on any branch whose last commit is at most so many days old."""
    refs = repository.git.run(
        "for-each-ref", "--format=%(objectname) %(committerdate:unix)", "refs/heads", "refs/remotes"
    )
    tips = (line.partition(" ") for line in refs.splitlines())
    recent = {tip for tip, _, when in tips if when and int(when) >= time.time() - days * _DAY}
    options = ("--stdin", "-r", "-z", "--no-commit-id", "--name-only", "--no-renames", "--diff-filter=A")
    pairs = "".join(f"{tip} {base}\n" for tip in recent).encode()
    listing = repository.git.run("--literal-pathspecs", "diff-tree", *options, "--", *folders, stdin=pairs)
    return set(filter(None, listing.split("\0")))


def in_worktrees(repository: Repository, folders: Sequence[str]) -> set[str]:
    """The paths directly in these folders on disk, committed or not."""
    roots = [worktree.path for worktree in repository.worktrees()]
    return {f"{folder}/{file.name}" for root in roots for folder in folders for file in (root / folder).glob("*.md")}
