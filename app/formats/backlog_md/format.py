"""The Backlog.md format, behind the `Format` protocol."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from app.checks.context import CheckContext
from app.checks.rule import FinalRule, Rule
from app.checks.stale_paths import StalePath
from app.checks.view import RepoView
from app.formats.backlog_md import markers, stale_paths
from app.formats.backlog_md.config import BacklogConfig, read_config
from app.formats.backlog_md.entity import BacklogMdDraft
from app.formats.backlog_md.gaps import flag_lifted
from app.formats.backlog_md.rules.table import RULES
from app.formats.backlog_md.task import FLAG_LABEL, BacklogMdTask
from app.formats.backlog_md.tool_config import tool_config
from app.formats.backlog_md.unseen import subfolder_warnings
from app.formats.backlog_md.workflow import BacklogMdWorkflow
from app.formats.protocol import FormatOptions, RootFiles
from app.formats.status_words import word_of
from app.formats.vocabulary import StatusReading, Vocabulary
from app.markdown.splice import Edit
from app.model.citations import CitedPath
from app.model.stage import Stage
from app.model.task import TaskCard, read_safely

if TYPE_CHECKING:
    from app.formats.backlog_md.drafts import Drafts
    from app.formats.backlog_md.duplicate_ids import DuplicateIds
    from app.formats.backlog_md.edits import BacklogMdEdits
    from app.formats.backlog_md.links import IdLinks

_REPLACED = ("duplicate", "superseded", "replaced")
_LOOKS_LIKE_A_TASK = re.compile(rb"^status *:", re.MULTILINE)
_STATUS_LINE = re.compile(rb"\nstatus: *([^\r\n]*)")


@dataclass(frozen=True)
class BacklogMd:
    config: BacklogConfig

    name = "backlog.md"
    parents_only_group = False
    leases = None
    postmortems = None
    tool_config = staticmethod(tool_config)

    @classmethod
    def set_up(cls, options: FormatOptions, files: RootFiles) -> "BacklogMd":
        return cls(read_config(options, files))

    @property
    def rules(self) -> Sequence[Rule | FinalRule]:
        return RULES

    @property
    def task_folders(self) -> tuple[str, ...]:
        return f"{self.config.folder}/tasks", f"{self.config.folder}/completed"

    @property
    def backlog_folders(self) -> tuple[str, ...]:
        return (f"{self.config.folder}/drafts",)

    @property
    def vocabulary(self) -> Vocabulary:
        config = self.config
        closed = (status for status in config.statuses if config.stage_of(status) is Stage.CLOSED)
        given_up = [status for status in config.statuses if config.reading_of(status).is_dropped]
        duplicate = [status for status in given_up if word_of(status) in _REPLACED]
        dropped = [status for status in given_up if status not in duplicate]
        return Vocabulary(
            statuses=config.statuses,
            ready=config.ready_status,
            flagged=FLAG_LABEL,
            done=config.done_status,
            closing=tuple(dict.fromkeys((config.done_status, *closed))),
            impact_key="priority",
            impacts=config.priorities,
            tags_key="labels",
            planned_task="planned task",
            confirming="leaves a comment in the task that says so",
            folder_hint="Add one with `backlog task create`, or set `backlog_directory` in `backlog.config.yml`.",
            board_columns=config.statuses,
            has_numbered_ids=True,
            has_assignees=True,
            has_milestones=True,
            list_indent="  ",
            dropped=next(iter(dropped), ""),
            duplicate=next(iter(duplicate + dropped), ""),
            archive_folder=f"{config.folder}/archive/tasks",
            completed_folder=self.task_folders[1],
        )

    @property
    def edits(self) -> "BacklogMdEdits":
        from app.formats.backlog_md.edits import BacklogMdEdits

        return BacklogMdEdits(self.config)

    @property
    def workflow(self) -> BacklogMdWorkflow:
        return BacklogMdWorkflow(self.config)

    @property
    def links(self) -> "IdLinks":
        from app.formats.backlog_md.links import IdLinks

        return IdLinks(self.config)

    @property
    def backlog(self) -> "Drafts":
        from app.formats.backlog_md.drafts import Drafts

        return Drafts(self.config)

    @property
    def renumbering(self) -> "DuplicateIds":
        from app.formats.backlog_md.duplicate_ids import DuplicateIds

        return DuplicateIds(self.config)

    def without_markers(self, body: str) -> str:
        return markers.without_markers(body)

    def warnings(self, repo: RepoView) -> Sequence[str]:
        return subfolder_warnings(repo, self.task_folders, self.config.prefix)

    def is_entity(self, file_name: str, read: Callable[[], bytes]) -> bool:
        """A task that the tool passes over for its name is listed too, so that we can say so."""
        if not file_name.lower().endswith(".md"):
            return False
        if file_name.startswith((f"{self.config.prefix}-", "draft-")):
            return True
        front = read().lstrip(b"\xef\xbb\xbf \r\n").partition(b"\n---")[0]
        return front.startswith(b"---") and b"\nid:" in front and bool(_LOOKS_LIKE_A_TASK.search(front))

    def read_task(self, path: str, raw: bytes, *, is_symlink: bool = False) -> BacklogMdTask:
        return read_safely(partial(BacklogMdTask, path, config=self.config, is_symlink=is_symlink), raw)

    def read_backlog_item(self, path: str, raw: bytes, *, is_symlink: bool = False) -> BacklogMdDraft:
        return BacklogMdDraft(path, raw, self.config, is_symlink=is_symlink)

    def status_in(self, path: str, raw: bytes) -> str:
        """The usual spelling needs no YAML parser. An old version of a completed task was not in `completed/` yet."""
        front = raw[: max(raw.find(b"\n---"), 0)]
        written: list[str] = [line.decode(errors="replace") for line in _STATUS_LINE.findall(front)]
        if len(written) == 1 and written[0] in self.config.statuses and FLAG_LABEL.encode() not in front.lower():
            return written[0]
        return self.read_task(f"{self.task_folders[0]}/{posixpath.basename(path)}", raw).timeline_status

    def stage_of(self, status: str) -> Stage:
        return self.reading_of(status).stage

    def reading_of(self, status: str) -> StatusReading:
        if status == FLAG_LABEL:
            return StatusReading(status, Stage.NEEDS_DEFINITION, "word")
        return self.config.reading_of(status)

    def keys_of(self, card: TaskCard) -> Iterable[str]:
        return [self.config.id_key(card.id)]

    def keys_for(self, name: str) -> Iterable[str]:
        return [self.config.id_key(name)]

    def stale_paths(self, context: CheckContext[BacklogMdTask]) -> Iterable[StalePath]:
        return stale_paths.stale_paths(context)

    def premise(self, context: CheckContext[BacklogMdTask]) -> Sequence[CitedPath]:
        return stale_paths.premise(context)

    def stage_once_mended(self, context: CheckContext[BacklogMdTask]) -> Stage:
        task = context.task
        return self.config.stage_of(task.status) if task.is_flagged else task.stage

    def awaited_plans(self, context: CheckContext[BacklogMdTask]) -> Sequence[str]:
        return ()

    def lift_flag(self, context: CheckContext[BacklogMdTask], *, passes: bool) -> Sequence[Edit]:
        return flag_lifted(context.task)
