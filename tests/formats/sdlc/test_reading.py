"""Files as people save them, and files that cannot be read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.formats.sdlc.backlog import SdlcBacklogItem
from app.formats.sdlc.postmortem import loose_ends
from app.formats.sdlc.task import SdlcTask
from app.markdown.editing import append_item, retyped, set_field
from app.markdown.splice import splice
from tests.support.repos import PATH, task_text

CLEAN = task_text()


def with_extra(extra):
    return task_text(extra=extra).encode()


@pytest.mark.parametrize(
    ("raw", "line", "cause"),
    [
        (b"", 1, "empty"),
        (b"# No front matter\n", 1, "no front matter"),
        (b"\n" + CLEAN.encode(), 1, "it is on line 2"),
        (b"---\nid: T-TEST\n", 1, "never closed"),
        (with_extra("tags: [\n"), 9, "not valid YAML"),
        (with_extra("title: 'unclosed\n"), 9, "not valid YAML"),
        (with_extra("title: a: b # or c\n"), 9, "not valid YAML"),
        (with_extra("impact: high\n"), 9, "repeated from line 7"),
        (with_extra("a: &x 1\nb: *x\n"), 10, "aliases"),
        (with_extra("a: " + "[" * 100_000 + "\n"), 9, "more than 20 deep"),
        (with_extra("<<<<<<< ours\na: 1\n=======\na: 2\n>>>>>>> theirs\n"), 9, "conflict markers"),
        (task_text(goal="<<<<<<< ours\nA\n=======\nB\n>>>>>>> theirs").encode(), 14, "conflict markers"),
        (task_text(goal="Café").encode("latin-1"), 14, "not UTF-8"),
        (CLEAN.encode("utf-16"), 1, "not UTF-8"),
        (CLEAN.encode("utf-16-le"), 1, "not UTF-8"),
        (CLEAN.replace("\n", "\r").encode(), 1, "carriage return"),
        (CLEAN.encode() + b"x" * 1_000_000, 1, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gives_its_cause_and_line(raw, line, cause):
    task = SdlcTask(PATH, raw)
    assert task.is_unreadable
    assert (task.id, task.line(task.fault.offset)) == ("T-TEST", line)
    assert cause in task.fault.cause


def test_conflict_markers_in_a_fence_are_an_example():
    assert SdlcTask(PATH, task_text(goal="```\n<<<<<<< ours\n```").encode()).fault is None


def test_every_value_is_text_as_written():
    task = SdlcTask(PATH, b"---\ntitle: yes\ntags: [no, on]\nid: 0010\ncreated: 2026-07-04\nat: 10:00\n---\n")
    assert (task.title, task.id, task.value("created"), task.value("at")) == ("yes", "0010", "2026-07-04", "10:00")
    assert task.frontmatter.items("tags") == ["no", "on"]


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("title: Logs: add a summary\n", "title: 'Logs: add a summary'\n"),
        ("title: `a` isn't é: b\n", "title: '`a` isn''t é: b'\n"),
        ("tags: [@dev1, plain, @dev2]\n", "tags: ['@dev1', plain, '@dev2']\n"),
        ("tags:\n- @dev1\n- plain\n", "tags:\n- '@dev1'\n- plain\n"),
        ("definition_gap: Fix: the row\n  that is wrong.\n", "definition_gap: 'Fix: the row\n  that is wrong.'\n"),
    ],
)
def test_a_value_that_needs_quotes_is_still_read(broken, mended):
    task = SdlcTask(PATH, with_extra(broken))
    assert (task.status, splice(task.raw, task.fault.repair)) == ("open/ready", with_extra(mended))


@pytest.mark.parametrize(
    ("front", "version", "status"),
    [
        ("schema_version: '1'\nstatus: ready", 1, "open/ready"),
        ("status: closed\nresolution: wontfix", 1, "closed/wontdo"),
        ("schema_version: 5\nStatus: Open/Ready", 5, "open/ready"),
        ("schema_version: '9'\nstatus: draft\nstate: in-progress", 9, "in-progress"),
        ("state: open/ready", 9, "open/ready"),
    ],
)
def test_status_in_each_schema(front, version, status):
    task = SdlcTask(PATH, f"---\n{front}\n---\n".encode())
    assert (task.version, task.status, task.id) == (version, status, "T-TEST-round-totals")


def test_a_backlog_item_without_a_status_is_untriaged():
    assert SdlcBacklogItem("b.md", b"---\n---\n# Idea\n").status == "untriaged"
    assert (
        SdlcBacklogItem("b.md", b"---\nschema_version: '3'\nstate: closed/abandoned\n---\n").status
        == "closed/abandoned"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "tags:\n- b\n"),
        ("tags: [a]  # kept\n", "tags: [a, b]  # kept\n"),
        ("tags:\n  - a\n# kept\n", "tags:\n  - a\n  - b\n# kept\n"),
    ],
)
def test_appending_keeps_the_lists_style(before, after):
    task = SdlcTask(PATH, with_extra(before))
    assert splice(task.raw, [append_item(task, "tags", "b")]) == with_extra(after)


@given(st.text(st.characters(exclude_categories=("Cs",)), min_size=1).map(str.strip).filter(bool))
def test_any_words_can_be_stored_in_a_field(words):
    task = SdlcTask(PATH, with_extra("completion_note: 'old'\nreadiness_verified_at: x\n"))
    for key in ("completion_note", "definition_gap"):
        after = SdlcTask(PATH, splice(task.raw, [set_field(task, key, words)]))
        assert (after.value(key), after.body_text, after.status) == (words, task.body_text, task.status)


def test_retyping_keeps_the_bytes_of_untouched_lines():
    task = SdlcTask(PATH, b"\xef\xbb\xbf---\r\nid: a\r\n---\nold\r\nend")
    assert (
        splice(task.raw, retyped(task, "---\nid: a\n---\nnew\nend")) == b"\xef\xbb\xbf---\r\nid: a\r\n---\nnew\r\nend"
    )


@given(st.binary(max_size=200), st.sampled_from([b"", b"---\n", b"---\nid: x\n---\n## Post-mortem\n### Friction\n"]))
def test_no_bytes_crash_the_reader(raw, start):
    task = SdlcTask(PATH, start + raw)
    assert task.title
    assert task.card.path == PATH
    assert all(end.text is not None for end in loose_ends(task))
