"""The files that other branches have added, whose ids a new file must not take."""

from collections.abc import Sequence

from app.git.repository import Repository

_ACTIVE_DAYS = 30


def added_on_other_branches(repository: Repository, base: str, folders: Sequence[str]) -> set[str]:
    """The paths in these folders that recent commits add, on any branch, and that `base` has not merged."""
    options = ("--format=", "--name-only", "-z", "--no-renames", "--diff-filter=A", f"--since={_ACTIVE_DAYS}.days")
    plain = ("--no-relative", "--no-show-signature", "--no-follow")
    revisions = ("--branches", "--remotes", f"^{base}")
    listing = repository.git.run("--literal-pathspecs", "log", *options, *plain, *revisions, "--", *folders)
    return set(filter(None, listing.split("\0")))
