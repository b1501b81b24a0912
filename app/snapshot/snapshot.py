"""One state of a repository, as the checks see it. It needs no database."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from app.checks.view import Entry, folded
from app.errors import MissingObjectError
from app.git.log import read_history
from app.git.repository import SUBMODULE, SYMLINK, Repository
from app.model.entity import BacklogItem
from app.model.history import Change, Commit, History
from app.model.moves import Moves
from app.model.task import Task, TaskCard
from app.settings import Settings
from app.snapshot.catalog import CardCache, Catalog
from app.snapshot.lineage import Lineage
from app.snapshot.project_folders import require_unignored, settings_in
from app.snapshot.tree import Tree


class Snapshot:
    """One state of a repository, as a `RepoView`. Answers are in a fixed order, so equal states give equal ones."""

    def __init__(self, tree: Tree, history: History, settings: Settings, cards: CardCache) -> None:
        self.tree = tree
        self.history = history
        self.settings = settings
        self.format = settings.format
        self.cards = cards
        self._lineage = Lineage(history, self.format, self.read_if_present, tree.cache)

    @classmethod
    def at(
        cls,
        repository: Repository,
        commit: str,
        settings: Settings | None = None,
        cards: CardCache | None = None,
        *,
        with_uncommitted: bool = False,
    ) -> "Snapshot":
        """The snapshot of a commit.

        It reads the tasks' cards while git walks the history, as neither needs the other.
        """
        _ = repository.cache  # It is opened once, before two threads ask for it.
        with ThreadPoolExecutor(1) as meanwhile:
            history = meanwhile.submit(read_history, repository, commit)
            tree = Tree(repository, repository.files(commit))
            if with_uncommitted:
                tree = tree.with_changes(repository.root, repository.uncommitted_paths(repository.root))
            settings = settings or settings_in(tree, repository)
            cards = CardCache() if cards is None else cards
            if not cards.catalog_of(tree, settings.format).cards:
                require_unignored(repository, settings.project_folder)
            return cls(tree, history.result(), settings, cards)

    @classmethod
    def of_working_tree(cls, repository: Repository) -> "Snapshot":
        return cls.at(repository, repository.commit_at("HEAD"), with_uncommitted=repository.has_checkout)

    @property
    def task_paths(self) -> list[str]:
        return self.tree.entities(self.format, self.format.task_folders)

    @property
    def backlog_paths(self) -> list[str]:
        return self.tree.entities(self.format, self.format.backlog_folders)

    def task(self, path: str, raw: bytes | None = None) -> Task:
        """The task at that path. `raw` spares a read, if the caller has the file's content already."""
        blob = self.tree.files[path].blob
        parsed = self.cards.parsed.take(path, blob)
        return parsed or self.tree.task(self.format, path, self.tree.read(blob) if raw is None else raw)

    def backlog_item(self, path: str) -> BacklogItem:
        mode, blob = self.tree.files[path]
        return self.format.read_backlog_item(path, self.tree.read(blob), is_symlink=mode == SYMLINK)

    @cached_property
    def catalog(self) -> Catalog:
        return self.cards.catalog_of(self.tree, self.format)

    def paths_changed_since(self, earlier: "Snapshot", added: Iterable[Commit]) -> set[str]:
        changes = (change for commit in added for change in self.changes_in(commit))
        listed = {path for change in changes for path in (change.old, change.new) if path}
        # A merge may change files that no commit lists.
        return listed | {path for path, _ in earlier.tree.files.items() ^ self.tree.files.items()}

    def entry(self, path: str) -> Entry | None:
        return self.tree.entry(path)

    def glob_matches(self, pattern: str) -> bool:
        return self.tree.glob_matches(pattern)

    def children(self, directory: str) -> tuple[str, ...]:
        return tuple(sorted(self.tree.children.get(directory, ())))

    def namesakes(self, name: str) -> tuple[str, ...]:
        return tuple(sorted(self.tree.by_name.get(folded(name), ())))

    def paths_once_named(self, task_id: str) -> tuple[str, ...]:
        return tuple(self._paths_by_id.get(self.id_key(task_id), ()))

    @cached_property
    def _paths_by_id(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        # A partial history reads only the folders that it is asked about by name.
        gone = (change.old for folder in self.settings.folders for change in self.departures_under(folder))
        for path in sorted({path for path in (*gone, *self.tree.files) if path and path.endswith(".md")}):
            found[self.id_key(path)].append(path)
        return found

    def id_key(self, name: str) -> str:
        """The format's key for an id, or for the first word of a file's name."""
        return next(iter(self.format.keys_for(name.rpartition("/")[2].removesuffix(".md").partition(" ")[0])))

    def blob(self, path: str) -> str | None:
        file = self.tree.files.get(path)
        return file.blob if file and file.mode not in (SYMLINK, SUBMODULE) else None

    def is_ignored(self, path: str) -> bool:
        return self.tree.is_ignored(path)

    def code_has(self, word: str) -> bool:
        return self.tree.code_has(word)

    def cuts(self) -> tuple[Commit, ...]:
        return self.history.cuts

    def lacks_objects(self) -> bool:
        return bool(self.history.gaps.missing)

    def arrivals_and_departures(self, path: str) -> tuple[Change, ...]:
        return self.history.arrivals_and_departures(path)

    def departures_under(self, directory: str) -> tuple[Change, ...]:
        return self.history.departures_under(directory)

    def versions(self, path: str) -> tuple[Change, ...]:
        return self._lineage.versions(path)

    def landing(self, commit_id: str) -> Commit | None:
        return self.history.landing(commit_id)

    def tasks_named(self, name: str) -> tuple[TaskCard, ...]:
        return self.catalog.named(name)

    def creators(self, path: str) -> tuple[TaskCard, ...]:
        return self.catalog.creators(path)

    def deleters(self, path: str) -> tuple[TaskCard, ...]:
        return self.catalog.deleters(path)

    def waits_on(self, task_path: str, other_path: str) -> bool:
        return self.catalog.waits_on(task_path, other_path)

    def is_parent(self, task_path: str) -> bool:
        return task_path in self.catalog.parent_paths

    def uses_ready_label(self) -> bool:
        return self.catalog.uses_ready_label

    def read(self, blob: str) -> bytes:
        return self.tree.read(blob)

    def read_if_present(self, blob: str) -> bytes:
        """A blob's content, or empty if the clone lacks it. No verdict and no write may rest on this."""
        try:
            return self.read(blob)
        except MissingObjectError:
            return b""

    def read_at(self, commit: Commit, path: str) -> bytes | None:
        return self.tree.read_at(commit.id, path)

    def read_each(self, blobs: Sequence[str]) -> Iterator[bytes]:
        return self.tree.read_each(blobs)

    def file_with_word(self, commit: Commit, word: str) -> str:
        return self.tree.file_with_word(commit.id, word)

    def neighbours(self, move: Change) -> Mapping[str, str]:
        return self.history.neighbours(move)

    def precedes(self, earlier: Commit, later: Commit) -> bool:
        return self.history.precedes(earlier, later)

    def changes_in(self, commit: Commit) -> tuple[Change, ...]:
        return self.history.changes_in(commit)

    def moves_in(self, commit: Commit) -> Moves:
        return self.history.moves_in(commit)
