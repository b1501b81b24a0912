"""Finding the projects of a repository. A folder is given from the root, and the root itself is `""`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from app.errors import BadInputError
from app.formats.protocol import RootFiles
from app.formats.table import FORMATS
from app.git.repository import Repository
from app.model.findings import listing
from app.model.locations import is_under, parents
from app.settings import Settings, has_project, read_settings
from app.snapshot.root_files import CheckoutFiles, CommitFiles
from app.snapshot.tree import Tree

# A backlog below one of these is a sample, or someone else's. It is read only if it is asked for.
_NOT_SEARCHED = {"node_modules", "vendor", "third_party", "fixtures", "__fixtures__", "testdata", "templates"}

_Listing = Callable[[], Iterable[str]]


def project_folder(repository: Repository) -> str:
    """The project that a command means: the nearest upward from where it opened the repository, or the only one."""
    for files, paths in _sources(repository):
        if (nearest := _nearest(repository, files)) is not None:
            return nearest
        if folders := _below(repository.opened_in, files, paths) or _below("", files, paths):
            return only_one(folders)
    return ""


def project_folders(repository: Repository) -> list[str]:
    """The projects that a server shows: the nearest, and all below where it opened the repository."""
    for files, paths in _sources(repository):
        nearest = _nearest(repository, files)
        folders = [*([] if nearest is None else [nearest]), *_below(repository.opened_in, files, paths)]
        if folders := folders or _below("", files, paths):
            return folders
    return [""]


def settings_in(tree: Tree, repository: Repository) -> Settings:
    """The settings in that tree. Some projects have git ignore their config, and then the checkout's counts."""
    folder, on_disk = project_folder(repository), CheckoutFiles(repository.root)
    is_only_on_disk = repository.has_checkout and not has_project(tree, folder) and has_project(on_disk, folder)
    return read_settings(on_disk if is_only_on_disk else tree, folder)


def projects_in(tree: Tree) -> list[str]:
    """Every project of one commit."""
    return [*([""] if has_project(tree, "") else []), *_below("", tree, lambda: tree.files)]


def only_one(folders: list[str]) -> str:
    if len(folders) > 1:
        raise BadInputError(
            f"This repository has several projects: {listing(folders)}. Run the command in one, or name it with --repo."
        )
    return folders[0]


def require_unignored(repository: Repository, folder: str) -> None:
    """Raise if a project that seems to have no tasks has them on disk, where git ignores them."""
    if not repository.has_checkout:
        return
    settings = read_settings(CheckoutFiles(repository.root), folder)
    for tasks in settings.format.task_folders:
        files = sorted((repository.root / tasks).glob("*.md"))
        if files and (said := repository.git.ask("check-ignore", "--verbose", "--", f"{tasks}/{files[0].name}")):
            rule = said.partition("\t")[0]
            if not rule.rpartition(":")[2].startswith("!"):
                raise BadInputError(
                    f"Git ignores the tasks in {tasks}/ (by {rule}), and taskmend reads only what git tracks. "
                    "Remove that rule, and commit them."
                )


def _sources(repository: Repository) -> Iterator[tuple[RootFiles, _Listing]]:
    """Where to look for projects: the working tree, then the default branch, as a worktree's branch may lack them."""
    if repository.has_checkout:
        command = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        yield CheckoutFiles(repository.root), lambda: repository.git.run(*command).split("\0")
    if commit := _default_commit(repository):
        yield CommitFiles(repository, commit), lambda: repository.files(commit)


def _default_commit(repository: Repository) -> str | None:
    for namespace in ("refs/heads", "refs/remotes/origin"):
        with suppress(BadInputError):
            return repository.resolve(f"{namespace}/{repository.main_branch(namespace)}")
    return None


def _nearest(repository: Repository, files: RootFiles) -> str | None:
    upward = dict.fromkeys((repository.opened_in, *parents(repository.opened_in), ""))
    return next((folder for folder in upward if has_project(files, folder)), None)


def _below(start: str, files: RootFiles, paths: _Listing) -> list[str]:
    endings = tuple(f"/{name}" for kind in FORMATS.values() for name in kind.config_files)
    configs = (path for path in paths() if path.endswith(endings))
    folders = {path.removesuffix(ending) for path in configs for ending in endings if path.endswith(ending)}
    inside = (folder for folder in sorted(folders) if not start or is_under(folder, start))
    searched = (folder for folder in inside if _NOT_SEARCHED.isdisjoint(folder.removeprefix(start).split("/")))
    return [folder for folder in searched if has_project(files, folder)]
