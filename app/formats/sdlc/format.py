"""The sdlc format, behind the `Format` protocol."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from app.checks.context import CheckContext
from app.checks.rule import FinalRule, Rule
from app.checks.stale_paths import StalePath
from app.checks.view import RepoView
from app.formats.protocol import FormatOptions, RootFiles, ToolConfig
from app.formats.sdlc import names, schema, statuses
from app.formats.sdlc.backlog import SdlcBacklogItem
from app.formats.sdlc.layout import BACKLOG_DIR, OLDER_BACKLOG_DIR, TASKS_DIR
from app.formats.sdlc.leases import SdlcLeases
from app.formats.sdlc.plans import awaited_plans
from app.formats.sdlc.rules.table import RULES
from app.formats.sdlc.stale_paths import stale_paths
from app.formats.sdlc.task import SdlcTask, status_in
from app.formats.sdlc.workflow import SdlcWorkflow
from app.formats.vocabulary import StatusReading, Vocabulary
from app.markdown.splice import Edit
from app.model.citations import CitedPath
from app.model.stage import Stage
from app.model.task import TaskCard, read_safely

if TYPE_CHECKING:
    from app.formats.sdlc.backlog_edits import SdlcBacklogEdits
    from app.formats.sdlc.edits import SdlcEdits
    from app.formats.sdlc.links import Wikilinks
    from app.formats.sdlc.postmortem_edits import SdlcPostmortems

_VOCABULARY = Vocabulary(
    statuses=schema.STATUSES,
    ready=schema.READY,
    flagged=schema.FLAGGED,
    done="closed/done",
    closing=("closed/obsoleted", "closed/superseded", "closed/wontdo"),
    impact_key="impact",
    impacts=schema.IMPACTS,
    tags_key="tags",
    planned_task="draft",
    confirming="sets `last_reviewed` to today",
    # This format is the default, so the hint is also for a repository in which none was detected.
    folder_hint=(
        "If your sdlc tasks are elsewhere, set `tasks_dir` in `taskmend.toml`. "
        "A Backlog.md project is recognised by its config, such as `backlog/config.yml`."
    ),
    note_keys=("definition_gap", "completion_note"),
    needs_closing_note=True,
    dropped="closed/wontdo",
    duplicate="closed/superseded",
    complexities=schema.COMPLEXITIES,
    autonomies=schema.AUTONOMIES,
    status_families=("planning", "closed"),
)


@dataclass(frozen=True)
class Sdlc:
    task_folders: tuple[str, ...]
    backlog_folders: tuple[str, ...]

    name = "sdlc"
    parents_only_group = True
    vocabulary = _VOCABULARY
    renumbering = None
    workflow = SdlcWorkflow()
    leases = SdlcLeases()

    @staticmethod
    def tool_config(files: RootFiles) -> ToolConfig:
        return ToolConfig()

    @classmethod
    def set_up(cls, options: FormatOptions, files: RootFiles) -> "Sdlc":
        backlog = dict.fromkeys((options.backlog_dir or BACKLOG_DIR, OLDER_BACKLOG_DIR))
        return cls((options.tasks_dir or TASKS_DIR,), tuple(backlog))

    @property
    def rules(self) -> Sequence[Rule | FinalRule]:
        return RULES

    @property
    def edits(self) -> "SdlcEdits":
        from app.formats.sdlc.edits import SdlcEdits

        return SdlcEdits()

    @property
    def links(self) -> "Wikilinks":
        from app.formats.sdlc.links import Wikilinks

        return Wikilinks()

    @property
    def backlog(self) -> "SdlcBacklogEdits":
        from app.formats.sdlc.backlog_edits import SdlcBacklogEdits

        return SdlcBacklogEdits()

    @property
    def postmortems(self) -> "SdlcPostmortems":
        from app.formats.sdlc.postmortem_edits import SdlcPostmortems

        return SdlcPostmortems()

    def without_markers(self, body: str) -> str:
        return body

    def warnings(self, repo: RepoView) -> Sequence[str]:
        return ()

    def is_entity(self, file_name: str, read: Callable[[], bytes]) -> bool:
        return names.is_entity(file_name)

    def read_task(self, path: str, raw: bytes, *, is_symlink: bool = False) -> SdlcTask:
        return read_safely(partial(SdlcTask, path, is_symlink=is_symlink), raw)

    def read_backlog_item(self, path: str, raw: bytes, *, is_symlink: bool = False) -> SdlcBacklogItem:
        return SdlcBacklogItem(path, raw, is_symlink=is_symlink)

    def status_in(self, path: str, raw: bytes) -> str:
        return status_in(path, raw)

    def stage_of(self, status: str) -> Stage:
        return schema.stage_of(status)

    def reading_of(self, status: str) -> StatusReading:
        is_dropped = schema.is_closed(status) and status not in ("closed/done", "closed/partially-superseded")
        return StatusReading(
            status, self.stage_of(status), "word" if status in schema.STATUSES else "unlisted", is_dropped
        )

    def keys_of(self, card: TaskCard) -> Iterable[str]:
        return names.keys_of(card)

    def keys_for(self, name: str) -> Iterable[str]:
        return names.keys_for(name)

    def stale_paths(self, context: CheckContext[SdlcTask]) -> Iterable[StalePath]:
        return stale_paths(context)

    def premise(self, context: CheckContext[SdlcTask]) -> Sequence[CitedPath]:
        return context.task.cited_paths

    def stage_once_mended(self, context: CheckContext[SdlcTask]) -> Stage:
        return schema.stage_of(statuses.status_once_mended(context))

    def awaited_plans(self, context: CheckContext[SdlcTask]) -> Sequence[str]:
        return [plan.path for plan in awaited_plans(context)]

    def lift_flag(self, context: CheckContext[SdlcTask], *, passes: bool) -> Sequence[Edit]:
        return statuses.lift_flag(context, passes=passes)
