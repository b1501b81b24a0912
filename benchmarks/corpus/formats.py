"""How one plan of tasks is written in each format."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter

from benchmarks.corpus import backlog_md_text
from benchmarks.corpus.plan import PlannedTask
from benchmarks.corpus.task_text import Clock, TaskText


@dataclass(frozen=True)
class CorpusFormat:
    name: str
    id_of: Callable[[PlannedTask], str]
    path_of: Callable[[PlannedTask], str]
    status_of: Callable[[PlannedTask], str]
    verdict_of: Callable[[PlannedTask], str]
    branch_of: Callable[[PlannedTask], str]
    file_at: Callable[[TaskText, int, Clock], str]
    settings_files: Mapping[str, str]
    has_leases: bool


SDLC = CorpusFormat(
    "sdlc",
    id_of=attrgetter("id"),
    path_of=attrgetter("path"),
    status_of=attrgetter("status"),
    verdict_of=attrgetter("fault.verdict"),
    branch_of=lambda task: f"task/{task.basename}",
    file_at=TaskText.file_at,
    settings_files={},
    has_leases=True,
)
BACKLOG_MD = CorpusFormat(
    "backlog-md",
    id_of=backlog_md_text.id_of,
    path_of=backlog_md_text.path_of,
    status_of=lambda task: backlog_md_text.STATUSES[task.status],
    verdict_of=backlog_md_text.verdict_of,
    branch_of=lambda task: f"task/task-{task.number}",
    file_at=backlog_md_text.file_at,
    settings_files={"backlog/config.yml": backlog_md_text.CONFIG},
    has_leases=False,
)
FORMATS = (SDLC, BACKLOG_MD)
