import pytest

from app.text import inert, inert_markdown


@pytest.mark.parametrize(
    "text",
    [
        "@ann",
        "(@team/web)",
        "fixes #12",
        "closes a/b#3",
        "Fixes !4",
        "GH-5",
        "fixes https://f.example/a/b/issues/6",
        "[skip ci]",
        "[CI Skip]",
        "[no ci]",
        "[actions skip]",
        "***NO_CI***",
    ],
)
def test_a_reference_is_broken_once_and_reads_the_same(text):
    assert (inert(text).count("\u2060"), inert(text).replace("\u2060", "")) == (1, text)
    assert inert(inert(text)) == inert(text)


def test_other_text_is_left_alone():
    assert inert(text := "Ann <ann@example.com> moved `a.md#top` @ 5") == text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Cite `a_b.py` <img> ![x](y)", r"Cite `a_b.py` \<img> !\[x](y)"),
        ("&commat;ann", r"\&commat;ann"),
        ("a ` <b>", r"a \` \<b>"),
        ("\\`<b>`", "\\\\`<b>`"),
    ],
)
def test_markup_stays_text_outside_code(line, expected):
    assert inert_markdown(line) == expected
