"""The shared classes of moved and deleted paths, as the manual describes them for this format."""

from dataclasses import replace

from app.checks.rules import deleted_path, renamed_path, reused_path

RENAMED = replace(
    renamed_path.RULE,
    what="A row cites a file, directory or glob that git history shows was moved, or a `new` row lies in "
    "a directory that moved since the task's review. From schema 7, which has no tables, a moved path in "
    "prose counts if it has a `/` and existed when the task was written. In any schema, so does a path in "
    "the acceptance criteria that moved since the review. Discovery context and Post-mortem are never edited.",
    before="| `lib/export.py#to_csv` | Writes the report. |",
    after="| `src/reports/export.py#to_csv` | Writes the report. |",
)
DELETED = replace(
    deleted_path.RULE,
    what="A row cites a path that existed and was deleted, or an acceptance criterion cites one that was "
    "deleted since the task's review.",
    before="| `legacy/sync.py` | modify | Retry on failure. |",
    after="| `src/jobs/sync.py` | modify | Retry on failure. |",
)
REUSED = replace(
    reused_path.RULE,
    before="| `config.toml` | modify | Add the rounding mode. |",
    after="| `src/config.toml` | modify | Add the rounding mode. |",
)
