"""What went wrong with a proposal as a code, where it was told by its sentence; and chosen fixes by their tags."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_SETBACKS = (
    ("written-off", "refusal", "The last approval was cut short. Nothing was changed."),
    ("written-off", "refusal", "No answer came, and a later look showed that nothing was changed."),
    ("dropped", "refusal", "Its commit was taken off the branch, as by a force-push or a reset,"),
    ("action-in-doubt", "warning", "It is committed. Whether the step that goes with the commit was done"),
)
# Release 0.1 stored the title of each fix that a person chose. The first pattern that matches gives its tag.
_TAGS = {
    r"Cite `(.+?)/?`": r"cite:\1",
    r"Depend on (.+)": r"depend-on:\1",
    r"Stop depending on .+": "drop-dependency",
    r"Change the Kind to `(.+)`": r"kind:\1",
    r"Set `.+` to `(.+)`": r"set:\1",
    r"Write `(true|false)`": r"set:\1",
    r"Write `- none`": "write-none",
    r"Write `.+#.+`": "correct-symbol",
    r"Write `[A-Z].*`": "correct-headers",
    r"Write `.+`": "lower-case",
    r"Write it as code: .+": "make-code",
    r"Put it in backticks": "make-code",
    r"Put the value in quotes|Quote the wikilink": "quote",
    r"Rename the key to .+": "rename-key",
    r"Remove `.+`": "remove-key",
    r"Remove the (?:row|\d+ rows)": "remove",
    r"Split it into \d+ rows, all in one directory": "split-in-one-directory",
    r"Split it into .+": "split",
    r"Move the (remark|symbol) to the note": r"move-\1",
    r"Escape the pipe": "escape-pipe",
    r"Turn the list into a table": "make-table",
    r"Say it in a sentence below the table": "make-sentence",
    r"Make them .+ items": "make-checkboxes",
}


def upgrade() -> None:
    op.add_column("proposals", sa.Column("setback", sa.Text()))
    texts = (sa.column(name, sa.Text()) for name in ("id", "refusal", "warning", "setback"))
    proposals = sa.table("proposals", *texts, sa.column("recipe", sa.JSON()))
    for setback, column, sentence in _SETBACKS:
        op.execute(proposals.update().where(proposals.c[column].startswith(sentence)).values(setback=setback))
    database = op.get_bind()
    for proposal_id, recipe in database.execute(sa.select(proposals.c.id, proposals.c.recipe)).all():
        titles = recipe.get("choices", {})
        if (tags := {key: _tag_for(title) for key, title in titles.items()}) != titles:
            database.execute(proposals.update().filter_by(id=proposal_id).values(recipe={**recipe, "choices": tags}))


def _tag_for(choice: str) -> str:
    found = (match.expand(tag) for title, tag in _TAGS.items() if (match := re.fullmatch(title, choice)))
    return next(found, choice)
