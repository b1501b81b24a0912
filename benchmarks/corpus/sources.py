"""The source tree, and which of its files move or go. Time is a position in the main branch's commits."""

from random import Random
from typing import NamedTuple

from benchmarks.corpus.prose import Prose

_FILES_A_FOLDER = 12
_FOLDERS_A_PACKAGE = 25


class Departure(NamedTuple):
    position: int
    path: str
    moved_to: str | None


class Sources:
    def __init__(self, random: Random, prose: Prose, files: int, commits: int) -> None:
        self._random, self._prose = random, prose
        self._names: set[str] = set()
        deleted, moved_alone = files // 100, files // 50
        packages = [self._unused_name(1) for _ in range(files // _FILES_A_FOLDER // _FOLDERS_A_PACKAGE + 2)]
        folders = [
            f"packages/{random.choice(packages)}/src/{self._unused_name(2)}" for _ in range(files // _FILES_A_FOLDER)
        ]
        paths = [self.unused_path(folders[number % len(folders)]) for number in range(files + deleted)]
        self.contents = {path: self._code() for path in paths}

        def some_time() -> int:
            return random.randrange(commits // 4, commits - 1)

        moving = {folder: some_time() for folder in folders[: len(folders) // 40 + 1]}
        self.folders = folders[len(moving) :]
        """Those that stay to the end."""
        self.moves = [
            Departure(moving[_folder_of(path)], path, path.replace("/src/", "/lib/"))
            for path in paths
            if _folder_of(path) in moving
        ]
        staying = [path for path in paths if _folder_of(path) not in moving]
        random.shuffle(staying)
        self.deletions = [Departure(some_time(), staying.pop(), None) for _ in range(deleted)]
        for path in (staying.pop() for _ in range(moved_alone)):
            self.moves.append(Departure(some_time(), path, self.elsewhere(path)))
        self._staying = staying

    def some(self, count: int) -> list[str]:
        """Files that stay where they are. As in any code base, a few get most of the attention."""
        chosen: dict[str, None] = {}
        while len(chosen) < count:
            chosen[self._staying[int(len(self._staying) * self._random.random() ** 2)]] = None
        return list(chosen)

    def reserve(self) -> str:
        """A file that `some` will no longer give."""
        return self._staying.pop()

    def elsewhere(self, path: str) -> str:
        folder, _, name = path.rpartition("/")
        return f"{next(other for other in self._random.sample(self.folders, 2) if other != folder)}/{name}"

    def unused_path(self, folder: str) -> str:
        return f"{folder}/{self._unused_name(2)}.py"

    def function(self) -> str:
        name = self._prose.name
        return f'\n\ndef {name(2, "_")}(value):\n    """{self._prose.phrase(6, 12)}."""\n    return {name(3, ".")}\n'

    def _code(self) -> str:
        return f'"""{self._prose.phrase(6, 12)}."""\n' + "".join(self.function() for _ in range(5))

    def _unused_name(self, words: int) -> str:
        while (name := self._prose.name(words, "_")) in self._names:
            pass
        self._names.add(name)
        return name


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]
