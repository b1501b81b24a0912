"""The commits of the main branch: tasks changing status, and source files edited, moved and deleted."""

from dataclasses import dataclass, field
from random import Random

from benchmarks.corpus.fast_import import Importer
from benchmarks.corpus.formats import CorpusFormat
from benchmarks.corpus.plan import DONE, DRAFT, FLAGGED, OBSOLETE, READY, STARTED
from benchmarks.corpus.prose import Prose
from benchmarks.corpus.sources import Sources
from benchmarks.corpus.task_text import Clock, TaskText

_SUBJECTS = {
    DRAFT: "docs(tasks): draft {}",
    READY: "docs(tasks): verify {} implementation-ready",
    FLAGGED: "docs(tasks): flag {} as needs-definition",
    STARTED: "chore(tasks): start {}",
    DONE: "docs(tasks): mark {} closed/done",
    OBSOLETE: "docs(tasks): mark {} closed/obsoleted",
}


@dataclass
class Commit:
    subject: str = ""
    changes: dict[str, str | None] = field(default_factory=dict)


class History:
    def __init__(self, blobs: Importer, length: int, clock: Clock, task_format: CorpusFormat) -> None:
        self._blobs, self._clock, self._format = blobs, clock, task_format
        self.commits = [Commit() for _ in range(length)]

    def add_task(self, text: TaskText) -> None:
        """Only every other commit touches tasks, so with many tasks one commit changes several."""
        for step, (position, status) in enumerate(text.task.steps):
            commit = self.commits[position | 1]
            subject = _SUBJECTS[status].format(self._format.branch_of(text.task).removeprefix("task/"))
            commit.subject = "docs(tasks): update several tasks" if commit.changes else subject
            file = self._format.file_at(text, step, self._clock)
            commit.changes[self._format.path_of(text.task)] = self._blobs.blob(file)

    def add_sources(self, random: Random, prose: Prose, sources: Sources) -> None:
        """After the tasks, since edits to the code fill whichever commits are still empty."""
        first = {
            path: self._blobs.blob(code) for path, code in {**sources.contents, **self._format.settings_files}.items()
        }
        self.commits[0] = Commit("Import the code", dict(first))
        for position, path, moved_to in (*sources.moves, *sources.deletions):
            commit = self.commits[position & ~1]
            commit.subject = f"refactor: {'move' if moved_to else 'remove'} {path}"
            commit.changes |= {path: None, moved_to: first[path]} if moved_to else {path: None}
        for commit in self.commits:
            if not commit.changes:
                commit.subject = f"feat: {prose.phrase(4, 8)}"
                for path in sources.some(random.randint(1, 3)):
                    commit.changes[path] = self._blobs.blob(sources.contents[path] + sources.function())

    def write(self, importer: Importer) -> list[str]:
        return [
            importer.commit("refs/heads/main", self._clock(position), commit.subject, commit.changes)
            for position, commit in enumerate(self.commits)
        ]
