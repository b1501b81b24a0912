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
        (None, "a", "a b", True),
        (None, "a", None, False),
        ("a", None, None, True),
        ("a", None, "b", False),
    ],
)
def test_a_change_is_known_by_its_lines(before, after, now, expected):
    texts = (text and "".join(f"{line}\n" for line in text.split()).encode() for text in (before, after, now))
    assert has_change(*texts) == expected
