"""The board's columns: the project's own statuses if it has a board, and otherwise the stages."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, false

from app.db.index_rows import TaskRow
from app.formats.protocol import Format
from app.model.stage import Stage

OTHER = "Other statuses"


class Column(NamedTuple):
    name: str
    label: str
    stage: Stage
    filter_name: str
    """The filter that lists its tasks, when it is given the column's name."""


def columns_of(task_format: Format) -> list[Column]:
    if statuses := task_format.vocabulary.board_columns:
        return [Column(name, name, task_format.stage_of(name), "column") for name in (*statuses, OTHER)]
    return [Column(stage, stage.label, stage, "stage") for stage in Stage]


def status_for(task_format: Format, column: str) -> str:
    """What a task becomes that is moved to this column."""
    words = task_format.vocabulary
    if words.board_columns:
        return column
    return next((status for status in words.statuses if task_format.stage_of(status) == column), column)


def stage_labels(task_format: Format) -> dict[Stage, str]:
    """Each stage's label: the project's own statuses, where its board has any in that stage."""
    statuses = task_format.vocabulary.board_columns
    own = {stage: [status for status in statuses if task_format.stage_of(status) is stage] for stage in Stage}
    return {stage: ", ".join(own[stage]) or stage.label for stage in Stage}


def in_column(task_format: Format, name: str) -> ColumnElement[bool]:
    """A condition for the tasks in a column. A closed task is in the finished one, whatever its status says."""
    words, is_closed = task_format.vocabulary, TaskRow.stage == Stage.CLOSED
    closing = [status for status in words.board_columns if task_format.stage_of(status) is Stage.CLOSED]
    if name == OTHER:
        return ~is_closed & TaskRow.status.not_in(words.board_columns)
    if name == words.done:
        return is_closed & TaskRow.status.not_in([status for status in closing if status != name])
    if name not in words.board_columns:
        return false()
    return (TaskRow.status == name) & (is_closed if name in closing else ~is_closed)
