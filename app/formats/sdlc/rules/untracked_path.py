from collections.abc import Iterator

from app.checks.candidates import another_path
from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.formats.sdlc.row_fixes import row_removal
from app.formats.sdlc.task import SdlcTask
from app.formats.sdlc.touchpoints import NEEDING
from app.markdown.editing import replace_lines
from app.markdown.splice import insert
from app.model.citations import CitedPath
from app.model.findings import Finding, Fix

NAME = "untracked-path"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for cited in context.missing(Absence.UNTRACKED):
        if context.repo.is_ignored(cited.shown):
            message = f"Git ignores `{cited.shown}`, so a fresh checkout does not have it."
        else:
            message = f"Today lists `{cited.shown}`, which does not exist until this task creates it."
        fixes = [_as_sentence(context, cited), row_removal(context.task, cited)]
        yield Finding(NAME, cited.offset, cited.path, message, fixes, ask=another_path(context, cited))


def _as_sentence(context: CheckContext[SdlcTask], cited: CitedPath) -> Fix:
    task, newline = context.task, context.task.newline
    edits = []
    for row in context.task.rows_citing(cited.path, *NEEDING):
        table = next(table for _, table in task.tables if row.source in table.rows)
        end = table.rows[-1].line.end
        kind = f" ({row.kind})" if row.kind else ""
        sentence = f"{task.text(row.location_cell)}{kind}: {task.text(row.note_cell)}".replace("\\|", "|")
        gap = newline if task.raw.endswith(b"\n", 0, end) else newline * 2
        edits += [replace_lines(task, row.line, []), insert(end, gap + sentence + newline)]
    return Fix("make-sentence", "Say it in a sentence below the table", edits)


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that git ignores, or a Today row describes a path that this task creates.",
    why="The gate looks for each row in a fresh checkout, where such a path never is.",
    fix="Suggested: turn the row into a sentence, or remove it.",
    summary=("a cited path is not in git", "{} cited paths are not in git"),
    before="| `dist/` | Build output. |",
    after="`dist/`: Build output.",
)
