"""The names from code that a task's words hold, and whether a file has them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.patterns import lazy_pattern

_IN_BACKTICKS = lazy_pattern(r"`([^`]+)`")
_WORD = lazy_pattern(r"\b[A-Za-z_]\w{2,99}\b", re.ASCII)
_LOOKS_LIKE_CODE = lazy_pattern(r"[A-Za-z0-9]_+[A-Za-z0-9]|^[a-z]{2,}[0-9]*[A-Z][a-z]")
_DEFINITION = rb"(?:def|class|function|func(?:\([^)]*\))?|fn|const|let|var|type|struct|interface|enum|trait)%b"
_NAME_ENDS = rb"(?:extends|implements|\W|$)"


def identifiers_in(text: str) -> list[str]:
    """The words of code in backticks, and any bare word in snake_case or camelCase. Paths are left out."""
    code = " ".join(each for each in _IN_BACKTICKS.findall(text) if "/" not in each)
    bare = filter(_LOOKS_LIKE_CODE.search, _WORD.findall(" ".join(each for each in text.split() if "/" not in each)))
    return list(dict.fromkeys((*_WORD.findall(code), *bare)))


class Symbol(NamedTuple):
    name: str
    by_definition: bool = True
    """If so, a file that only imports or uses the name does not have it."""

    def is_in(self, lines: Sequence[bytes]) -> bool:
        """`lines` are without white space, as `comparable_lines` gives them."""
        name = "".join(self.name.split()).encode()
        holding = (line for line in lines if name in line)
        return any(not self.by_definition or re.search(_DEFINITION % re.escape(name) + _NAME_ENDS, x) for x in holding)
