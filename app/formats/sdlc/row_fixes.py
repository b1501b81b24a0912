"""The fix that several classes offer for a row whose path is wrong."""

from app.formats.sdlc.task import SdlcTask
from app.formats.sdlc.touchpoints import NEEDING
from app.markdown.editing import replace_lines
from app.model.citations import CitedPath
from app.model.findings import Fix


def row_removal(task: SdlcTask, cited: CitedPath) -> Fix:
    rows = task.rows_citing(cited.path, *NEEDING)
    title = "Remove the row" if len(rows) == 1 else f"Remove the {len(rows)} rows"
    return Fix("remove", title, [replace_lines(task, row.line, []) for row in rows])
