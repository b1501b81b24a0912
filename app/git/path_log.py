"""The history of a few paths. Git skips the other commits many times faster than we could read them."""

from collections.abc import Collection

from app.git.command import LOG, name_on_disk
from app.git.log import read_commits
from app.git.repository import Repository
from app.model.history import Commit, Log

# With `--parents`, each commit names its nearest listed ancestors as its parents, so ancestry is kept.
_WALK = (*LOG, "--full-history", "--parents", "--format=%x00%H %P", "--name-status", "--no-renames")


def read_path_log(repository: Repository, tip: str, paths: Collection[str], edited: Collection[str]) -> Log:
    """The commits that add, move or delete anything at `paths`, or that edit one of `edited`, with all their changes.

    The tip, and the commits that link those to it, are there with nothing but their parents.
    """
    parents_of: dict[str, tuple[str, ...]] = {}
    wanted = []
    for listing in _walk(repository, tip, paths):
        header, *lines = filter(None, listing.split("\n"))
        commit_id, *parents = header.split()
        parents_of[commit_id] = tuple(parents)
        if any(not _is_needless_edit(line, edited) for line in lines):
            wanted.append(commit_id)
    parents_of.setdefault(tip, tuple(parents_of)[:1])
    log = dict(bare_log(parents_of))
    for commit_id, (commit, changes) in read_commits(repository, wanted).items():
        linked = commit._replace(parents=parents_of[commit_id])
        log[commit_id] = linked, tuple(change._replace(commit=linked) for change in changes)
    return log


def bare_log(parents_of: dict[str, tuple[str, ...]]) -> Log:
    return {commit_id: (Commit(commit_id, parents, 0, "", ""), ()) for commit_id, parents in parents_of.items()}


def _walk(repository: Repository, tip: str, paths: Collection[str]) -> list[str]:
    # A task may cite what cannot be a path in a repository, and git would refuse that.
    possible = [path for path in paths if {"", ".", ".."}.isdisjoint(path.split("/")) and "\0" not in path]
    if not possible:
        return []
    command = ("--literal-pathspecs", *_WALK, tip, "--", *map(name_on_disk, sorted(possible)))
    return repository.git.run(*command).split("\0")[1:]


def _is_needless_edit(line: str, edited: Collection[str]) -> bool:
    """Whether the line is an edit that nobody asked for. Git quotes an unusual name, so such a file's always count."""
    status, _, path = line.partition("\t")
    return status == "M" and not path.startswith('"') and path not in edited


def landing_of(repository: Repository, commit_id: str, tip: str) -> Commit:
    """The merge that brought an ancestor of the tip to its branch, or else that commit itself."""
    since = f"{commit_id}..{tip}"
    descendants = set(repository.git.run("rev-list", "--ancestry-path", since, "--").split())
    mainline = repository.git.run("rev-list", "--first-parent", "--reverse", since, "--").split()
    landing = next((each for each in mainline if each in descendants), commit_id)
    if repository.resolve(f"{landing}^") == commit_id:
        landing = commit_id
    return read_commits(repository, [landing])[landing][0]
