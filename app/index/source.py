"""Where a project's repository is, and opening it."""

import hashlib
import threading
from pathlib import Path

from app.config import Config
from app.db.database import Database
from app.errors import BadInputError, TaskmendError
from app.git.lease_refs import every_copy_refspec
from app.git.remote import is_url, own_clone, without_credentials
from app.git.repository import Repository
from app.index.memory import Memory
from app.snapshot.branch import Branch


def address_of(given: str) -> str:
    """A URL as it is, or the root of the repository that holds a path."""
    if is_url(given):
        return given
    try:
        return str(Repository(Path(given)).root)
    except TaskmendError:
        return str(Path(given).expanduser().resolve())


class Source:
    """A folder on this machine, or a URL of which taskmend keeps a clone."""

    def __init__(self, database: Database, config: Config, project_id: int, address: str) -> None:
        self._database = database
        self._config = config
        self._project_id = project_id
        self._address = address
        self._branch: Branch | None = None
        self._inodes: tuple[int, ...] | None = None
        self._opening = threading.Lock()

    @property
    def branch(self) -> Branch:
        """It is opened again if the folder has been replaced, because running git processes stay in the old one."""
        with self._opening:
            if self._branch is None or self._inodes is None or self._inodes != _inodes_of(self._branch.repository):
                self._inodes = None
                if self.is_gone and not is_url(self._address):
                    raise BadInputError(f"The repository at {self._address} is gone.")
                self._branch = self._open()
                self._inodes = _inodes_of(self._branch.repository)
            return self._branch

    @property
    def is_gone(self) -> bool:
        """Git is not asked, as in an emptied folder it would find a repository further up."""
        return self._branch is not None and _inodes_of(self._branch.repository) is None

    def _open(self) -> Branch:
        timeout, recall = self._config.remote_timeout, Memory(self._database, self._project_id)
        if not is_url(self._address):
            return Branch(Repository(Path(self._address)), timeout, recall=recall)
        name = hashlib.sha256(without_credentials(self._address).encode()).hexdigest()[:16]
        folder = self._config.data_dir / "clones" / f"{name}.git"
        with self._database.lock(f"clone-{self._project_id}"):
            origin = own_clone(folder, self._address, timeout, *every_copy_refspec())
        return Branch(origin.repository, timeout, origin, recall)


def _inodes_of(repository: Repository) -> tuple[int, ...] | None:
    """These tell a repository from one that has taken its place. None if it is gone."""
    try:
        return tuple(folder.stat().st_ino for folder in (repository.root, repository.common_dir))
    except OSError:
        return None
