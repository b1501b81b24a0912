"""A project's own words, for pages, filters and forms."""

from typing import Final, Literal, NamedTuple

from app.model.stage import Stage

DROPPED: Final = "dropped"
StatusMeaning = Stage | Literal["dropped"]
"""What the `stages` setting may say of a status."""
ReadBy = Literal["setting", "word", "place", "unlisted"]


class StatusReading(NamedTuple):
    """What a status means, and how we can tell."""

    status: str
    stage: Stage
    read_by: ReadBy
    is_dropped: bool = False
    """It closes a task whose work was given up."""

    @classmethod
    def of(cls, status: str, meaning: StatusMeaning, read_by: ReadBy) -> "StatusReading":
        return cls(status, meaning if isinstance(meaning, Stage) else Stage.CLOSED, read_by, meaning == DROPPED)


class Vocabulary(NamedTuple):
    """A field that the format lacks has no values, and is shown nowhere."""

    statuses: tuple[str, ...]
    ready: str
    """The status of a task that an agent may start."""
    flagged: str
    """What a form or a request calls flagging, among the statuses."""
    done: str
    closing: tuple[str, ...]
    """Those that the triage desk offers for closing a task, the likeliest first."""
    impact_key: str
    impacts: tuple[str, ...]
    tags_key: str
    planned_task: str
    """What to call a task that is neither ready nor flagged."""
    confirming: str
    """What “it is still right” does to a task."""
    folder_hint: str
    """What to try when no task is found."""
    note_keys: tuple[str, ...] = ()
    """The fields whose text a task's page quotes above the body."""
    needs_closing_note: bool = False
    board_columns: tuple[str, ...] = ()
    """The statuses of the project's own board. Without any, the board has a column for each stage."""
    complexities: tuple[str, ...] = ()
    autonomies: tuple[str, ...] = ()
    status_families: tuple[str, ...] = ()
    """Each stands, in a filter, for the statuses that start with it."""
    has_numbered_ids: bool = False
    has_assignees: bool = False
    has_milestones: bool = False
    list_indent: str = ""
    """What stands before the dash of a list's entry in a new task's front matter."""
    dropped: str = ""
    """The status of a task that is given up. Without one, its file goes to `archive_folder`."""
    duplicate: str = ""
    """The same, for a task that repeats another."""
    archive_folder: str = ""
    completed_folder: str = ""
    """Where finished tasks are tidied away."""

    @property
    def tag(self) -> str:
        return self.tags_key.removesuffix("s")
