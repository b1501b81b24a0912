"""Where a project's repository is, and opening it."""

import hashlib
import re
import threading
from pathlib import Path
from typing import NamedTuple

from app.config import Config
from app.db.database import Database
from app.errors import BadInputError, TaskmendError
from app.git.leases import every_copy_refspec
from app.git.remote import is_url, own_clone, without_credentials
from app.git.repository import Repository
from app.snapshot.branch import Branch
from app.snapshot.project_folders import project_folder, project_folders
from app.snapshot.workers import Workers


class Address(NamedTuple):
    place: str
    """A git URL, or the path of a repository's main worktree."""
    folder: str = ""
    """Where the project is in that repository."""

    @staticmethod
    def ending(place: str, folder: str) -> str:
        return folder and ("#" if is_url(place) else "/") + folder

    @property
    def shown_place(self) -> str:
        return without_credentials(self.place)

    @property
    def shown(self) -> str:
        """The address as `--repo` takes it."""
        return self.shown_place + self.ending(self.place, self.folder)

    def repository(self, opened: Repository | None = None) -> Repository | None:
        """The repository at its place, if there is one. One that was opened just there is not opened again."""
        is_that_one = opened and str(opened.root) == self.place and not opened.opened_in
        return opened if is_that_one else repository_at(self.place)


def repository_at(given: str) -> Repository | None:
    """The repository at a path. None for a URL, and for a path that leads to no repository."""
    try:
        return None if is_url(given) else Repository(Path(given))
    except TaskmendError:
        return None


def address_in(repository: Repository) -> Address:
    """The one project that a command means, from where it opened the repository."""
    return Address(_main_worktree(repository), project_folder(repository))


def address_of(given: str) -> Address:
    """The one project that a command means by a path, or by a URL with perhaps `#folder` after it."""
    if repository := repository_at(given):
        return address_in(repository)
    if is_url(given):
        url = re.fullmatch(r"(.*?)(?:#/*([^@#]*?)/*)?", given, re.DOTALL)  # A `#` before an `@` is in a password.
        assert url
        return Address(url[1], url[2] or "")
    return Address(str(Path(given).expanduser().resolve()))


def addresses_in(given: str) -> list[Address]:
    """Every project that a server shows for a path. Those of a URL are known only once it is cloned."""
    if repository := repository_at(given):
        return [Address(_main_worktree(repository), folder) for folder in project_folders(repository)]
    return [address_of(given)]


def _main_worktree(repository: Repository) -> str:
    """The main worktree, since linked ones come and go. For a bare repository, it is the one that was opened."""
    if repository.root == repository.main_checkout:
        return str(repository.root)
    mains = (each.path for each in repository.worktrees() if each.path / ".git" == repository.common_dir)
    return str(next(mains, repository.root))


class Source:
    """A folder on this machine, or a URL of which taskmend keeps a clone."""

    def __init__(
        self,
        database: Database,
        config: Config,
        project_id: int,
        address: Address,
        stored: str,
        opened: Repository | None,
    ) -> None:
        """`stored` is the spelling of the URL that the clone is named after. `opened` serves for the first opening."""
        self._database = database
        self._config = config
        self._project_id = project_id
        self.address = address
        self._clone = hashlib.sha256(stored.encode()).hexdigest()[:16]
        self._opened = opened
        self._branch: Branch | None = None
        self._inodes: tuple[int, ...] | None = None
        self._opening = threading.Lock()

    @property
    def branch(self) -> Branch:
        """The target branch.

        It is opened again if the folder was replaced, as running git processes stay in the old one.
        """
        with self._opening:
            if self._branch is None or self._inodes is None or self._inodes != _inodes_of(self._branch.repository):
                self._inodes = None
                if self.is_gone and not is_url(self.address.place):
                    raise BadInputError(f"The repository at {self.address.place} is gone.")
                self._branch = self._open()
                self._inodes = _inodes_of(self._branch.repository)
            return self._branch

    @property
    def is_gone(self) -> bool:
        """Whether the repository is gone. Git is not asked, as in an emptied folder it would find one further up."""
        return self._branch is not None and _inodes_of(self._branch.repository) is None

    def _open(self) -> Branch:
        timeout = self._config.remote_timeout
        place, folder = self.address
        if not is_url(place):
            opened, self._opened = self._opened, None
            return Branch(opened or Repository(Path(place)), timeout, None, folder, Workers)
        with self._database.lock(f"clone-{self._clone}"):
            clone = self._config.data_dir / "clones" / f"{self._clone}.git"
            origin = own_clone(clone, place, timeout, *every_copy_refspec())
        return Branch(origin.repository, timeout, origin, folder, Workers)


def _inodes_of(repository: Repository) -> tuple[int, ...] | None:
    """The inodes that tell a repository from one that has taken its place. None if it is gone."""
    try:
        return tuple(folder.stat().st_ino for folder in (repository.root, repository.common_dir))
    except OSError:
        return None
