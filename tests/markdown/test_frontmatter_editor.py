"""Every change to front matter is a splice: the value reads back, and no other byte moves."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from app.errors import BadInputError
from app.markdown.frontmatter import read_frontmatter
from app.markdown.frontmatter_editor import FrontmatterEditor
from app.markdown.splice import splice

LOOK_ALIKES = ["1234e56", "08", "0o17", "-.5", "1_000", "1e3", "y", "no", "null", "~", "2027-01-02", "1:30", "="]


def editor_for(raw):
    return FrontmatterEditor(raw, read_frontmatter(raw), "\r\n" if b"\r\n" in raw else "\n")


def after(front, change):
    raw = f"---\n{front}---\n".encode()
    return splice(raw, [change(editor_for(raw))]).decode().removeprefix("---\n").removesuffix("---\n")


def readings(raw):
    """As a reader of YAML 1.1 has it, and as one of 1.2."""
    start, end = read_frontmatter(raw).span
    return yaml.safe_load(raw[start:end]), YAML(typ="safe", pure=True).load(raw[start:end].decode())


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("tags: []  # c\n", "tags:  # c\n- x\n"),
        ("tags: [a, b]\n", "tags: [a, b, x]\n"),
        ("tags: [ a,b ]\n", "tags: [ a,b,x ]\n"),
        ("tags: ['Q1, 2027']\n", "tags: ['Q1, 2027', 'x']\n"),
        ('Tags:\n    -   "a"  # c\n# d\n', 'Tags:\n    -   "a"  # c\n    -   "x"\n# d\n'),
        ("tags: [\n  a,  # c\n]\n", "tags: [\n  a,  # c\n  x,\n]\n"),
        ("tags: [\n  a  # c\n]\n", "tags: [\n  a,  # c\n  x\n]\n"),
        ("tags:\n- [[T-AB12]]\n", "tags:\n- [[T-AB12]]\n- x\n"),
    ],
)
def test_one_entry_goes_in_and_out_in_the_lists_style(short, long):
    assert after(short, lambda editor: editor.change_list("tags", add=["x"])) == long
    assert after(long, lambda editor: editor.change_list("tags", remove=["x"])) == short


@pytest.mark.parametrize(
    ("before", "add", "remove", "expected"),
    [
        ("prs:\n  - a\n", "x", "", "prs:\n  - a\ntags:\n  - x\n"),
        ("tags:  # c\n", "x", "", "tags:  # c\n- x\n"),
        ("tags: null\n", "x", "", "tags: [x]\n"),
        ("tags: a  # c\n", "x", "", "tags: [a, x]  # c\n"),
        ("tags: [a]\n", "a", "b", "tags: [a]\n"),
        ("tags: [a, b, a]\n", "", "a", "tags: [b]\n"),
        ("tags:  # c\n  - a\n", "", "a", "tags: []  # c\n"),
        ("tags:\n  - a\n", "x", "a", "tags:\n  - x\n"),
        ("tags:\n- a  # of a\n# of b\n- b\n", "", "a", "tags:\n# of b\n- b\n"),
        ("tags:\n- [[a]]\n- [[b]]\n", "", "a", "tags:\n- [[b]]\n"),
    ],
)
def test_changing_a_list(before, add, remove, expected):
    assert after(before, lambda editor: editor.change_list("tags", add.split(), remove.split())) == expected


@pytest.mark.parametrize("change", [{"add": ["x"]}, {"remove": ["b"]}])
def test_a_mapping_is_not_taken_for_a_list(change):
    with pytest.raises(BadInputError, match="must be a list"):
        after("tags:\n  a: b\n", lambda editor: editor.change_list("tags", **change))


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("Note:   old  # c\n", "Note:   new  # c\n"),
        ('note: "old"\n', 'note: "new"\n'),
        ("note:  # c\n", "note: new  # c\n"),
        ("note: >\n  old\n  text\n\n# c\n", "note: new\n\n# c\n"),
        ("  id: a\n", "  id: a\n  note: new\n"),
    ],
)
def test_setting_a_value_keeps_its_key_quotes_and_comment(before, expected):
    assert after(before, lambda editor: editor.set_value("note", "new")) == expected


@pytest.mark.parametrize("text", LOOK_ALIKES)
def test_text_that_some_reader_takes_for_another_type_is_quoted(text):
    assert after("a: b\n", lambda editor: editor.set_value("a", text)) == f"a: '{text}'\n"
    assert after("a: [b]\n", lambda editor: editor.add_entry("a", text)) == f"a: [b, '{text}']\n"


TEXTS = (
    st.one_of(
        st.sampled_from([*LOOK_ALIKES, "Q1, 2027", "[[T-AB12]]", "C #", "it's", "a: b", "many words " * 20]),
        st.text("a1e.-,:#?'\"[]{}\\ \n"),
        st.text(st.characters(exclude_categories=("Cs",))),
    )
    .map(str.strip)
    .filter(bool)
)
WRITTEN = {"one": "one", "Q1, 2026": "'Q1, 2026'", "größe": "größe", "a # b": '"a # b"', "it's so": "'it''s so'"}
COMMENTS = st.sampled_from(["", "  # why, [é]"])


@st.composite
def files(draw):
    """The bytes above the key `it`, its own, and those below; and its entries."""
    entries = draw(st.lists(st.sampled_from(list(WRITTEN)), unique=True, min_size=1))
    written = [WRITTEN[entry] for entry in entries]
    indent, comma = draw(st.sampled_from(["", "  ", "    "])), draw(st.sampled_from(["", ","]))
    commas = [*[","] * (len(written) - 1), comma]
    layouts = [
        draw(COMMENTS) + "".join(f"\n{indent}- {each}{draw(COMMENTS)}" for each in written),
        "".join(f"\n{indent}-\n{indent}  {each}" for each in written),
        f" [{draw(st.sampled_from([',', ', ', ' , ', ',' + chr(10) + '  ', chr(10) + '  , '])).join(written)}{comma}]",
        " [" + "".join(f"\n  {a}{b}{draw(COMMENTS)}" for a, b in zip(written, commas, strict=True)) + "\n ]",
    ]
    above = draw(st.sampled_from(["", "\ufeff"])) + "---\n# Über\nid:   'a'  # c\n\nit:"
    below = draw(st.sampled_from(["", "\n  # end\n", "last: |\n  text\n"])) + "---\n# Body\n- one\nno ending"
    newline = draw(st.sampled_from(["\n", "\r\n"]))
    pieces = (above, draw(st.sampled_from(layouts)) + "\n", below)
    return [piece.replace("\n", newline).encode() for piece in pieces], entries


def is_within(short, long):
    remaining = iter(long)
    return all(byte in remaining for byte in short)


def assert_only_it_changed(pieces, raw, value):
    assert raw.startswith(pieces[0])
    assert raw.endswith(pieces[2])
    assert raw.count(b"\r\n") == (raw.count(b"\n") if b"\r" in pieces[0] else 0)
    assert list(readings(raw)) == [{**old, "it": value} for old in readings(b"".join(pieces))]


@given(files(), TEXTS)
def test_adding_an_entry_only_adds_bytes(file, text):
    pieces, entries = file
    before = b"".join(pieces)
    raw = splice(before, [editor_for(before).add_entry("it", text)])
    assert_only_it_changed(pieces, raw, [*entries, text])
    assert is_within(before, raw)


@given(files(), st.data())
def test_removing_an_entry_takes_only_its_own_bytes(file, data):
    pieces, entries = file
    before, gone = b"".join(pieces), data.draw(st.sampled_from(entries))
    raw = splice(before, [editor_for(before).change_list("it", remove=[gone])])
    assert_only_it_changed(pieces, raw, [entry for entry in entries if entry != gone])
    assert is_within(raw.replace(b"it: []", b"it:"), before)
    for line in before.splitlines():
        if WRITTEN[gone].encode() not in line and not line.startswith(b"it:") and line.strip() != b"-":
            assert line.replace(b",", b"").strip() in raw.replace(b",", b"")


@given(files(), TEXTS, TEXTS)
def test_a_value_reads_back_whatever_it_replaces(file, first, second):
    pieces, _ = file
    raw = b"".join(pieces)
    for text in (first, second):
        raw = splice(raw, [editor_for(raw).set_value("it", text)])
        assert_only_it_changed(pieces, raw, text)
