import re

import pytest

from app.proposals.delivery.content import has_change


@pytest.mark.parametrize(
    ("before", "after", "now", "expected"),
    [
        ("a b c", "a B c", "a B c", True),
        ("a b c", "a B c", "A B c d", True),
        ("a b c", "a B c", "a b c", False),
        ("a b c", "a B c", "a b B c", False),
        ("a b c", "a B c", "a X c", False),
        ("a b c", "A b C", "A b c", False),
        ("a b", "a b b", "X b", False),
        ("a b c", "a c", "A c", True),
        ("a b c", "a c", "a X c", False),
        ("a b", "b a", "a b c", False),
        ("a b c", "a X b c", "a b X c", False),
        (None, "a", "a b", True),
        (None, "a", None, False),
        ("a", None, None, True),
        ("a", None, "b", False),
    ],
)
def test_a_change_is_known_by_its_lines(before, after, now, expected):
    texts = (text and "".join(f"{line}\n" for line in text.split()).encode() for text in (before, after, now))
    assert has_change(*texts) == expected


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("title: B|dependencies:|  - T1|  - T2|references:|  - a.py", True),
        ("title: A|dependencies:|  - T1|  - T9|  - T2|references:|  - a.py", True),
        ("title: A|dependencies:|  - T1|references:|  - T2|  - a.py", False),
        ("title: A|dependencies:|  - T1|documentation:|  - T2|references:|  - a.py", False),
        ("title: A|blocks:|  - T1|  - T2|references:|  - a.py", False),
    ],
)
@pytest.mark.parametrize("style", ["indented", "flush", "headings"])
def test_a_line_counts_only_under_its_own_key_or_heading(style, now, expected):
    def written(text):
        text = re.sub(r"(\w+):\|", r"## \1|", text) if style == "headings" else text
        return (text if style == "indented" else text.replace("  - ", "- ")).replace("|", "\n").encode() + b"\n"

    before = "title: A|dependencies:|  - T1|references:|  - a.py"
    assert has_change(written(before), written(before.replace("T1", "T1|  - T2")), written(now)) == expected
