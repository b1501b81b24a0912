"""Task files in subfolders, which the tool never reads."""

from collections.abc import Iterator, Sequence

from app.checks.view import RepoView


def subfolder_warnings(repo: RepoView, folders: Sequence[str], prefix: str) -> list[str]:
    subfolders = [path for folder in folders for path in repo.children(folder) if repo.children(path)]
    unseen = [path for folder in subfolders for path in _files_under(repo, folder) if _is_named_as_task(path, prefix)]
    if not unseen:
        return []
    how_many = "1 task file is in a subfolder" if len(unseen) == 1 else f"{len(unseen):,} task files are in subfolders"
    return [
        f"{how_many}, such as `{unseen[0]}`. Backlog.md reads only the files directly in `{folders[0]}/`, "
        "and so does taskmend."
    ]


def _files_under(repo: RepoView, folder: str) -> Iterator[str]:
    for path in repo.children(folder):
        yield from _files_under(repo, path) if repo.children(path) else [path]


def _is_named_as_task(path: str, prefix: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return name.startswith(f"{prefix}-") and name.endswith(".md")
