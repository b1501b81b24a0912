"""All that the rest of taskmend may know about a task format."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from app.checks.format_checks import FormatChecks
from app.checks.view import RepoView
from app.formats.vocabulary import StatusMeaning, StatusReading, Vocabulary
from app.formats.workflow import LeaseScheme, Workflow
from app.model.entity import BacklogItem
from app.model.stage import Stage
from app.model.task import TaskCard

# These parts serve only writes, so a format imports each when it is first asked for.
if TYPE_CHECKING:
    from app.formats.backlog_edits import BacklogEdits
    from app.formats.links import Links
    from app.formats.postmortems import Postmortems
    from app.formats.renumbering import Renumbering
    from app.formats.task_edits import TaskEdits


class RootFiles(Protocol):
    """The files that are needed to set a format up. A format is given paths from its project's folder."""

    def read_path(self, path: str) -> bytes | None: ...

    def has_folder(self, path: str) -> bool: ...


class FormatOptions(NamedTuple):
    """What `taskmend.toml` says about the task files. Empty means the format's default."""

    tasks_dir: str = ""
    backlog_dir: str = ""
    stages: tuple[tuple[str, StatusMeaning], ...] = ()
    project_folder: str = ""
    """This one is found, not set. It is empty for a project at the repository's root."""


class ToolConfig(NamedTuple):
    """What the config of the format's own tool says about the project, apart from how to read its tasks."""

    project_name: str = ""
    path: str = ""
    fault: str = ""
    """Why the tool refuses to start, and what to do."""
    line: int = 1


class Format(FormatChecks, Protocol):
    """One project's format, as that project has set it up. Equal formats read every file alike."""

    @property
    def name(self) -> str: ...

    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def edits(self) -> "TaskEdits": ...

    @property
    def workflow(self) -> Workflow: ...

    @property
    def leases(self) -> LeaseScheme | None: ...

    @property
    def links(self) -> "Links": ...

    @property
    def backlog(self) -> "BacklogEdits": ...

    @property
    def postmortems(self) -> "Postmortems | None": ...

    @property
    def renumbering(self) -> "Renumbering | None": ...

    def without_markers(self, body: str) -> str:
        """The text as a person should see it, without what only the format's own tool reads."""

    def warnings(self, repo: RepoView) -> Sequence[str]:
        """What is wrong with the repository as a whole, and so is no one task's finding."""

    def is_entity(self, file_name: str, read: Callable[[], bytes]) -> bool:
        """Whether a file of this name, directly in one of those folders, is a task or a backlog item."""

    def read_backlog_item(self, path: str, raw: bytes, *, is_symlink: bool = False) -> BacklogItem: ...

    def status_in(self, path: str, raw: bytes) -> str:
        """A task's `timeline_status`, found quickly, for walking a task's many old versions."""

    def stage_of(self, status: str) -> Stage: ...

    def reading_of(self, status: str) -> StatusReading: ...

    def keys_of(self, card: TaskCard) -> Iterable[str]:
        """The keys under which the catalogue files a task."""

    def keys_for(self, name: str) -> Iterable[str]:
        """The keys to try for a name as someone wrote it. The first is the name taken exactly."""


class FormatKind(Protocol):
    """A format before it is set up for a project: the class that the table loads."""

    @property
    def leases(self) -> LeaseScheme | None:
        """A new clone fetches them before it can know its format."""

    def tool_config(self, files: RootFiles) -> ToolConfig: ...

    def set_up(self, options: FormatOptions, files: RootFiles) -> Format:
        """Raises `BadInputError` if the format's own settings cannot be read."""
