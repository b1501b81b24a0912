"""The tool folds a long entry over several lines, and escapes some characters. It is the judge of the fix."""

import pytest

pytestmark = pytest.mark.slow

NAMES = [
    "doc-1 - How the totals of an invoice are rounded when it has lines in more than one currency.md",
    "Launch 🚀 plan.md",
    "It's done: now what.md",
]


def test_a_folded_or_escaped_entry_is_followed(backlog_repo):
    backlog_repo.add_sources(*(f"docs/{name}" for name in NAMES))
    options = [word for name in NAMES for word in ("--doc", f"docs/{name}")]
    backlog_repo.backlog("task", "create", "Round", *options, "--ref", f"docs/{NAMES[0]}#rules")
    backlog_repo.commit()
    (file,) = (backlog_repo.root / "backlog/tasks").iterdir()
    path = str(file.relative_to(backlog_repo.root))
    assert not any(name in file.read_text() for name in NAMES)
    backlog_repo.move("docs", "manual")
    gate = backlog_repo.gate(path)
    assert (gate.verdict, gate.blocking) == ("mechanical", {"renamed-path"})
    backlog_repo.commit({path: gate.fixed})
    viewed = backlog_repo.viewed()
    assert viewed["documentation"] == [f"manual/{name}" for name in NAMES]
    assert viewed["references"] == [f"manual/{NAMES[0]}#rules"]
