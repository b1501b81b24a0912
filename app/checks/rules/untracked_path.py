from collections.abc import Iterator

from app.checks.candidates import another_path, row_removal
from app.checks.case import Absence, Case, Citation
from app.checks.model import Finding, Fix, Rule
from app.documents.editing import replace_lines
from app.documents.splice import insert

NAME = "untracked-path"


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.UNTRACKED):
        if case.repo.is_ignored(citation.shown):
            message = f"Git ignores `{citation.shown}`, so a fresh checkout does not have it."
        else:
            message = f"Today lists `{citation.shown}`, which does not exist until this task creates it."
        fixes = [_as_sentence(case, citation), row_removal(case, citation)]
        yield Finding(NAME, citation.offset, citation.path, message, fixes, ask=another_path(case, citation))


def _as_sentence(case: Case, citation: Citation) -> Fix:
    task, newline = case.task, case.task.newline
    edits = []
    for row in citation.rows_meaning("today", "modify", "delete"):
        table = next(table for _, table in task.tables if row.source in table.rows)
        end = table.rows[-1].line.end
        kind = f" ({row.kind})" if row.kind else ""
        sentence = f"{task.text(row.location_cell)}{kind}: {task.text(row.note_cell)}".replace("\\|", "|")
        gap = newline if task.raw.endswith(b"\n", 0, end) else newline * 2
        edits += [replace_lines(task, row.line, []), insert(end, gap + sentence + newline)]
    return Fix("Say it in a sentence below the table", edits)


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
