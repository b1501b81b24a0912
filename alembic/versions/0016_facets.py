"""Tag lines hold all of a task's facets. The next index fills them in, and renews its words for search."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    # Until then, the filter by label answers from the old lines: "\na\nb\n" becomes "\nlabel:a\nlabel:b\nlabel:".
    relabel = sa.text("UPDATE tasks SET tag_lines = replace(tag_lines, :old, :new)")
    op.execute(relabel.bindparams(old="\n", new="\nlabel:"))
    op.execute("UPDATE texts SET blob = '' WHERE kind = 'task'")
