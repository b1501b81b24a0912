"""The quick way to an old version's status gives what a full reading does."""

import pytest

from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.format import BacklogMd

FORMAT = BacklogMd(BacklogConfig("backlog"))
PATH = "backlog/tasks/task-1 - Round.md"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("status: To Do", "To Do"),
        ("status: 'In Progress'", "In Progress"),
        ("status: to do  ", "To Do"),
        ("status: Done # at last", "Done"),
        ("status: Someday", "Someday"),
        ("status: To Do\nlabels: [Needs-Definition]", "needs-definition"),
        ("status: Done\nlabels:\n  - needs-definition", "Done"),
        ("title: Round", ""),
    ],
)
def test_status_in(lines, expected, newline):
    raw = f"---\nid: TASK-1\n{lines}\n---\n\nstatus: Done\n".replace("\n", newline).encode()
    assert FORMAT.status_in(PATH, raw) == FORMAT.read_task(PATH, raw).timeline_status == expected
